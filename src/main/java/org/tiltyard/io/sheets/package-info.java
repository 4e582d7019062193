/**
 * Reads tables as people save them, from spreadsheets, JSON and XML, into changes to a pack. It saves no pack, and where a
 * file could mean two things it refuses with the row, the column and the cause.
 */
@NullMarked
package org.tiltyard.io.sheets;

import org.jspecify.annotations.NullMarked;
