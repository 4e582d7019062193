/** Decides when actions run: triggers, casts, the periods of effects, and what a move does to its victims. */
@NullMarked
package org.tiltyard.combat.trigger;

import org.jspecify.annotations.NullMarked;
