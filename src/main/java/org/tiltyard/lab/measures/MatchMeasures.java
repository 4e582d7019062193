package org.tiltyard.lab.measures;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.mutable.MutableDouble;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.StyleMeasures;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.time.Clock;

/** Watches one match for the measures beyond its winner and length. */
public final class MatchMeasures {
    /**
     * @param measures only those that apply: a match without a surge has no time to its first
     * @param damageByMove keyed by side and attack, such as "blue: heavy"
     * @param waves one for each wave that started
     */
    public record Details(
            Map<Measure, Double> measures,
            Map<String, Double> damageByMove,
            Map<String, Double> damageByUnit,
            List<WaveCosts.Cost> waves) {}

    private final Match match;
    private final Side blue;
    private final Side red;
    private final StyleMeasures[] ofStyles;
    private final WaveCosts waveCosts;

    public MatchMeasures(Match match) {
        this.match = match;
        blue = new Side(match, Team.BLUE);
        red = new Side(match, Team.RED);
        waveCosts = new WaveCosts(match);
        ofStyles = Tables.STYLES.stream()
                .flatMap(style -> style.measures(match.world()).stream())
                .toArray(StyleMeasures[]::new);
        match.world().events().onHit(blow -> (blow.source().team() == Team.BLUE ? blue : red).count(blow));
        match.world().events().onMiss(blow -> (blow.source().team() == Team.BLUE ? blue : red).sustained.count(blow));
        match.world().events().onEvent(blue.sustained::hear);
        match.world().events().onEvent(red.sustained::hear);
    }

    public void watchTick() {
        blue.lockdowns.watchTick();
        red.lockdowns.watchTick();
        for (StyleMeasures measures : ofStyles) {
            measures.watchTick();
        }
    }

    public Details details() {
        Map<String, Double> fromStyles = new HashMap<>();
        Stream.of(ofStyles).map(StyleMeasures::values).forEach(fromStyles::putAll);
        Map<Measure, Double> measures = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            double value = valueOf(measure, fromStyles);
            if (!Double.isNaN(value)) {
                measures.put(measure, value);
            }
        }
        return new Details(
                new PackedFigures<>(measures),
                new PackedFigures<>(damageByMove()),
                new PackedFigures<>(damageByUnit()),
                waveCosts.soFar());
    }

    /** NaN where it does not apply. There is no default, so that a new measure does not compile until it is scored. */
    private double valueOf(Measure measure, Map<String, Double> fromStyles) {
        Clock clock = match.world().clock();
        return switch (measure) {
            // The outcome holds these two itself.
            case WIN_RATE, SECONDS -> Double.NaN;
            case HEALTH_LEFT -> healthShare(match, Team.BLUE);
            case RED_HEALTH_LEFT -> healthShare(match, Team.RED);
            case BURST_DPS -> blue.burst;
            case RED_BURST_DPS -> red.burst;
            case SUSTAINED_DPS -> blue.sustained.perSecond();
            case RED_SUSTAINED_DPS -> red.sustained.perSecond();
            case LONGEST_LOCKDOWN -> clock.secondsAt(blue.lockdowns.longest().ticks());
            case RED_LONGEST_LOCKDOWN -> clock.secondsAt(red.lockdowns.longest().ticks());
            case WAVE_REACHED -> match.setup().waves().count() > 0 ? match.wave() : Double.NaN;
            case LIVES_LEFT -> match.setup().waves().hasLives() ? match.livesLeft() : Double.NaN;
            case TIME_WINDED, TIME_STAGGERED, WASTED_GAUGE, FIRST_SURGE ->
                fromStyles.getOrDefault(Names.of(measure), Double.NaN);
        };
    }

    /** The health that a side has left, as a share of the full health of all its units that can be hurt. */
    public static double healthShare(Match match, Team team) {
        double left = 0;
        double most = 0;
        for (Unit unit : match.units()) {
            if (unit.team() == team && unit.canBeHurt()) {
                left += unit.vitals().health();
                most += unit.vitals().maxHealth();
            }
        }
        return most > 0 ? left / most : 0;
    }

    private Map<String, Double> damageByMove() {
        Map<String, Double> damage = new HashMap<>();
        for (Side side : List.of(blue, red)) {
            side.byMove.forEach((move, sum) -> damage.put(label(side.team, move), sum.doubleValue()));
        }
        return damage;
    }

    private Map<String, Double> damageByUnit() {
        Map<String, Double> damage = new HashMap<>();
        match.units()
                .forEach(
                        unit -> damage.merge(label(unit.team(), unit.spec().title()), unit.damageDealt(), Double::sum));
        return damage;
    }

    /** Interned, since the kept outcomes of a batch all have the same few. */
    private static String label(Team team, String name) {
        return ((team == Team.BLUE ? "blue: " : "red: ") + name).intern();
    }

    private static final class Side {
        private final World world;
        private final Team team;
        private final DamageWindow window;
        private final Map<String, MutableDouble> byMove = new HashMap<>();
        private final Lockdowns lockdowns;
        private final SustainedDamage sustained;
        private double burst;

        Side(Match match, Team team) {
            this.team = team;
            world = match.world();
            window = new DamageWindow(DamageWindow.USUAL_SECONDS, world.clock());
            lockdowns = new Lockdowns(match, team);
            sustained = new SustainedDamage(match, team);
        }

        void count(Blow blow) {
            double removed = blow.removed();
            sustained.count(blow);
            window.add(world.now(), removed);
            burst = Math.max(burst, window.perSecondAt(world.now()));
            byMove.computeIfAbsent(blow.cause().name(), name -> new MutableDouble())
                    .add(blow.dealt());
        }
    }
}
