/** The parts of a fighter that hold its state: the move under way, stamina, poise, gauges, cooldowns and herbs. */
@NullMarked
package org.tiltyard.styles.action.state;

import org.jspecify.annotations.NullMarked;
