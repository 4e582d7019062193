/** A gunfight under way: the turn, how opponents choose, and the log. */
@NullMarked
package org.tiltyard.styles.gunfight.fight;

import org.jspecify.annotations.NullMarked;
