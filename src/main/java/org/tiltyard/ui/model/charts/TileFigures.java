package org.tiltyard.ui.model.charts;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.report.Headline;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.run.Players;
import org.tiltyard.lab.studies.SuitedMeasures;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.fight.Forecast;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** What each tile measures and says. The designer's picks are kept for each scenario, and the rest suit its matches. */
public final class TileFigures {
    public static final int TILES = 4;

    private final ScenarioSelection scenarios;
    private final Forecast forecast;
    private final ObservableValue<String> player;
    private WindowMemory memory = WindowMemory.fleeting();
    /** The newest result of this scenario. It outlasts an edit, so that the tiles do not go blank under a drag. */
    private Optional<Comparison> shown = Optional.empty();

    public TileFigures(ScenarioSelection scenarios, Forecast forecast) {
        this.scenarios = scenarios;
        this.forecast = forecast;
        player = scenarios.sides().map(sides -> "Blue: " + Players.of(sides.b()).inWords(Team.BLUE));
        // A mapped value is kept only while something listens to it, and the tiles ask for this one on every frame.
        player.addListener((property, was, is) -> {});
        scenarios.onNewFight(sides -> shown = Optional.empty());
        forecast.latest().addListener((property, was, is) -> shown = is.or(() -> shown));
    }

    /** Keeps the picks from one window to the next. */
    public void rememberIn(WindowMemory kept) {
        memory = kept;
    }

    /** The measures to choose from, the most telling first. */
    public List<Measure> choices() {
        return SuitedMeasures.of(
                scenarios.sides().get().b(),
                shown.map(result -> List.of(result.a(), result.b())).orElse(List.of()));
    }

    /** One for each tile. A tile without a pick takes the most telling measure that no tile has been given. */
    public List<Measure> measures() {
        List<Optional<Measure>> picks =
                IntStream.range(0, TILES).mapToObj(this::pickOf).toList();
        List<Measure> suited = choices();
        Deque<Measure> spare = new ArrayDeque<>(suited.subList(TILES, suited.size()));
        spare.removeIf(measure -> picks.contains(Optional.of(measure)));
        return IntStream.range(0, TILES)
                .mapToObj(tile -> picks.get(tile)
                        .orElseGet(() ->
                                picks.contains(Optional.of(suited.get(tile))) ? spare.remove() : suited.get(tile)))
                .toList();
    }

    public void pick(int tile, Measure measure) {
        memory.put(keyOf(tile), measure.key());
    }

    /** Empty until the scenario's first matches are in. */
    public Optional<Headline> headline(Measure measure) {
        return current().map(result -> Headline.of(result, measure));
    }

    /** Whether the scenario goes on too long to be measured. */
    public boolean isEndless() {
        return forecast.isEndless();
    }

    /** Whether the figures are from before the last edit. */
    public boolean isStale() {
        return forecast.latest().get().isEmpty();
    }

    /** What the figures rest on, with anything else that a reader must know of them. */
    public String footnote() {
        if (forecast.isEndless()) {
            return "No end, so nothing to measure";
        }
        if (!forecast.fault().isEmpty()) {
            return "No figures. " + forecast.fault();
        }
        return forecast.latest().get().map(this::basisOf).orElse("Playing matches…");
    }

    /** Who plays blue under B, since a win rate is that player's. */
    public String player() {
        return player.getValue();
    }

    /** Why matches have stalled or been cut short, since figures from such fights would mislead. It is empty when none has. */
    public String warning() {
        return current()
                .map(result -> StringUtils.defaultIfEmpty(
                        result.b().endings().faultNote(isOneSided(result) ? "" : " under B"),
                        result.a().endings().faultNote(" under A")))
                .orElse("")
                .strip();
    }

    /** The comparison in a sentence, with what there is to say of draws. */
    public String verdict() {
        return current()
                .map(result -> isOneSided(result) ? result.b().endings().note().strip() : ResultText.verdict(result))
                .orElse("");
    }

    private Optional<Comparison> current() {
        return shown.filter(result -> !forecast.isEndless() && forecast.fault().isEmpty());
    }

    private String basisOf(Comparison result) {
        if (scenarios.lendsRows() && isOneSided(result)) {
            return "A has B's new rows until you save";
        }
        int played = result.b().matches();
        String soFar = played < forecast.matches() ? "…" : "";
        String count =
                isOneSided(result) ? Numbers.count(played) + " matches" : "A → B, " + Numbers.count(played) + " pairs";
        boolean hasWinner = scenarios.sides().get().b().scenario().victory() != Victory.NEVER;
        int draws = result.b().draws();
        return count
                + (hasWinner && draws > 0
                        ? ", " + Numbers.counted(draws, draws == result.b().timeOuts() ? "time-out" : "draw")
                        : "")
                + soFar;
    }

    private static boolean isOneSided(Comparison result) {
        return result.identical() && result.exact();
    }

    private Optional<Measure> pickOf(int tile) {
        return memory.text(keyOf(tile))
                .flatMap(key -> Stream.of(Measure.values())
                        .filter(measure -> measure.key().equals(key))
                        .findFirst());
    }

    private String keyOf(int tile) {
        return "tiles." + scenarios.scenarioId() + "." + (tile + 1);
    }
}
