/** The words that all of combat shares: the sides, a press, a kind of event and the source of a blow. */
@NullMarked
package org.tiltyard.combat.terms;

import org.jspecify.annotations.NullMarked;
