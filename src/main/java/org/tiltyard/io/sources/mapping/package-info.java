/** Turns a game's values into ours and back, in the spelling of the game's file. */
@NullMarked
package org.tiltyard.io.sources.mapping;

import org.jspecify.annotations.NullMarked;
