/** A pack together with the text of its files: reading rows from it, and writing rows into it. */
@NullMarked
package org.tiltyard.io.packs.text;

import org.jspecify.annotations.NullMarked;
