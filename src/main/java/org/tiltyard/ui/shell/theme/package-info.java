/** The window's colours, title and place on the screen. */
@NullMarked
package org.tiltyard.ui.shell.theme;

import org.jspecify.annotations.NullMarked;
