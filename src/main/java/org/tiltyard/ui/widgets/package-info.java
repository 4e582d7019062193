/** Small controls and colours that every part of the window shares. */
@NullMarked
package org.tiltyard.ui.widgets;

import org.jspecify.annotations.NullMarked;
