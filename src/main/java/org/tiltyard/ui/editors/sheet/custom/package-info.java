/** Editors that are made for one kind of row, and stand at the top of its sheet. */
@NullMarked
package org.tiltyard.ui.editors.sheet.custom;

import org.jspecify.annotations.NullMarked;
