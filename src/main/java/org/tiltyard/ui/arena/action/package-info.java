/** How action fighters look from above: poses, trails, marks and the hero's gauges. */
@NullMarked
package org.tiltyard.ui.arena.action;

import org.jspecify.annotations.NullMarked;
