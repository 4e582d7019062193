/** A gunfighter: its state, what it may declare, and the scores that it rolls against. */
@NullMarked
package org.tiltyard.styles.gunfight.fighter;

import org.jspecify.annotations.NullMarked;
