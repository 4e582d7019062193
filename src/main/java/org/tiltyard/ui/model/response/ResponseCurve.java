package org.tiltyard.ui.model.response;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.breakpoints.ValueBreakpoints;
import org.tiltyard.lab.report.NumberAxis;
import org.tiltyard.lab.run.Players;
import org.tiltyard.lab.studies.EndlessFights;
import org.tiltyard.lab.studies.SuitedMeasures;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.lab.studies.response.NumberFindings;
import org.tiltyard.lab.studies.response.Response;
import org.tiltyard.lab.studies.response.ValueRange;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.editing.ValueFormat;
import org.tiltyard.ui.model.fight.Forecast;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.model.fight.SharedMatches;

/** How the chosen measure depends on the number in focus, under B. A drag along it edits the number. */
public final class ResponseCurve {
    /** The matches a point once the curve is sharp. That reads a win rate to about three points. */
    private static final int MOST_MATCHES = 1000;

    private static final int BREAKPOINTS_EACH_WAY = 2;

    /** How many times as wide as the value needs a range may stay. */
    private static final int MOST_STRETCH = 2;

    private final NumberFocus focus;
    private final ScenarioSelection scenarios;
    private final ValueEditor values;
    private final int matches;
    private final CurveStudies studies;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Map<ValuePath, ValueRange> typedRanges = new HashMap<>();

    /** What the tiles have measured at each value that the number has had. A line between two points would hide a cliff. */
    private final Map<Double, Batch> visited = new HashMap<>();

    private @Nullable CurveBasis basis;

    /** A drag scales the formula that it found, and not the one that its last step left. */
    private @Nullable Matchup beforeDrag;

    private @Nullable Measure chosen;
    private String obstacle = "";
    private Object gesture = new Object();
    private boolean dragging;

