/** How values are declared, and how people type them. */
@NullMarked
package org.tiltyard.schema.shape;

import org.jspecify.annotations.NullMarked;
