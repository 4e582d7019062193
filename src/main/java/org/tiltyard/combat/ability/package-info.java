/** What a designer writes about abilities and the actions that they do. The code that runs them lies in the packages above. */
@NullMarked
package org.tiltyard.combat.ability;

import org.jspecify.annotations.NullMarked;
