/** How Mana beings look from above. */
@NullMarked
package org.tiltyard.ui.arena.mana;

import org.jspecify.annotations.NullMarked;
