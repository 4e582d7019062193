/** What a sheet is built from: its folds, its fields and the place of the response curve. */
@NullMarked
package org.tiltyard.ui.editors.sheet.parts;

import org.jspecify.annotations.NullMarked;
