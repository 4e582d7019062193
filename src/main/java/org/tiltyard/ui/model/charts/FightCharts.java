package org.tiltyard.ui.model.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.lab.report.charts.Samples;
import org.tiltyard.lab.report.charts.Surface.Ink;
import org.tiltyard.lab.report.charts.TimeChart;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.Curve;
import org.tiltyard.ui.model.fight.Curves;
import org.tiltyard.ui.model.fight.DamageCurves;
import org.tiltyard.ui.model.fight.Fight;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.Preview;

/** Makes charts of the fight on show: of the whole fight once it has been played ahead, and else of its past. */
public final class FightCharts {
    /** A stack has a colour for each of its largest parts, and puts the others together. */
    private static final List<Ink> INKS = List.of(Ink.GREEN, Ink.ACCENT, Ink.GOLD, Ink.PINK);
    /** After an edit the old curves stay for this many updates, so that the charts do not flicker under a drag. */
    private static final int UPDATES_WHILE_STALE = 5;

    /** All that the charts are made from. While it stays equal, they need not be drawn again. */
    private record Basis(List<Curves> sides, long ticksPlayed, int unit, long from, long until) {}

    private final FightPlayer fightPlayer;
    private final Selection selection;
    private final TimeCursor cursor;
    private Basis basis = new Basis(List.of(), 0, 0, 0, 0);
    private int staleUpdates;

    public FightCharts(FightPlayer fightPlayer, Selection selection, TimeCursor cursor) {
        this.fightPlayer = fightPlayer;
        this.selection = selection;
        this.cursor = cursor;
        update();
    }

    /** Looks at the fight again, and returns whether the charts have changed. */
    public boolean update() {
        Preview preview = fightPlayer.preview();
        staleUpdates = preview.stale() ? staleUpdates + 1 : 0;
        List<Curves> past = past();
        int unit = selection.unitIndex().get();
        boolean usesPreview = staleUpdates <= UPDATES_WHILE_STALE
                && preview.curves().size() == past.size()
                && last(preview.curves()).isOfSameFightAs(last(past));
        boolean grows = !usesPreview || !last(preview.curves()).watches(unit);
        Basis before = basis;
        basis = new Basis(
                usesPreview ? preview.curves() : past,
                grows
                        ? fightPlayer.fights().stream()
                                .mapToLong(fight -> fight.world().tick())
                                .sum()
                        : 0,
                unit,
                cursor.from(),
                cursor.until());
        return !basis.equals(before);
    }

    public TimeChart chart(ChartSubject subject) {
        return switch (subject) {
            case DPS ->
                lines(
                        isInTurns()
                                ? titleOf(subject)
                                : "DPS over "
                                        + Numbers.plain(fightPlayer.dpsSeconds().get()) + " s",
                        bySide((curves, team) -> overTheTurns(curves.dps(team))));
            case HEALTH -> lines(titleOf(subject), bySide(Curves::health));
            case GAUGES -> gauges();
            case EFFECTS -> effects();
            case BLUE_BY_MOVE -> stack(subject, Team.BLUE, this::byMove);
            case BLUE_BY_UNIT -> stack(subject, Team.BLUE, DamageCurves::byUnit);
            case RED_BY_MOVE -> stack(subject, Team.RED, this::byMove);
            case RED_BY_UNIT -> stack(subject, Team.RED, DamageCurves::byUnit);
        };
    }

    public String titleOf(ChartSubject subject) {
        return isInTurns() ? subject.titleInTurns() : subject.title();
    }

    private boolean isInTurns() {
        return fightPlayer.replay().matchup().isTurnBased();
    }

    private List<TimeChart.Series> bySide(BiFunction<Curves, Team, Samples> curve) {
        return Stream.of(Team.values())
                .map(team -> series(Names.of(team), inkOf(team), basis.sides(), curves -> curve.apply(curves, team), 1))
                .toList();
    }

    /** Gauges differ in size, so each is drawn as a share of its own. */
    private TimeChart gauges() {
        Optional<Unit> unit = selection.unit();
        List<Reading> readings = unit.map(Unit::readings).orElse(List.of());
        List<Curves> sides = last(basis.sides()).watches(basis.unit()) ? basis.sides() : past();
        List<TimeChart.Series> series = IntStream.range(0, readings.size())
                .mapToObj(place -> {
                    Reading reading = readings.get(place);
                    return series(
                            reading.gauge().toLowerCase(Locale.ROOT),
                            inkOfGauge(place),
                            sides,
                            curves -> curves.gauge(basis.unit(), reading.gauge()),
                            reading.capacity() > 0 ? 100 / reading.capacity() : 1);
                })
                .toList();
        String title = unit.map(shown -> "Gauges of " + shown.spec().title() + " (" + shown.name() + ")")
                .orElse(ChartSubject.GAUGES.title());
        return chartOf(title, "%", series, false);
    }

