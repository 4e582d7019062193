/** What each move did in the fights that blue won, and in those that it did not. */
@NullMarked
package org.tiltyard.lab.why;

import org.jspecify.annotations.NullMarked;
