package org.tiltyard.styles.action.moves;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.time.Clock;

/** A press, understood. Scripts resolve theirs before the match; a person's are resolved as they come.
 *
 * @param hold how long an attack is charged
 */
public record Command(
        Button button,
        double x,
        double y,
        long hold,
        @Nullable Move special,
        @Nullable Stance stance) {
    /** The words that a press may be, beside the ids of specials and stances. */
    public enum Button {
        LIGHT,
        HEAVY,
        DODGE,
        JUMP,
        HEAL,
        ASSIST,
        GUARD,
        RELEASE_GUARD,
        RELEASE_CHARGE,
        MOVE,
        RUN,
        LOCK,
        LOCK_LEFT,
        LOCK_RIGHT,
        SPECIAL,
        STANCE;

        public Press press(double x, double y) {
            return new Press(0, Names.of(this), 0, x, y);
        }
    }

    private static final List<Button> NAMED = List.copyOf(EnumSet.range(Button.LIGHT, Button.LOCK_RIGHT));

    public static boolean isButton(String word) {
        return NAMED.stream().map(Names::of).anyMatch(word::equals);
    }

    /** The word for a special or a stance is its id. Where that is a button's word too, it is such as {@code special-heal}. */
    public static String wordFor(Button kind, String id) {
        return isButton(Names.kebab(id)) ? Names.of(kind) + "-" + id : id;
    }

    /** Nothing, when the fighter has no such special or stance. */
    public static Optional<Command> of(Press press, Moveset moves) {
        String word = Names.kebab(press.press());
        String id = words(moves).contains(press.press())
                ? press.press()
                : words(moves).stream()
                        .filter(known -> Names.kebab(known).equals(word))
                        .findFirst()
                        .orElse(word);
        long hold = Clock.moment(press.hold());
        return NAMED.stream()
                .filter(button -> Names.of(button).equals(word))
                .findFirst()
                .map(button -> new Command(button, press.x(), press.y(), hold, null, null))
                .or(() -> moves.specialsAndUltimate()
                        .filter(move -> wordFor(Button.SPECIAL, move.name()).equals(id))
                        .findFirst()
                        .map(move -> new Command(Button.SPECIAL, 0, 0, hold, move, null)))
                .or(() -> moves.stances().stream()
                        .filter(stance -> wordFor(Button.STANCE, stance.id()).equals(id))
                        .findFirst()
                        .map(stance -> new Command(Button.STANCE, 0, 0, 0, null, stance)));
    }

    /** Every word that means something to a fighter. */
    public static List<String> words(Moveset moves) {
        return Stream.of(
                        NAMED.stream().map(Names::of),
                        moves.specialsAndUltimate().map(move -> wordFor(Button.SPECIAL, move.name())),
                        moves.stances().stream().map(stance -> wordFor(Button.STANCE, stance.id())))
                .flatMap(Function.identity())
                .toList();
    }

    /** What lets go of this press, if it is one that is held. */
    public Optional<Command> release() {
        return switch (button) {
            case GUARD -> Optional.of(new Command(Button.RELEASE_GUARD, 0, 0, 0, null, null));
            case MOVE, RUN -> Optional.of(new Command(Button.MOVE, 0, 0, 0, null, null));
            default -> Optional.empty();
        };
    }
}
