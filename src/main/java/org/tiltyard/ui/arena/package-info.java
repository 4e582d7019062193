/** The arena's canvas and camera, and all that is drawn the same way for every style. A style brings its own painter. */
@NullMarked
package org.tiltyard.ui.arena;

import org.jspecify.annotations.NullMarked;
