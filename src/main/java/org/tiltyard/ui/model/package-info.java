/** What the window shows, as plain classes that a test can drive without one. Views draw these and forward to them. */
@NullMarked
package org.tiltyard.ui.model;

import org.jspecify.annotations.NullMarked;
