/** The window: how it starts, how its parts are laid out, and its menus. It holds no rule and no statistic. */
@NullMarked
package org.tiltyard.ui;

import org.jspecify.annotations.NullMarked;
