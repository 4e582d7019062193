/** Exports that a game engine loads: worked tables, the code that reads them, and test cases for the damage rules. It only reads a pack. */
@NullMarked
package org.tiltyard.io.engines;

import org.jspecify.annotations.NullMarked;
