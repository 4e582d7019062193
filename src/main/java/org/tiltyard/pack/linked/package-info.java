/** What a pack knows of the rows that lie in a game's own files: which values are the game's, and which rows are left out. */
@NullMarked
package org.tiltyard.pack.linked;

import org.jspecify.annotations.NullMarked;
