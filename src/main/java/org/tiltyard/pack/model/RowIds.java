package org.tiltyard.pack.model;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;

/** What a row's id may be. */
public final class RowIds {
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_-]*(?<!-)");
    private static final Pattern NOT_IN_AN_ID = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_-]+");

    /** Windows takes these for devices, whatever suffix follows. */
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)[0-9]");

    private RowIds() {}

    /** Nothing when the text is a good id. */
    public static Optional<String> whyNot(String id) {
        if (ID.matcher(id).matches()) {
            return Optional.empty();
        }
        String mended =
                Names.kebab(id).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-").replaceAll("^-|-$", "");
        return Optional.of("Expected an id of letters, digits, - and _, such as \""
                + (mended.isEmpty() ? "my-row" : mended) + "\".");
    }

    /** A game's name for a row as an id: each run of characters that an id cannot have becomes a dash. It may be empty. */
    public static String from(String name) {
        return StringUtils.strip(
                NOT_IN_AN_ID
                        .matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                        .replaceAll("-"),
                "-");
    }

    /** Ids that fold alike would be one file on Windows and macOS, and one row to a reader. */
    public static String folded(String id) {
        return Normalizer.normalize(id, Normalizer.Form.NFC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    /** Nothing when the row has no file of its own, or every system can have a file of that name. */
    static Optional<String> whyNoFileName(ValuePath row) {
        boolean hasFile = Tables.named(row.table()).storage() == Table.Storage.FILE_PER_ROW;
        return hasFile && DEVICE.matcher(row.id()).matches()
                ? Optional.of("Windows reserves the name \"" + row.id() + "\", so it cannot have a file " + row.id()
                        + ".json. Choose another id.")
                : Optional.empty();
    }
}
