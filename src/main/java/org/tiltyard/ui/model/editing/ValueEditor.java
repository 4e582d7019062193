package org.tiltyard.ui.model.editing;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.pack.edit.Counterparts;
import org.tiltyard.pack.edit.NewValues;
import org.tiltyard.pack.edit.WordEdits;
import org.tiltyard.pack.edit.scenario.ScenarioView;
import org.tiltyard.pack.model.ActionFormulas;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.value.Frames;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** The values that the sheet and the grid show, which are those that the scenario on show plays with. An edit to a value that
 * the scenario overrides goes to the override, so that it takes effect, and still does once it is saved. */
public final class ValueEditor {
    /** Stands over the reasons why an edit is refused. */
    public static final String REFUSAL = "That would break the pack";

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final Selection selection;
    private final BooleanProperty timesAsFrames = new SimpleBooleanProperty();
    private final RefusedTyping refusedTyping = new RefusedTyping(this::valueAt);
    private @Nullable Views views;

    /** All that the views are made from. */
    private record Basis(Pack saved, Pack edited, String scenarioId, int unitIndex) {}

    private record Views(Basis basis, ScenarioView saved, ScenarioView edited, Counterparts toSaved) {}

    public ValueEditor(Draft draft, ScenarioSelection scenarios, Selection selection) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.selection = selection;
        draft.onOpen(refusedTyping::clear);
        onEdit(refusedTyping::follow);
    }

    public void onChange(Runnable listener) {
        AtomicReference<Pack> told = new AtomicReference<>(draft.edited());
        draft.onChange(() -> {
            told.set(draft.edited());
            listener.run();
        });
        timesAsFrames.addListener((property, was, is) -> listener.run());
        scenarios.sides().addListener((property, was, is) -> {
            // An edit changes the sides too, and the draft is about to tell of that.
            if (draft.edited().equals(told.get())) {
                listener.run();
            }
        });
        selection.unitIndex().addListener((property, was, is) -> listener.run());
    }

    /** Is told where the values have gone in each edit, before those who listen for every change. */
    public void onEdit(Consumer<Counterparts> listener) {
        draft.onEdit(() -> listener.accept(draft.lastChange()));
    }

    /** See {@link Draft#isInAGesture}. */
    public boolean isInAGesture() {
        return draft.isInAGesture();
    }

    public Pack edited() {
        return views().edited().values();
    }

    public Pack saved() {
        return views().saved().values();
    }

    /** Whether every time is shown in frames. */
    public BooleanProperty timesAsFrames() {
        return timesAsFrames;
    }

    /** A frame is one tick of the scenario on show. */
    public ValueFormat format() {
        return new ValueFormat(new Frames(scenarios.sides().get().b().scenario().tickRate()), timesAsFrames.get());
    }

    /** What stands at a path now, which is nothing where the path leads nowhere. */
    public Value valueAt(ValuePath path) {
        return edited().cursorIfAny(path).map(ValueCursor::get).orElse(Value.NOTHING);
    }

    /**
     * The saved value, where it differs. A value inside a new element of a list has none to go back to, and a change to an
     * inherited value is its base's.
     */
    public Optional<Value> changedFrom(ValuePath path) {
        boolean inherits = Origin.of(edited(), path) == Origin.INHERITED;
        return savedPlaceOf(path)
                .filter(place -> !inherits || Origin.of(saved(), place) == Origin.OVERRIDING)
                .filter(place -> saved().cursorIfAny(place.parent())
                        .filter(parent -> !parent.get().isNothing())
                        .isPresent())
                .flatMap(saved()::cursorIfAny)
                .map(ValueCursor::get)
                .filter(old -> !old.equals(valueAt(path)));
    }

    /** Where a value stands in the saved pack, which is elsewhere once an entry before its own has come or gone. */
    public Optional<ValuePath> savedPlaceOf(ValuePath path) {
        return views().toSaved().of(path);
    }

    /** @throws BadInput when the saved value no longer fits the rest of the pack */
    public void reset(ValuePath path) {
        boolean inherits = Origin.of(edited(), path) == Origin.OVERRIDING
                && savedPlaceOf(path)
                        .filter(place -> Origin.of(saved(), place) == Origin.INHERITED)
                        .isPresent();
        changedFrom(path).ifPresent(old -> edit(inherits ? Variant.removing(path) : old.at(path)));
    }

    /**
     * Sets one value. Nothing means that the field has none, even if the row's base has one.
     *
     * @throws BadInput when the change would leave an unsound pack
     */
    public void set(ValuePath path, Value value, @Nullable Object gesture) {
        if (value.isNothing()
                && Origin.of(edited(), path) != Origin.OWN
                && !edited().cursor(path).fallback().isNothing()
                && views().edited().overrideOf(path).isEmpty()) {
            draft.edit(draft.edited().inheritanceOf(path).takingAway(path));
        } else if (!value.isNothing() && NewValues.isType(edited(), path)) {
            edit(NewValues.retyping(edited(), path, value), gesture);
        } else {
            WordEdits.typedOver(draft.edited(), path, value)
                    .ifPresentOrElse(draft::edit, () -> edit(value.at(path), gesture));
        }
    }

    /** The rows that a reference may name. A row cannot be based on itself. */
    public List<String> idsFor(ValuePath path, Shape.Reference reference) {
        boolean isABase = path.fields().equals(List.of(Inheritance.BASED_ON));
        return edited().idsFor(reference).stream()
                .filter(id -> !isABase || !id.equals(path.id()))
                .toList();
    }

    /** The lowest level at which the fight on show uses a row, or else 1. */
    public int levelOf(ValuePath row) {
        return scenarios.sides().get().b().setup().rules().uses().lowestLevelOf(row);
    }

    /** What a formula at a path may name. There is nothing where the path leads nowhere. */
    public Optional<Scope> scopeAt(ValuePath path) {
        return edited().cursorIfAny(path)
                .filter(cursor -> cursor.shape().is(Shape.Numeric.class) || ActionFormulas.isOne(cursor))
                .map(cursor -> ActionFormulas.isOne(cursor)
                        ? ActionFormulas.scopeAt(edited(), path, levelOf(path.row()))
                        : edited().scopeAt(path, levelOf(path.row())));
    }

    /** Whether anything at or inside a path has been edited. A field that a new stat brings to every row has not. */
    public boolean hasChangesIn(ValuePath path) {
        return draft.hasChangesIn(path)
                && savedPlaceOf(path)
                        .flatMap(saved()::cursorIfAny)
                        .map(ValueCursor::complete)
                        .filter(old -> JsonTrees.same(old, edited().cursor(path).complete()))
                        .isEmpty();
    }

    public RefusedTyping refusedTyping() {
        return refusedTyping;
    }

    /** @throws BadInput when the changes would leave an unsound pack, which is then left as it was */
    public void edit(Variant changes) {
        edit(changes, null);
    }

    /** @param gesture edits in a row with the same one, such as those of one drag, are one step to undo */
    public void edit(Variant changes, @Nullable Object gesture) {
        draft.edit(views().edited().redirect(changes), gesture);
    }

    /** See {@link Draft#editLater}. */
    public Supplier<Runnable> editLater(Supplier<Variant> changes) {
        ScenarioView view = views().edited();
        return draft.editLater(() -> view.redirect(changes.get()));
    }

    /** What follows from a row's numbers under B, seen through the selected unit, to be worked out later on any thread. */
    public Supplier<List<Hint>> hintsLater(ValuePath row) {
        return new RowHints(scenarios.sides().get().b(), row, levelOf(row), selection.kindsFromSelected())::work;
    }

    /** Whether the scenario on show overrides a value, to be asked later on any thread. */
    public Predicate<ValuePath> overridden() {
        ScenarioView view = views().edited();
        return path -> view.overrideOf(path).isPresent();
    }

    /** What to say of a value that the scenario overrides. */
    public Optional<String> overrideNote(ValuePath path) {
        return views().edited().overrideOf(path).map(source -> {
            String own = draft.edited()
                    .cursorIfAny(path)
                    .filter(cursor -> !SheetLayout.isFolded(cursor))
                    .map(cursor -> " The row has "
                            + (cursor.get().isNothing() ? "none" : format().markedText(cursor.get(), cursor.shape()))
                            + ".")
                    .orElse("");
            return "This scenario overrides it, so an edit goes to its " + String.join(".", source.fields()) + "."
                    + own;
        });
    }

    /** They are made when asked for, so that it does not matter in which order a change is announced. */
    private Views views() {
        Basis now = new Basis(
                draft.saved(),
                draft.edited(),
                scenarios.scenarioId(),
                selection.unitIndex().get());
        if (views == null || !views.basis().equals(now)) {
            ScenarioView saved = new ScenarioView(now.saved(), now.scenarioId(), now.unitIndex());
            ScenarioView edited = new ScenarioView(now.edited(), now.scenarioId(), now.unitIndex());
            views = new Views(now, saved, edited, new Counterparts(edited.values(), saved.values()));
        }
        return views;
    }

    /** The name of the game's own file that a row, or one of its values, is saved in. */
    public Optional<String> gameFileOf(ValuePath path) {
        return Optional.ofNullable(draft.stored().source().linked().rows().get(path.row()))
                .filter(row ->
                        path.isRow() || row.link().mappedAt(path.fields()).isPresent())
                .map(row -> FilenameUtils.getName(row.file()));
    }
}
