/** Editing the pack: the tree of rows, and property sheets generated from the schema. */
@NullMarked
package org.tiltyard.ui.editor;

import org.jspecify.annotations.NullMarked;
