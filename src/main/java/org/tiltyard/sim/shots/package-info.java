/** Projectiles, for every real-time style: their row, their flights, and the pool of shots in the air. */
@NullMarked
package org.tiltyard.sim.shots;

import org.jspecify.annotations.NullMarked;
