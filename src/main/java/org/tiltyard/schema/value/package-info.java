/** The value that stands at a path, and how to walk a row with its declarations. */
@NullMarked
package org.tiltyard.schema.value;

import org.jspecify.annotations.NullMarked;
