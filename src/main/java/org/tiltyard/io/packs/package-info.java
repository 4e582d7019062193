/** A pack as files: finding it, starting a new one, and saving edits. */
@NullMarked
package org.tiltyard.io.packs;

import org.jspecify.annotations.NullMarked;
