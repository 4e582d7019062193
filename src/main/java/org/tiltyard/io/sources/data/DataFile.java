package org.tiltyard.io.sources.data;

import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** One of a game's files, parsed. It gathers the changes that are written to its values, so it serves one thread. */
public interface DataFile {
    /** The way out, for a text that is not in the encoding that it was read in. */
    String ENCODING_ADVICE =
            "Name its encoding, most often windows-1252. That is Encoding in the link form, --encoding for link, and \"encoding\" in sources.json.";

    /** @throws BadInput when the file has no such rows */
    List<DataRow> rows(RowQuery query);

    /** What {@link RowQuery#rows} might be for this file, the likeliest first. It is empty where the default will do. */
    List<String> rowPlaces();

    /**
     * The file with all that has been written to its values.
     *
     * @throws BadInput when it cannot take one of them
     */
    byte[] bytes();

    /** What a designer should know before linking this file. */
    default Optional<String> caveat() {
        return Optional.empty();
    }

    /** Whether {@code 1.250} is 1.25 where no other number shows the decimal mark. */
    default boolean pointIsUsual() {
        return true;
    }

    /** The decimal mark for a new fraction, where the values that are read show none. */
    default char decimalMark() {
        return '.';
    }

    /** The key of a row that is a whole file: the file's name without its folders and ending. */
    static String keyOf(String name) {
        return FilenameUtils.getBaseName(name);
    }
}
