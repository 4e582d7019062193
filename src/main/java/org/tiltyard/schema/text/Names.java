package org.tiltyard.schema.text;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Turns names between the spellings of code, files and people. */
public final class Names {
    private static final Pattern WORD_BREAK = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|[_\\s]+");
    private static final Pattern NOT_SPELLING = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final LevenshteinDistance TWO_TYPOS = new LevenshteinDistance(2);
    private static final int SHORTEST_WITH_ONE_TYPO = 4;
    private static final int SHORTEST_WITH_TWO_TYPOS = 8;
    private static final int MOST_TYPOS = 3;
    private static final int MOST_LISTED = 12;

    private Names() {}

    /** {@code staminaDamage}, {@code STAMINA_DAMAGE} and {@code Stamina Damage} all become {@code stamina-damage}. */
    public static String kebab(String name) {
        return WORD_BREAK.matcher(name.strip()).replaceAll("-").toLowerCase(Locale.ROOT);
    }

    /** A choice as files spell it. */
    public static String of(Enum<?> choice) {
        return kebab(choice.name());
    }

    /** {@code staminaDamage} becomes "Stamina damage". */
    public static String spoken(String name) {
        String words = kebab(name).replace('-', ' ');
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** A row's own title, or its id made readable when it has none. */
    public static String titleOr(String title, String id) {
        return title.isBlank() ? spoken(id) : title;
    }

    /** The name itself if that is free, or else with the first number that makes it so, such as {@code road-2}. */
    public static String free(String name, String beforeNumber, Predicate<String> isTaken) {
        String tried = name;
        for (int number = 2; isTaken.test(tried); number++) {
            tried = name + beforeNumber + number;
        }
        return tried;
    }

    /** The closing sentence of a complaint about an unknown name: the nearest known one, or else all of them. */
    public static String hint(String unknown, Collection<String> known) {
        if (known.isEmpty()) {
            return "There are none.";
        }
        return nearest(unknown, known)
                .map(name -> "Did you mean \"" + name + "\"?")
                .orElseGet(() ->
                        "Expected one of: " + known.stream().limit(MOST_LISTED).collect(joining(", "))
                                + (known.size() > MOST_LISTED ? ", …" : "."));
    }

    /**
     * The known name that an unknown one is a slip of the keys for. This is stricter than a {@link #hint}, for places where
     * other names are welcome: "notes" is no misspelling of "moves".
     */
    public static Optional<String> misspelt(String unknown, Collection<String> known) {
        String typed = letters(unknown);
        return known.stream().filter(name -> isSlip(typed, letters(name))).findFirst();
    }

    private static boolean isSlip(String typed, String name) {
        int typos = TWO_TYPOS.apply(typed, name);
        return switch (typos) {
            case 0 -> true;
            case 1 -> name.length() >= SHORTEST_WITH_ONE_TYPO;
            case 2 -> name.length() >= SHORTEST_WITH_TWO_TYPOS || hasSameLetters(typed, name);
            default -> false;
        };
    }

    /** Two letters that have changed places are the commonest slip. */
    public static boolean hasSameLetters(String one, String other) {
        return Arrays.equals(
                one.chars().sorted().toArray(), other.chars().sorted().toArray());
    }

    private static String letters(String name) {
        return NOT_SPELLING.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private static Optional<String> nearest(String unknown, Collection<String> known) {
        String typed = kebab(unknown);
        LevenshteinDistance typos = new LevenshteinDistance(Math.min(MOST_TYPOS, 1 + typed.length() / 4));
        return known.stream()
                .filter(name -> typos.apply(typed, kebab(name)) >= 0)
                .min(Comparator.comparingInt(name -> typos.apply(typed, kebab(name))))
                .or(() -> known.stream()
                        .filter(name -> name.endsWith("." + typed))
                        .findFirst());
    }
}
