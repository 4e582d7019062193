/** The form that links a game's own file, and the question before a save first changes one. */
@NullMarked
package org.tiltyard.ui.editors.link;

import org.jspecify.annotations.NullMarked;
