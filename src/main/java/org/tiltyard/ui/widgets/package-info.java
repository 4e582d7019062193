/** Small controls and colours that every part of the window shares. They know nothing of packs or matches but teams. */
@NullMarked
package org.tiltyard.ui.widgets;

import org.jspecify.annotations.NullMarked;
