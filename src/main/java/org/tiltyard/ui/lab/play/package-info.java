/** The forms of the studies that look for the best way to play, and for the reasons behind a result. */
@NullMarked
package org.tiltyard.ui.lab.play;

import org.jspecify.annotations.NullMarked;
