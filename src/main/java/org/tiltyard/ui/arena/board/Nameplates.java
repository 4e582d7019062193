package org.tiltyard.ui.arena.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.stats.Vitals;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.arena.EffectPainter;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Spot;
import org.tiltyard.ui.arena.labels.Labels;
import org.tiltyard.ui.model.fight.Fight;
import org.tiltyard.ui.widgets.Palette;

/** Decides who has bars and a name. In a small fight all do. In a larger one, buildings, marked units and the hurt do. */
final class Nameplates {
    private static final int SMALL_FIGHT = 12;
    /** In a crowd, where names do not step aside from figures, more than this would hide the fight. */
    private static final int MOST_HURT_NAMED = 4;

    private Nameplates() {}

    /** @param pointedAt the index of the unit under the mouse */
    static void add(Shown shown, List<Unit> inView, int pointedAt) {
        List<Unit> units =
                inView.stream().filter(unit -> !unit.body().isUnderground()).toList();
        boolean small = units.size() <= SMALL_FIGHT;
        Predicate<Unit> singledOut = unit -> shown.isSelected(unit) || unit.index() == pointedAt;
        for (Unit unit : units) {
            if (!shown.isCrowded()) {
                Spot spot = shown.spotOf(unit);
                shown.labels().keepClear(spot.x(), spot.y(), 0.8 * spot.radius());
            }
            if (small || singledOut.test(unit) || isLandmark(shown.fight(), unit) || isHurt(unit)) {
                bars(shown, unit, small);
            }
        }
        for (Unit unit : named(shown.fight(), units, singledOut)) {
            Spot spot = shown.spotOf(unit);
            boolean marked = isMarked(shown.fight(), unit);
            shown.labels()
                    .name(
                            (marked ? "★ " : "") + unit.spec().title(),
                            spot.box(),
                            marked ? Palette.GOLD : Palette.of(unit.team()).interpolate(Color.WHITE, 0.65),
                            unit.index() == pointedAt || isLandmark(shown.fight(), unit));
        }
        units.stream()
                .filter(unit -> !unit.effects().isEmpty()
                        && (small || singledOut.test(unit) || isLandmark(shown.fight(), unit)))
                .forEach(unit -> EffectPainter.label(shown, unit));
    }

    /** Those who matter most come first, and so have first pick of the room. */
    static List<Unit> named(Fight fight, List<Unit> units, Predicate<Unit> singledOut) {
        Stream<Unit> others = units.size() <= SMALL_FIGHT
                ? units.stream().sorted(Comparator.comparingInt(Unit::index))
                : units.stream()
                        .filter(Nameplates::isHurt)
                        .sorted(Comparator.comparingDouble(unit -> unit.vitals().healthShare()))
                        .limit(Shown.isCrowded(fight) ? MOST_HURT_NAMED : units.size());
        return Stream.concat(units.stream().filter(singledOut.or(unit -> isLandmark(fight, unit))), others)
                .distinct()
                .toList();
    }

    private static void bars(Shown shown, Unit unit, boolean stepsAside) {
        Spot spot = shown.spotOf(unit);

        Vitals vitals = unit.vitals();
        List<Labels.Bar> bars = new ArrayList<>();
        if (unit.canBeHurt() && !vitals.isEndless()) {
            bars.add(new Labels.Bar(vitals.healthShare(), Palette.of(unit.team())));
        }
        if (vitals.shield() > 0) {
            bars.add(new Labels.Bar(vitals.shield() / vitals.maxShield(), Color.WHITE));
        }
        if (shown.isDetailed(unit)) {
            bars.addAll(shown.roster().painterOf(unit).barsOf(unit));
        }
        if (!bars.isEmpty()) {
            shown.labels()
                    .bars(
                            unit,
                            spot.x(),
                            spot.top() - 2,
                            Geometry.clamp(1.8 * spot.radius(), 10, 64),
                            bars,
                            stepsAside);
        }
    }

    private static boolean isHurt(Unit unit) {
        return unit.vitals().healthShare() < 1;
    }

    private static boolean isLandmark(Fight fight, Unit unit) {
        return unit.body().isBuilding() || isMarked(fight, unit);
    }

    private static boolean isMarked(Fight fight, Unit unit) {
        return fight.match().entrantOf(unit).filter(Setup.Entrant::marked).isPresent();
    }
}
