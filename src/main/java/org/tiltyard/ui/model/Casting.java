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
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;

/** Which scenario is on, and the matchups that A and B make of it. */
public final class Casting {
    private static final String USUAL_SCENARIO = "skirmish";

    private final Draft draft;
    private String scenarioId = "";
    private Variant duel = Variant.NONE;
    private @Nullable Matchup saved;
    private @Nullable Pack savedFrom;

    /** When B has no changes, it is the very same matchup as A. */
    public record Sides(Matchup a, Matchup b) {}

    Casting(Draft draft) {
        this.draft = draft;
    }

    public String scenarioId() {
        return scenarioId;
    }

    /** The pack's scenarios, and the quick matchup if there is one. */
    public List<String> scenarioIds() {
        return draft.edited().with(duel).ids(Scenario.TABLE);
    }

    public String titleOf(String id) {
        return draft.edited().with(duel).titleOf(Scenario.TABLE.path(id));
    }

    /** @throws BadInput when the scenario cannot be played; the old one then stays on */
    Sides choose(String id) {
        return cast(id, duel);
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
        return cast(recorded.scenarioId(), lacking);
    }

    /** The first thing in the pack that can be played: the usual scenario, any other, a duel, or else an empty arena. */
    Sides chooseFirst() {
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

    /** The same scenario after an edit, if it can still be played. */
    Optional<Sides> recast() {
        try {
            return Optional.of(cast(scenarioId, duel));
        } catch (BadInput gone) {
            return Optional.empty();
        }
    }

    private Sides cast(String id, Variant newDuel) {
        Pack pack = draft.saved().with(newDuel);
        boolean unchanged = draft.saved().equals(savedFrom) && id.equals(scenarioId) && newDuel.equals(duel);
        Matchup a = unchanged ? saved : savedMatchup(pack, id);
        Matchup b = a != null && draft.changes().isEmpty() ? a : Matchup.of(pack, id, draft.changes());
        scenarioId = id;
        duel = newDuel;
        savedFrom = draft.saved();
        saved = a;
        return new Sides(a == null ? b : a, b);
    }

    /** Null for a scenario that only the unsaved edits make possible, which leaves nothing to compare B with. */
    private static @Nullable Matchup savedMatchup(Pack pack, String id) {
        try {
            return Matchup.of(pack, id, Variant.NONE);
        } catch (BadInput onlyInB) {
            return null;
        }
    }

    private static boolean canFight(Pack pack, ValuePath unit) {
        return savedMatchup(pack.with(Duels.between(pack, List.of(unit), List.of(unit))), Duels.ID) != null;
    }
}
