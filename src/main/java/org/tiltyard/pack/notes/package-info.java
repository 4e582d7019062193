/** What differs between two packs, in a designer's words. */
@NullMarked
package org.tiltyard.pack.notes;

import org.jspecify.annotations.NullMarked;
