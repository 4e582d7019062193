package org.tiltyard.io.sources.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which rows of a file are wanted.
 *
 * @param rows a JSON Pointer, an XPath or a sheet's name; null for the format's default
 * @param keys the addresses of the values that name a row, by which a sheet's header is found
 * @param values the addresses of the other values that will be read
 */
public record RowQuery(@Nullable String rows, List<String> keys, List<String> values) {}
