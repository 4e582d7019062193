/** Plays many matches of one setup on several threads, and keeps their outcomes. */
@NullMarked
package org.tiltyard.lab.run;

import org.jspecify.annotations.NullMarked;
