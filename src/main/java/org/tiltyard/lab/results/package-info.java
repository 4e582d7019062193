/** Each study's result as one {@link org.tiltyard.lab.results.Page}, which the window, the command line and reports all show. */
@NullMarked
package org.tiltyard.lab.results;

import org.jspecify.annotations.NullMarked;
