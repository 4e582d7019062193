/** The bar along the top of the window: the menus and the controls of the fight. */
@NullMarked
package org.tiltyard.ui.shell.bar;

import org.jspecify.annotations.NullMarked;
