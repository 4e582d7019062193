package org.tiltyard.styles.gunfight.orders;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.gunfight.terms.Pace;

/**
 * A turn's declaration, as a person or a script gives it. Its text is an action and then, in any order, the words that
 * differ from the usual: {@code fire red-2 walk away hip 2}.
 *
 * @param target a unit's name, or empty for the last target or else the nearest enemy
 * @param away whether the pace leads away from the target, and not toward it
 * @param count the shots to fire, or 0 for all; for a draw, the weapon's place from 1, or 0 for the next
 */
public record Order(Action action, String target, Pace pace, boolean away, Grip grip, int count) {
    private static final String AWAY = "away";
    private static final String TOWARD = "toward";
    private static final Pattern UNIT_NAME = Pattern.compile("(blue|red)-\\d+");
    private static final Pattern COUNT = Pattern.compile("[1-9]\\d{0,2}");

    /** @throws BadInput when a word means nothing, or contradicts another */
    public static Order parse(String text) {
        List<String> words =
                new ArrayList<>(List.of(text.strip().toLowerCase(Locale.ROOT).split("[\\s,]+", -1)));
        String verb = words.remove(0);
        Action action = named(Action.values(), verb)
                .orElseThrow(() -> BadInput.of(
                        "\"" + verb + "\" is not a gunfighter's action. " + Names.hint(verb, names(Action.values()))));
        Order order = new Order(
                action,
                take(words, UNIT_NAME.asMatchPredicate()).orElse(""),
                take(words, names(Pace.values())::contains)
                        .flatMap(word -> named(Pace.values(), word))
                        .orElse(Pace.STILL),
                take(words, List.of(AWAY, TOWARD)::contains)
                        .filter(AWAY::equals)
                        .isPresent(),
                take(words, names(Grip.values())::contains)
                        .flatMap(word -> named(Grip.values(), word))
                        .orElse(Grip.USUAL),
                take(words, COUNT.asMatchPredicate()).map(Integer::parseInt).orElse(0));
        if (!words.isEmpty()) {
            throw BadInput.of("\"" + words.get(0)
                    + "\" has no place in this order. It takes one each of: a target such as red-1, a count, toward or away, a pace ("
                    + String.join(", ", names(Pace.values())) + ") and a grip ("
                    + String.join(", ", names(Grip.values())) + ").");
        }
        return order;
    }

    public Press press() {
        return Press.of(Stream.of(
                        Names.of(action),
                        target,
                        pace == Pace.STILL ? "" : Names.of(pace),
                        away ? AWAY : "",
                        grip == Grip.USUAL ? "" : Names.of(grip),
                        count == 0 ? "" : Integer.toString(count))
                .filter(word -> !word.isEmpty())
                .collect(joining(" ")));
    }

    private static Optional<String> take(List<String> words, Predicate<String> wanted) {
        Optional<String> found = words.stream().filter(wanted).findFirst();
        found.ifPresent(words::remove);
        return found;
    }

    private static <E extends Enum<E>> Optional<E> named(E[] choices, String word) {
        return Stream.of(choices)
                .filter(choice -> Names.of(choice).equals(word))
                .findFirst();
    }

    private static List<String> names(Enum<?>[] choices) {
        return Stream.of(choices).map(Names::of).toList();
    }
}
