/** What every format of a game's own files has in common: rows, whose values can be read and changed where they stand. */
@NullMarked
package org.tiltyard.io.sources.data;

import org.jspecify.annotations.NullMarked;