    /** @param matches the most matches that a point may take, if that is fewer than usual */
    public ResponseCurve(
            NumberFocus focus,
            ScenarioSelection scenarios,
            ValueEditor values,
            SharedMatches shared,
            Forecast forecast,
            int matches,
            Executor window) {
        this.focus = focus;
        this.scenarios = scenarios;
        this.values = values;
        this.matches = Math.min(matches, MOST_MATCHES);
        studies = new CurveStudies(shared, this.matches, window, this::tell);
        focus.path().addListener((property, was, is) -> follow());
        values.timesAsFrames().addListener((property, was, is) -> tell());
        forecast.latest()
                .addListener((property, was, is) -> is.map(Comparison::b).ifPresent(this::noteEdited));
        scenarios.onNewFight(sides -> chosen = null);
        scenarios.sides().addListener((property, was, is) -> follow());
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Empty while there is no curve: when no number is in focus, or when there is an obstacle. */
    public Optional<ValueRange> range() {
        return Optional.ofNullable(basis).map(CurveBasis::range);
    }

    /** A time is shown in frames here whenever it is in the sheet. */
    public NumberAxis axis() {
        ValueFormat format = values.format();
        return new NumberAxis(
                range().filter(range -> format.countsFrames(range.shape())).map(range -> format.frames()));
    }

    /** Why the number in focus can have no curve, or else empty. */
    public String obstacle() {
        return obstacle;
    }

    public Response response() {
        return studies.response().with(visited);
    }

    /** The measures to choose from, the most telling first. */
    public List<Measure> measures() {
        return SuitedMeasures.of(b(), studies.response().points().values());
    }

    public Measure measure() {
        return chosen == null ? measures().get(0) : chosen;
    }

    /** Plays nothing, since every measure has been recorded. The choice lasts until the scenario changes. */
    public void choose(Measure measure) {
        chosen = measure;
        tell();
    }

    /** The bands that the pack's targets set for the chosen measure, in the scenario as it is on show. */
    public List<Target> targets() {
        Measure measure = measure();
        return studies.targets().stream()
                .filter(target -> target.measure() == measure)
                .toList();
    }

    public OptionalDouble saved() {
        return numberIn(values.saved(), focus.path().get().flatMap(values::savedPlaceOf));
    }

    /** The nearest values at which an attack takes another number of hits to fell somebody, the nearer first. */
    public List<ValueBreakpoints.Next> breakpoints() {
        return edited().stream()
                .boxed()
                .flatMap(value -> studies.breakpoints().around(value, BREAKPOINTS_EACH_WAY).stream())
                .toList();
    }

    public NumberFindings findings() {
        return studies.findings();
    }

    /** Such as "the Novice bot". */
    public String bluePlayer() {
        return Players.of(b()).inWords(Team.BLUE);
    }

    public OptionalDouble edited() {
        return numberIn(b().rules());
    }

    /** @throws BadInput when the ends make no range */
    public void setRange(String low, String high) {
        if (basis != null) {
            Shape.Numeric shape = basis.range().shape();
            ValueRange typed = ValueRange.typed(shape, inSeconds(low, shape), inSeconds(high, shape));
            typedRanges.put(basis.path(), typed);
            play(new CurveBasis(b(), basis.path(), typed));
            tell();
        }
    }

    /** The edits from here to the next call are one step to undo. */
    public void beginDrag() {
        gesture = new Object();
        beforeDrag = null;
    }

    /**
     * Sets the number to the round value nearest to this one, or to the saved value if that is as near.
     *
     * @throws BadInput when the pack refuses the value
     */
    public void dragTo(double pointed) {
        if (basis == null) {
            return;
        }
        ValueRange range = basis.range();
        double value = saved().stream()
                .filter(saved -> Math.abs(saved - pointed) <= range.dragStep() / 2)
                .findFirst()
                .orElseGet(() -> snapped(range, pointed));
        if (!edited().equals(OptionalDouble.of(value))) {
            if (beforeDrag == null) {
                beforeDrag = b();
            }
            dragging = true;
            try {
                values.edit(beforeDrag.setting(basis.path(), value), gesture);
            } finally {
                dragging = false;
            }
        }
    }

    public void close() {
        studies.clear();
    }

    /** Turns an end that was typed in frames into seconds, and leaves any other as it is. */
    private String inSeconds(String typed, Shape shape) {
        ValueFormat format = values.format();
        return format.isInFrames(typed, shape) ? format.parse(typed, shape).text() : typed;
    }

    /** On an axis in frames, the round values are whole frames. */
    private double snapped(ValueRange range, double pointed) {
        NumberAxis axis = axis();
        return axis.frames().isPresent()
                ? range.shape()
                        .storable(
                                Geometry.clamp(axis.stored(Math.rint(axis.shown(pointed))), range.low(), range.high()))
                : range.snapped(pointed);
    }

    private void follow() {
        Optional<ValueCursor> number = focus.path().get().flatMap(b().rules()::cursorIfAny);
        Optional<Shape.Numeric> shape = number.flatMap(VariedValue::shapeOf);
        obstacle = shape.isEmpty() ? "" : obstacleTo(number.orElseThrow().path());
        if (shape.isEmpty() || !obstacle.isEmpty()) {
            close();
            basis = null;
            visited.clear();

        } else {
            ValuePath path = number.orElseThrow().path();
            play(new CurveBasis(b(), path, rangeOf(path, shape.get())));
        }
        tell();
    }

    private String obstacleTo(ValuePath path) {
        if (!b().rowsUsed().contains(path.row())) {
            return b().title() + " does not use this value.";
        }
        return EndlessFights.isEndless(b()) ? b().title() + " has no end, so there is nothing to measure." : "";
    }

    /** It stays as it is while the value moves within it, unless a number that has since been taken back had stretched it. */
    private ValueRange rangeOf(ValuePath path, Shape.Numeric shape) {
        double edited = edited().orElse(0);
        ValueRange typed = typedRanges.get(path);
        ValueRange fresh = (typed != null && typed.shape().equals(shape)
                        ? typed
                        : ValueRange.usual(shape, saved().orElse(edited)))
                .including(edited);
        if (basis == null || !basis.path().equals(path)) {
            return fresh;
        }
        ValueRange present = basis.range();
        if (numberIn(basis.matchup().rules()).equals(edited())) {
            return present;
        }
        return !dragging && present.width() > MOST_STRETCH * fresh.width() ? fresh : present.including(edited);
    }

    private void play(CurveBasis wanted) {
        if (basis == null || !wanted.givesTheSameCurveAs(basis)) {
            visited.clear();
            studies.start(wanted);
        }
        basis = wanted;
    }

    private void noteEdited(Batch ofB) {
        OptionalDouble value = basis == null ? OptionalDouble.empty() : edited();
        // More matches than a sharp point has would only cost more drawing.
        if (value.isPresent() && matchesAt(value.getAsDouble()) < Math.min(matches, ofB.matches())) {
            visited.put(value.getAsDouble(), ofB);
            tell();
        }
    }

    private int matchesAt(double value) {
        return Optional.ofNullable(visited.get(value)).map(Batch::matches).orElse(0);
    }

    private OptionalDouble numberIn(Pack pack) {
        return numberIn(pack, focus.path().get());
    }

    private OptionalDouble numberIn(Pack pack, Optional<ValuePath> path) {
        return path
                .flatMap(pack::cursorIfAny)
                .map(written -> pack.workedCursor(
                                written.path(), values.levelOf(written.path().row()))
                        .get())
                .stream()
                .flatMapToDouble(value -> value.number().stream())
                .findFirst();
    }

    private Matchup b() {
        return scenarios.sides().get().b();
    }

    private void tell() {
        listeners.forEach(Runnable::run);
    }
}
