package org.tiltyard.io.sources.data;

import java.util.List;
import java.util.function.Consumer;
import org.tiltyard.schema.problem.BadInput;

/**
 * What stands at one address of a row.
 *
 * @param items those of a list
 * @param writer puts another value there, or throws {@link BadInput} if the format cannot
 */
public record Datum(Kind kind, String text, String place, List<Datum> items, Consumer<Literal> writer) {
    public enum Kind {
        /** The row has no such address. */
        ABSENT,
        /** An empty cell or a null. */
        EMPTY,
        /** A number in the format's own syntax, which no locale has spelled. A workbook's may end in %. */
        NUMBER,
        /** The same, in a format that tells a fraction from a whole number by its point. */
        FRACTION,
        TEXT,
        LIST,
        /** Digits that Unity would write both for a large number and for a list of one small one. */
        NUMBER_OR_LIST,
        /** Digits after a 0, which one YAML reader takes for octal and another does not. */
        OCTAL,
        /** It holds no value. The text says why, and what to do. */
        FAULT
    }

    public static Datum of(Kind kind, String text, String place, Consumer<Literal> writer) {
        return new Datum(kind, text, place, List.of(), writer);
    }

    public static Datum fault(String why, String place) {
        return of(Kind.FAULT, why, place, refusing(why));
    }

    /** An absent value that cannot be added either. */
    public static Datum unreachable(String why, String place) {
        return of(Kind.ABSENT, "", place, refusing(why));
    }

    public static Consumer<Literal> refusing(String why) {
        return value -> {
            throw BadInput.of(why);
        };
    }

    public boolean isBlank() {
        return kind == Kind.ABSENT || kind == Kind.EMPTY;
    }

    public boolean isNumber() {
        return kind == Kind.NUMBER || kind == Kind.FRACTION;
    }
}
