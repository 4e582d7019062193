/** Who stands on each side of a scenario and who plays them, and the changes that studies make to that. */
@NullMarked
package org.tiltyard.lab.rosters;

import org.jspecify.annotations.NullMarked;
