/** Making a scenario in the arena. */
@NullMarked
package org.tiltyard.ui.scenario;

import org.jspecify.annotations.NullMarked;
