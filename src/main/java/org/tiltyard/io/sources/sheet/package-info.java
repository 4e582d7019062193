/** A game's CSV files and workbooks as rows, on the grids that an import reads. */
@NullMarked
package org.tiltyard.io.sources.sheet;

import org.jspecify.annotations.NullMarked;
