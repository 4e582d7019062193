/** Finds the best of many candidates, such as bots or armies, by playing them on shared seeds within a budget of matches. */
@NullMarked
package org.tiltyard.lab.race;

import org.jspecify.annotations.NullMarked;
