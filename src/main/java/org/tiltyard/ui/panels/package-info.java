/** The views that follow the fight: timeline, tiles, inspector, charts, frame meter, log and problems. */
@NullMarked
package org.tiltyard.ui.panels;

import org.jspecify.annotations.NullMarked;
