/** The XML tab. */
@NullMarked
package org.tiltyard.ui.xml;

import org.jspecify.annotations.NullMarked;
