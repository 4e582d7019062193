/** The pages of the studies that look for the best way to play, and for the reasons behind a result. */
@NullMarked
package org.tiltyard.lab.report.play;

import org.jspecify.annotations.NullMarked;
