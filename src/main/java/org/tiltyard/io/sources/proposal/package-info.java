/** Proposes a source for a game's file: where its rows are, what names them, and which values are which fields. */
@NullMarked
package org.tiltyard.io.sources.proposal;

import org.jspecify.annotations.NullMarked;
