package org.tiltyard.io.sources.data;

import java.util.List;
import java.util.Optional;

/** One row of a game's file. An address is a heading, a key, a JSON Pointer or an XPath, as the format has it. */
public interface DataRow {
    /** Its key in its object, or else its file's name. It is empty for a member of a list. */
    String key();

    String place();

    /** @throws BadInput when the address is malformed, which it then is for every row */
    Datum find(String address);

    /** The addresses of its single values, for proposing a source. */
    List<String> addresses();

    /** Why none of its values can be trusted, with a remedy. */
    default Optional<String> fault() {
        return Optional.empty();
    }
}
