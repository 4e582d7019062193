/** The entry point, which joins the two front ends. */
@NullMarked
package org.tiltyard;

import org.jspecify.annotations.NullMarked;
