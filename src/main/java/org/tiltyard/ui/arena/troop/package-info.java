/** How troops look from above. */
@NullMarked
package org.tiltyard.ui.arena.troop;

import org.jspecify.annotations.NullMarked;
