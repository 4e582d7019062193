/** Tables as grids, and adding, renaming and deleting rows. */
@NullMarked
package org.tiltyard.ui.tables;

import org.jspecify.annotations.NullMarked;
