package org.tiltyard.ui.model.fight;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.draft.Draft;

/** Which scenario is on, and the matchups that A and B make of it. */
public final class ScenarioSelection {
    private static final String USUAL_SCENARIO = "skirmish";

    private final Draft draft;
    private final ReadOnlyObjectWrapper<Sides> sides = new ReadOnlyObjectWrapper<>();
    private final List<Consumer<Sides>> newFightListeners = new ArrayList<>();
    private final List<Consumer<Sides>> newRulesListeners = new ArrayList<>();
    private String scenarioId = "";
    private Variant duel = Variant.NONE;
    private SideChoices picks = SideChoices.NONE;
    private boolean lendsRows;

    /** The scenario that an edit made unplayable, until another is chosen. An undo or a redo may bring it back. */
    private Optional<String> lost = Optional.empty();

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
    public record Sides(Matchup a, Matchup b) {
        /** By identity, since comparing two setups value by value would slow every step of a drag. */
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Sides sides && a == sides.a && b == sides.b;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(b);
        }
    }

    public ScenarioSelection(Draft draft) {
        this.draft = draft;
        sides.set(firstPlayable());
        draft.onEdit(this::followEdit);
        draft.onOpen(() -> startFight(firstPlayable()));
    }

    /** Changes with every edit and every choice of scenario. */
    public ReadOnlyObjectProperty<Sides> sides() {
        return sides.getReadOnlyProperty();
    }

    /** Is told when a scenario is put on, just before {@link #sides()} changes. */
    public void onNewFight(Consumer<Sides> listener) {
        newFightListeners.add(listener);
    }

    /** Is told when the same scenario gets other rules, just before {@link #sides()} changes. */
    void onNewRules(Consumer<Sides> listener) {
        newRulesListeners.add(listener);
    }

    /** Such as "A: saved", or "A: Lighter heavy, in Mirror duel". */
    public String captionOfA() {
        String variant = picks.variantA();
        return "A: " + (variant.isEmpty() ? "saved" : Names.spoken(variant)) + (lendsRows ? " + B's new rows" : "")
                + whereIfApart(sides.get().a());
    }

    /** Such as "B: 2 changes". With nothing to tell B from, it is the scenario's title. */
    public String captionOfB(boolean besideA) {
        String changes =
                draft.changes().isEmpty() ? "" : Numbers.counted(draft.changes().size(), "change");
        String layers = Stream.of(Names.spoken(picks.variantB()), changes)
                .filter(layer -> !layer.isEmpty())
                .collect(joining(" + "));
        if (layers.isEmpty() && !besideA) {
            return sides.get().b().title();
        }
        String unchanged = picks.equals(SideChoices.NONE) ? "no changes yet" : "saved";
        return "B: " + (layers.isEmpty() ? unchanged : layers)
                + whereIfApart(sides.get().b());
    }

    public String scenarioId() {
        return scenarioId;
    }

    /** For a study that plays other scenarios than the one that is on. */
    public SideB sideB() {
        return sideB(Variant.NONE, picks);
    }

    public SideChoices picks() {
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
    public void choose(String id) {
        startFight(select(id, duel));
    }

    /** @throws BadInput when a side cannot be played that way; the old picks then stay */
    public void pick(SideChoices wanted) {
        changeRules(select(scenarioId, duel, wanted));
    }

    /** @throws BadInput when these units cannot fight each other */
    public void pit(List<ValuePath> blue, List<ValuePath> red) {
        stage(Duels.between(draft.edited(), blue, red));
    }

    /** @param quickMatchup the change that adds the scenario {@link Duels#ID}, which does not count as an edit */
    public void stage(Variant quickMatchup) {
        startFight(select(Duels.ID, quickMatchup));
    }

    /** A recorded fight's scenario under this pack, which borrows for as long as it is on any rows that it lacks. */
    public void borrow(Matchup recorded) {
        Pack own = draft.edited();
        Variant lacking = Difference.variant(own, recorded.pack().with(recorded.variant()))
                .where(path -> !own.has(path.row()));
        startFight(select(recorded.scenarioId(), lacking, SideChoices.NONE));
    }

    private void followEdit() {
        Optional<Sides> back = lost.flatMap(id -> ifPlayable(id, Variant.NONE, picks));
        if (back.isPresent()) {
            startFight(back.get());
            return;
        }
        rebuild().ifPresentOrElse(this::changeRules, () -> {
            Optional<String> first = lost.or(() -> Optional.of(scenarioId).filter(id -> !id.equals(Duels.ID)));
            startFight(firstPlayable());
            lost = first;
        });
    }

    private void startFight(Sides chosen) {
        lost = Optional.empty();
        newFightListeners.forEach(listener -> listener.accept(chosen));
        sides.set(chosen);
    }

    private void changeRules(Sides changed) {
        newRulesListeners.forEach(listener -> listener.accept(changed));
        sides.set(changed);
    }

    private String whereIfApart(Matchup side) {
        return sides.get().a().scenarioId().equals(sides.get().b().scenarioId()) ? "" : ", in " + side.title();
    }

    /** The first thing in the pack that can be played: the usual scenario, any other, a duel, or else an empty arena. */
    private Sides firstPlayable() {
        picks = SideChoices.NONE;
        Pack pack = draft.edited();
        List<String> ids = pack.ids(Scenario.TABLE).stream()
                .sorted(Comparator.comparing(id -> !id.equals(USUAL_SCENARIO)))
                .toList();
        for (String id : ids) {
            try {
                return select(id, Variant.NONE);
            } catch (BadInput unplayable) {
                // The pack's problems already say why.
            }
        }
        List<ValuePath> usable = pack.units().stream()
                .filter(unit -> canFight(pack, unit))
                .limit(2)
                .toList();
        return usable.isEmpty()
                ? select(Duels.ID, Duels.emptyArena())
                : select(
                        Duels.ID,
                        Duels.between(pack, usable.subList(0, 1), usable.subList(usable.size() - 1, usable.size())));
    }

    /** The same scenario after an edit, if it can still be played. Picks that can no longer be played are dropped. */
    private Optional<Sides> rebuild() {
        return ifPlayable(scenarioId, duel, picks).or(() -> ifPlayable(scenarioId, duel, SideChoices.NONE));
    }

    private Optional<Sides> ifPlayable(String id, Variant newDuel, SideChoices wanted) {
        try {
            return Optional.of(select(id, newDuel, wanted));
        } catch (BadInput gone) {
            return Optional.empty();
        }
    }

    private Sides select(String id, Variant newDuel) {
        return select(id, newDuel, picks);
    }

    private Sides select(String id, Variant newDuel, SideChoices wanted) {
        SideChoices newPicks = wanted.equals(SideChoices.NONE)
                ? wanted
                : wanted.within(draft.edited().with(newDuel));
        Recipe recipe = recipeOfA(id, newDuel, newPicks);
        Matchup a = recipe.equals(savedFrom) ? saved : newPicks.leavesAAlone() ? ifPlayable(recipe) : recipe.matchup();
        Matchup b = a != null && draft.changes().isEmpty() && newPicks.equals(SideChoices.NONE)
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

    private Recipe recipeOfA(String id, Variant newDuel, SideChoices newPicks) {
        String own = newPicks.scenarioA().isEmpty() ? id : newPicks.scenarioA();
        Recipe plain = new Recipe(draft.saved(), newDuel, own, variant(newPicks.variantA()));
        Variant newRows = draft.changes().where(path -> !draft.saved().has(path.row()));
        return newRows.isEmpty() || (plain.equals(savedFrom) && saved != null) || ifPlayable(plain) != null
                ? plain
                : new Recipe(draft.saved(), newDuel.then(newRows), own, plain.variant());
    }

    private Matchup matchupOfB(String id, Variant newDuel, SideChoices newPicks) {

        if (!newPicks.variantB().isEmpty()) {
            draft.saved().edited(variant(newPicks.variantB()).then(draft.changes()));
        }
        return sideB(newDuel, newPicks).in(id);
    }

    private SideB sideB(Variant newDuel, SideChoices newPicks) {
        return new SideB(draft.saved().with(newDuel), draft.edited(), variant(newPicks.variantB()), draft.changes());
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
