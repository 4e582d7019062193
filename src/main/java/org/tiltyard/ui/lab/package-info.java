/** The Lab tab: a form for each study, and one view that shows any study's page. */
@NullMarked
package org.tiltyard.ui.lab;

import org.jspecify.annotations.NullMarked;
