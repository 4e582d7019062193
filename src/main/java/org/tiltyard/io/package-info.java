/**
 * Packs, tables and replays as files. Reading gives every problem its file and line. Writing changes only what was edited,
 * and either happens whole or not at all.
 */
@NullMarked
package org.tiltyard.io;

import org.jspecify.annotations.NullMarked;
