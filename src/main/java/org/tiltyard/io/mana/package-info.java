/** Mana's {@code <monster>} and {@code <item>} tags as rows, in every spelling, and edited rows as changes to those tags. */
@NullMarked
package org.tiltyard.io.mana;

import org.jspecify.annotations.NullMarked;
