/** The command line. Each command reads its options, calls the packages below, and prints; none holds a rule or a statistic. */
@NullMarked
package org.tiltyard.cli;

import org.jspecify.annotations.NullMarked;
