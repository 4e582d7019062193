/**
 * Compiles and runs the actions of {@code do} lists, and of the older fields that stand for actions. An action reads the match and
 * changes no unit: it makes blows, or asks for a change that comes after them.
 */
@NullMarked
package org.tiltyard.combat.action;

import org.jspecify.annotations.NullMarked;
