package org.tiltyard.io.sources.data;

/**
 * A value to write, spelled as its file spells such values, and not yet quoted or escaped.
 *
 * @param isText false for a number or a truth value, which needs no quotes
 */
public record Literal(String text, boolean isText) {}
