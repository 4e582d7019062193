/** The rules of Mana beings. It builds on the core and on no other style. */
@NullMarked
package org.tiltyard.rules.mana;

import org.jspecify.annotations.NullMarked;
