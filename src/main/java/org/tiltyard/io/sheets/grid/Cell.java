package org.tiltyard.io.sheets.grid;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Notation;

/** What stands in one cell of a spreadsheet, without the spaces round it. */
public record Cell(Kind kind, String text) {
    public enum Kind {
        /** As somebody typed it, or as a spreadsheet showed it. */
        TYPED,
        /** A workbook's own number, which no locale has spelled. It ends in % where it is shown so. */
        NUMBER,
        /** Holds no value. The text says why. */
        FAULT
    }

    static final Cell EMPTY = new Cell(Kind.TYPED, "");

    private static final Pattern FORMULA_ERROR =
            Pattern.compile("#((DIV/0|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL)!|NAME\\?|N/A|NV)");

    /** A spreadsheet would run such a text as a formula. Apostrophes count, so that the guard can be taken off again. */
    private static final Pattern LIKE_A_FORMULA = Pattern.compile("(?s)'*[=+\\-@\\t\\r].*");

    static Cell typed(String text) {
        String bare = bare(text);
        return bare.isEmpty() ? EMPTY : new Cell(Kind.TYPED, bare);
    }

    /** Without what differs between one system and another: spaces round it, line ends, and how accents are stored. */
    public static String bare(String text) {
        return Normalizer.normalize(Notation.stripped(text).replace("\r\n", "\n"), Normalizer.Form.NFC);
    }

    /** A text that a spreadsheet will not run as a formula. */
    public static String guarded(String text) {
        return LIKE_A_FORMULA.matcher(text).matches() ? "'" + text : text;
    }

    /** Takes off the apostrophe that kept a text from being run as a formula. */
    public static String unguarded(String text) {
        return text.startsWith("'") && LIKE_A_FORMULA.matcher(text).matches() ? text.substring(1) : text;
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** @throws BadInput when the cell holds an accident in place of a value */
    public String soundText() {
        if (kind == Kind.FAULT) {
            throw BadInput.of(text);
        }
        if (text.startsWith("#") && FORMULA_ERROR.matcher(text).matches()) {
            throw BadInput.of("The cell holds the error " + text + ". Mend its formula.");
        }
        return text;
    }
}
