/** A game's own files as a pack's rows: {@code sources.json}, reading what it maps, and writing tuned values back. */
@NullMarked
package org.tiltyard.io.sources;

import org.jspecify.annotations.NullMarked;
