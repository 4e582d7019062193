package org.tiltyard.io.xml;

/**
 * An attribute, and where it stands in its document's text.
 *
 * @param value as the parser gave it, with references resolved
 * @param gapStart where the white space before its name begins
 * @param valueStart just past the opening quote
 * @param end just past the closing quote
 */
public record Attribute(String name, String value, int gapStart, int start, int valueStart, int end) {}
