/**
 * A designer's content as immutable values: the pack, its scenarios and variants. This package checks them and turns them
 * into setups for the core. It touches no file.
 */
@NullMarked
package org.tiltyard.pack;

import org.jspecify.annotations.NullMarked;
