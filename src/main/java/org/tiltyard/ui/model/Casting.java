package org.tiltyard.ui.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.Difference;
import org.tiltyard.pack.Duels;
import org.tiltyard.pack.Matchup;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Scenario;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;

/** Which scenario is on, and the matchups that A and B make of it. */
public final class Casting {
    private static final String USUAL_SCENARIO = "skirmish";

    private final Draft draft;
    private String scenarioId = "";
    private Variant duel = Variant.NONE;
    private Picks picks = Picks.NONE;
    private boolean lendsRows;
    private @Nullable Matchup saved;
    private @Nullable Recipe savedFrom;

    /** All that decides side A. While it stays the same so does A's matchup, whose matches the forecast remembers. */
    private record Recipe(Pack saved, Variant borrowed, String scenarioId, Variant variant) {
        Matchup matchup() {
            Pack pack = saved.with(borrowed);
            pack.edited(variant);
            return Matchup.of(pack, scenarioId, variant);
        }
    }

    /** When B has no changes, it is the very same matchup as A. */
    public record Sides(Matchup a, Matchup b) {}

    Casting(Draft draft) {
        this.draft = draft;
    }

    public String scenarioId() {
        return scenarioId;
    }

    public Picks picks() {
        return picks;
    }

    /** The pack's scenarios, and the quick matchup if there is one, in the order of their titles. */
    public List<String> scenarioIds() {
        Pack pack = draft.edited().with(duel);
        return pack.ids(Scenario.TABLE).stream()
                .sorted(Comparator.comparing(
                        id -> pack.titleOf(Scenario.TABLE.path(id)), String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** The id itself, for one that has gone. */
    public String titleOf(String id) {
        Pack pack = draft.edited().with(duel);
        return pack.has(Scenario.TABLE.path(id)) ? pack.titleOf(Scenario.TABLE.path(id)) : id;
    }

    /** Whether A could not play the scenario without B's new rows, and so has them too, edits and all. */
    public boolean lendsRows() {
        return lendsRows;
    }

    /** @throws BadInput when the scenario cannot be played; the old one then stays on */
    Sides choose(String id) {
        return cast(id, duel);
    }

    /** @throws BadInput when a side cannot be played that way; the old picks then stay */
    Sides pick(Picks wanted) {
        return cast(scenarioId, duel, wanted);
    }

    Sides pit(List<ValuePath> blue, List<ValuePath> red) {
        return stage(Duels.between(draft.edited(), blue, red));
    }

    Sides stage(Variant quickMatchup) {
        return cast(Duels.ID, quickMatchup);
    }

    /** A recorded fight's scenario under this pack, which borrows for as long as it is on any rows that it lacks. */
    Sides borrow(Matchup recorded) {
        Pack own = draft.edited();
        Variant lacking = Difference.variant(own, recorded.pack().with(recorded.variant()))
                .where(path -> !own.has(path.row()));
        return cast(recorded.scenarioId(), lacking, Picks.NONE);
    }

    /** The first thing in the pack that can be played: the usual scenario, any other, a duel, or else an empty arena. */
    Sides chooseFirst() {
        picks = Picks.NONE;
        Pack pack = draft.edited();
        List<String> ids = pack.ids(Scenario.TABLE).stream()
                .sorted(Comparator.comparing(id -> !id.equals(USUAL_SCENARIO)))
                .toList();
        for (String id : ids) {
            try {
                return cast(id, Variant.NONE);
            } catch (BadInput unplayable) {
                // The pack's problems already say why.
            }
        }
        List<ValuePath> usable = pack.units().stream()
                .filter(unit -> canFight(pack, unit))
                .limit(2)
                .toList();
        return usable.isEmpty()
                ? cast(Duels.ID, Duels.emptyArena())
                : pit(usable.subList(0, 1), usable.subList(usable.size() - 1, usable.size()));
    }

    /** The same scenario after an edit, if it can still be played. Picks that no longer can be are dropped. */
    Optional<Sides> recast() {
        return recast(picks).or(() -> recast(Picks.NONE));
    }

    private Optional<Sides> recast(Picks kept) {
        try {
            return Optional.of(cast(scenarioId, duel, kept));
        } catch (BadInput gone) {
            return Optional.empty();
        }
    }

    private Sides cast(String id, Variant newDuel) {
        return cast(id, newDuel, picks);
    }

    private Sides cast(String id, Variant newDuel, Picks wanted) {
        Picks newPicks = wanted.equals(Picks.NONE)
                ? wanted
                : wanted.within(draft.edited().with(newDuel));
        Recipe recipe = recipeOfA(id, newDuel, newPicks);
        Matchup a = recipe.equals(savedFrom) ? saved : newPicks.leavesAAlone() ? ifPlayable(recipe) : recipe.matchup();
        Matchup b = a != null && draft.changes().isEmpty() && newPicks.equals(Picks.NONE)
                ? a
                : matchupOfB(id, newDuel, newPicks);
        scenarioId = id;
        duel = newDuel;
        picks = newPicks;
        savedFrom = recipe;
        saved = a;
        lendsRows = a == null || !recipe.borrowed().equals(newDuel);
        return new Sides(a == null ? b : a, b);
    }

    private Recipe recipeOfA(String id, Variant newDuel, Picks newPicks) {
        String own = newPicks.scenarioA().isEmpty() ? id : newPicks.scenarioA();
        Recipe plain = new Recipe(draft.saved(), newDuel, own, variant(newPicks.variantA()));
        Variant newRows = draft.changes().where(path -> !draft.saved().has(path.row()));
        return newRows.isEmpty() || (plain.equals(savedFrom) && saved != null) || ifPlayable(plain) != null
                ? plain
                : new Recipe(draft.saved(), newDuel.then(newRows), own, plain.variant());
    }

    private Matchup matchupOfB(String id, Variant newDuel, Picks newPicks) {
        Variant changes = variant(newPicks.variantB()).then(draft.changes());
        if (!newPicks.variantB().isEmpty()) {
            draft.saved().edited(changes);
        }
        return Matchup.of(draft.saved().with(newDuel), id, changes);
    }

    private Variant variant(String id) {
        return id.isEmpty() ? Variant.NONE : draft.edited().row(Tables.VARIANTS, id);
    }

    /** Null for a scenario that only the unsaved edits make possible, which leaves nothing to compare B with. */
    private static @Nullable Matchup ifPlayable(Recipe recipe) {
        try {
            return recipe.matchup();
        } catch (BadInput onlyInB) {
            return null;
        }
    }

    private static boolean canFight(Pack pack, ValuePath unit) {
        return ifPlayable(new Recipe(pack, Duels.between(pack, List.of(unit), List.of(unit)), Duels.ID, Variant.NONE))
                != null;
    }
}
