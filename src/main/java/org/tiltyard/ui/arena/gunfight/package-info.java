/** How gunfighters look from above. */
@NullMarked
package org.tiltyard.ui.arena.gunfight;

import org.jspecify.annotations.NullMarked;
