/** One look at all that may be wrong with a scenario, and the search for a change that mends each fault. */
@NullMarked
package org.tiltyard.lab.audit;

import org.jspecify.annotations.NullMarked;
