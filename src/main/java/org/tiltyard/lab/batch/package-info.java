/** The results of many matches, added up. */
@NullMarked
package org.tiltyard.lab.batch;

import org.jspecify.annotations.NullMarked;
