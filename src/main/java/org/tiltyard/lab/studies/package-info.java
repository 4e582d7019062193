/** The questions that take more than one batch: sweeps, sensitivity, the matrix, fairness, targets and tuning. */
@NullMarked
package org.tiltyard.lab.studies;

import org.jspecify.annotations.NullMarked;
