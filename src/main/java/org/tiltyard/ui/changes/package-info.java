/** What B changes, and named variants. */
@NullMarked
package org.tiltyard.ui.changes;

import org.jspecify.annotations.NullMarked;
