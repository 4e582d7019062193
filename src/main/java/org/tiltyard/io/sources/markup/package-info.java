/** A game's XML files as rows, which XPath finds. */
@NullMarked
package org.tiltyard.io.sources.markup;

import org.jspecify.annotations.NullMarked;
