package org.tiltyard.styles.action.moves;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.StanceRow;

/**
 * The moves and stances on a fighter's buttons, less those that its scenario bans.
 *
 * @param firstSpecial the one on the first button, which a ban leaves empty
 */
public record Moveset(
        List<Move> lights,
        @Nullable Move heavy,
        @Nullable Move plunge,
        @Nullable Move dodge,
        List<Move> specials,
        @Nullable Move firstSpecial,
        @Nullable Move ultimate,
        List<Stance> stances) {

    public static Moveset of(FighterRow row, List<String> banned, Rulebook rules) {
        Function<@Nullable String, @Nullable Move> allowed =
                id -> id == null || banned.contains(id) ? null : Move.of(id, rules);
        FighterRow.Moves moves = row.moves();
        return new Moveset(
                allowed(moves.lights(), banned, rules),
                allowed.apply(moves.heavy()),
                allowed.apply(moves.plunge()),
                allowed.apply(moves.dodge()),
                allowed(moves.specials(), banned, rules),
                moves.specials().isEmpty()
                        ? null
                        : allowed.apply(moves.specials().get(0)),
                allowed.apply(moves.ultimate()),
                row.stances().stream()
                        .filter(id -> !banned.contains(id))
                        .map(id -> new Stance(id, rules.row(StanceRow.TABLE, id)))
                        .toList());
    }

    public static List<Move> allowed(List<String> ids, List<String> banned, Rulebook rules) {
        return ids.stream()
                .filter(id -> !banned.contains(id))
                .map(id -> Move.of(id, rules))
                .toList();
    }

    Stream<Move> specialsAndUltimate() {
        return Stream.concat(specials.stream(), Stream.ofNullable(ultimate));
    }

    /** A special or the ultimate. */
    public Optional<Move> special(String id) {
        return specialsAndUltimate().filter(move -> move.name().equals(id)).findFirst();
    }

    public Optional<Stance> stance(String id) {
        return stances.stream().filter(stance -> stance.id().equals(id)).findFirst();
    }

    public Stream<Move> all() {
        return Stream.of(lights.stream(), specials.stream(), Stream.of(heavy, plunge, dodge, ultimate))
                .flatMap(Function.identity())
                .filter(Objects::nonNull);
    }
}
