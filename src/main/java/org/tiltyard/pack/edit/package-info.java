/** Changes to a pack: making them, and merging them. */
@NullMarked
package org.tiltyard.pack.edit;

import org.jspecify.annotations.NullMarked;
