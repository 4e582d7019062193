package org.tiltyard.ui.model.fight;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.lab.measures.DamageWindow;
import org.tiltyard.sim.time.Clock;

/** One side's DPS over match time: in all, by move and by kind of unit. All the curves share their times. */
public final class DamageCurves {
    /** @param name of a move or of a kind of unit */
    public record Part(String name, Curve dps) {}

    private final class Meter {
        private final DamageWindow window = new DamageWindow(seconds, clock);
        private final Curve curve;
        private double sum;

        Meter(Curve curve) {
            this.curve = curve;
        }

        void add(long now, double removed) {
            window.add(now, removed);
            sum += removed;
        }
    }

    private final double seconds;
    private final double secondsAUnit;
    private final Clock clock;
    private final Meter total;
    private final Map<String, Meter> byMove = new LinkedHashMap<>();
    private final Map<String, Meter> byUnit = new LinkedHashMap<>();

    private DamageCurves(double seconds, double secondsAUnit, Clock clock) {
        this.seconds = seconds;
        this.secondsAUnit = secondsAUnit;
        this.clock = clock;
        total = new Meter(new Curve());
    }

    /** @param seconds how long a stretch is averaged */
    static DamageCurves perSecond(double seconds, Clock clock) {
        return new DamageCurves(seconds, 1, clock);
    }

    /** The damage of each turn in place of DPS, for a fight whose ticks are turns. */
    static DamageCurves byTurn(Clock clock) {
        return new DamageCurves(clock.secondsAt(1), clock.secondsAt(1), clock);
    }

    public Curve total() {
        return total.curve;
    }

    /** The move that has done most comes first. */
    public List<Part> byMove() {
        return largestFirst(byMove);
    }

    /** The kind of unit that has done most comes first. */
    public List<Part> byUnit() {
        return largestFirst(byUnit);
    }

    void count(Blow blow, long now) {
        double removed = blow.removed();
        total.add(now, removed);
        if (removed > 0) {
            meter(byMove, blow.cause().name()).add(now, removed);
            meter(byUnit, blow.source().spec().title()).add(now, removed);
        }
    }

    void sample(long now) {
        Consumer<Meter> sample =
                meter -> meter.curve.add(Clock.seconds(now), meter.window.perSecondAt(now) * secondsAUnit);
        sample.accept(total);
        byMove.values().forEach(sample);
        byUnit.values().forEach(sample);
    }

    private Meter meter(Map<String, Meter> meters, String name) {
        return meters.computeIfAbsent(name, first -> new Meter(total.curve.withZeros()));
    }

    private static List<Part> largestFirst(Map<String, Meter> meters) {
        return meters.entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> -entry.getValue().sum))
                .map(entry -> new Part(entry.getKey(), entry.getValue().curve))
                .toList();
    }
}
