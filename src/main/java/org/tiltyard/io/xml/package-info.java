/** XML as text with positions, so that a change touches only its own characters. It knows nothing of any game. */
@NullMarked
package org.tiltyard.io.xml;

import org.jspecify.annotations.NullMarked;
