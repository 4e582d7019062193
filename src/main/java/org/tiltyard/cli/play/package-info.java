/** The commands that look for the best way to play, and for the reasons behind a result. */
@NullMarked
package org.tiltyard.cli.play;

import org.jspecify.annotations.NullMarked;
