/** Objects that a match uses again and again, so that a steady tick allocates nothing. */
@NullMarked
package org.tiltyard.sim.pool;

import org.jspecify.annotations.NullMarked;
