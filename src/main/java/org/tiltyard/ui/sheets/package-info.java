/** Importing from spreadsheets. */
@NullMarked
package org.tiltyard.ui.sheets;

import org.jspecify.annotations.NullMarked;
