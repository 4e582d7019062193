/** Turns a file's bytes into text and back, strictly, for every format that is text, and merges its lines. It touches no files. */
@NullMarked
package org.tiltyard.io.text;

import org.jspecify.annotations.NullMarked;
