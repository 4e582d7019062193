/** The lab's charts, drawn once onto a {@link org.tiltyard.lab.charts.Surface}: the window's canvas, or a report's SVG. */
@NullMarked
package org.tiltyard.lab.charts;

import org.jspecify.annotations.NullMarked;