    /** A line for each effect and each side that bears it, under A or B. */
    private TimeChart effects() {
        List<TimeChart.Series> series = new ArrayList<>();
        for (Team team : Team.values()) {
            Set<String> titles = new TreeSet<>();
            basis.sides()
                    .forEach(curves ->
                            titles.addAll(curves.effects(team).byTitle().keySet()));
            for (String title : titles) {
                Ink ink = series.size() < INKS.size() ? INKS.get(series.size()) : inkOf(team);
                series.add(series(
                        title + " on " + Names.of(team),
                        ink,
                        basis.sides(),
                        curves -> curves.effects(team).byTitle().getOrDefault(title, new Curve()),
                        1));
            }
        }
        return lines(ChartSubject.EFFECTS.title(), series);
    }

    /** A unit's gauges keep one colour each, by their place in its readings, in the inspector and the charts alike. */
    public static Ink inkOfGauge(int place) {
        return place == 0 ? Ink.PINK : place <= 3 ? INKS.get(place - 1) : Ink.FAINT;
    }

    private TimeChart stack(ChartSubject subject, Team team, Function<DamageCurves, List<DamageCurves.Part>> split) {
        DamageCurves damage = last(basis.sides()).damage(team);
        List<DamageCurves.Part> parts = split.apply(damage);
        List<Ink> inks = Stream.concat(Stream.of(inkOf(team)), INKS.stream()).toList();
        int named = Math.min(parts.size(), inks.size());
        List<TimeChart.Series> series = new ArrayList<>();
        for (int place = 0; place < named; place++) {
            series.add(layer(
                    parts.get(place).name(), inks.get(place), parts.get(place).dps()));
        }
        if (named < parts.size()) {
            List<Curve> others =
                    parts.stream().skip(named).map(DamageCurves.Part::dps).toList();
            series.add(layer("others", Ink.FAINT, damage.total().withSumOf(others)));
        }
        if (basis.sides().size() > 1) {
            series.add(new TimeChart.Series(
                    "all in A",
                    Ink.TEXT,
                    Optional.of(overTheTurns(basis.sides().get(0).dps(team))),
                    Optional.empty(),
                    1));
        }
        return chartOf(titleOf(subject), "", series, true);
    }

    private List<DamageCurves.Part> byMove(DamageCurves damage) {
        return damage.byMove().stream()
                .map(part -> new DamageCurves.Part(titleOfSource(part.name()), part.dps()))
                .toList();
    }

    /** A source is known by its id alone, so it gets a title only where the fight's rows of that id agree on one. */
    private String titleOfSource(String id) {
        Matchup matchup = fightPlayer.replay().matchup();
        List<String> titles = matchup.setup().rules().uses().rows().stream()
                .filter(row -> row.id().equals(id) && matchup.rules().has(row))
                .map(matchup.rules()::titleOf)
                .distinct()
                .toList();
        return titles.size() == 1 ? titles.get(0) : Names.spoken(id);
    }

    private TimeChart lines(String title, List<TimeChart.Series> series) {
        return chartOf(title, "", series, false);
    }

    private TimeChart chartOf(String title, String unit, List<TimeChart.Series> series, boolean stacked) {
        double turn = isInTurns() ? fightPlayer.b().world().clock().secondsAt(1) : 0;
        return new TimeChart(
                title,
                unit,
                Clock.seconds(basis.from()),
                Clock.seconds(basis.until()),
                series,
                stacked,
                turn,
                OptionalDouble.empty());
    }

    private static TimeChart.Series series(
            String name, Ink ink, List<Curves> sides, Function<Curves, Samples> curve, double scale) {
        Optional<Samples> a = sides.size() > 1 ? Optional.of(curve.apply(sides.get(0))) : Optional.empty();
        return new TimeChart.Series(name, ink, a, Optional.of(curve.apply(last(sides))), scale);
    }

    private TimeChart.Series layer(String name, Ink ink, Curve curve) {
        return new TimeChart.Series(name, ink, Optional.empty(), Optional.of(overTheTurns(curve)), 1);
    }

    /** A turn's damage is known at its end, and is drawn over the turn in which it was done. */
    private Samples overTheTurns(Curve damage) {
        return isInTurns() ? damage.atTheirStarts() : damage;
    }

    private List<Curves> past() {
        return fightPlayer.fights().stream().map(Fight::curves).toList();
    }

    private static Ink inkOf(Team team) {
        return team == Team.BLUE ? Ink.BLUE : Ink.RED;
    }

    /** B's come last. */
    private static Curves last(List<Curves> sides) {
        return sides.get(sides.size() - 1);
    }
}
