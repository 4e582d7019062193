/** The search for the rosters within a budget that do best against the other side. */
@NullMarked
package org.tiltyard.lab.army;

import org.jspecify.annotations.NullMarked;
