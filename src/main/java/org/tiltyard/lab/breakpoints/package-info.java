/** Hits to fell, and the values at which they change. It plays no match, and works them out as {@code explain} does. */
@NullMarked
package org.tiltyard.lab.breakpoints;

import org.jspecify.annotations.NullMarked;
