package org.tiltyard.schema.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.text.Names;

/** Gives a {@link Sentence} the words that depend on the pack and on the reader's settings. */
public interface Wording {
    /** The name shown for a row. */
    String title(String table, String id);

    /** A number with its unit, such as "0.12 s". A share is given in percent. */
    String amount(double value, Quantity unit);

    /** A choice in lower-case words. */
    static String of(Enum<?> choice) {
        return Names.of(choice).replace('-', ' ');
    }

    /** Such as " if self.health < 50". It is empty for no condition. */
    static String provided(@Nullable String condition) {
        return condition == null
                ? ""
                : " if " + condition.replaceFirst("^=", "").strip();
    }

    /** Such as "a, b and c". */
    static String listed(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
