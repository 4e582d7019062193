/** Edits that lay out a scenario, and its values as it plays them. */
@NullMarked
package org.tiltyard.pack.edit.scenario;

import org.jspecify.annotations.NullMarked;
