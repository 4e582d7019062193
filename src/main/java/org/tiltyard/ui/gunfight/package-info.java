/** The Gunfight tab. */
@NullMarked
package org.tiltyard.ui.gunfight;

import org.jspecify.annotations.NullMarked;
