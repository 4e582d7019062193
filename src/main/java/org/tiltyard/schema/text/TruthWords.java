package org.tiltyard.schema.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The words for true and false. A spreadsheet writes its truth values into a CSV file in its own language. */
public final class TruthWords {
    private static final List<List<String>> PAIRS = Stream.of(
                    ("true/false yes/no on/off 1/0 y/n wahr/falsch vrai/faux verdadero/falso verdadeiro/falso vero/falso waar/onwaar"
                                    + " sant/falskt prawda/fałsz pravda/nepravda doğru/yanlış истина/ложь ja/nein")
                            .split(" ", -1))
            .map(pair -> List.of(pair.split("/", -1)))
            .toList();

    private TruthWords() {}

    /** Nothing when the text is neither. */
    public static Optional<Boolean> read(String text) {
        return pairOf(text).map(pair -> pair.get(0).equalsIgnoreCase(text));
    }

    /** A truth value in the same words as another, in small letters. */
    public static String like(String model, boolean value) {
        return pairOf(model).orElse(PAIRS.get(0)).get(value ? 0 : 1);
    }

    private static Optional<List<String>> pairOf(String text) {
        return PAIRS.stream()
                .filter(pair -> pair.stream().anyMatch(text::equalsIgnoreCase))
                .findFirst();
    }
}
