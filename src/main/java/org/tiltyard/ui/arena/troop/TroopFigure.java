package org.tiltyard.ui.arena.troop;

import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.styles.troop.unit.TroopEvents;
import org.tiltyard.ui.arena.Figure;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Signs;
import org.tiltyard.ui.arena.art.Build;
import org.tiltyard.ui.arena.art.Crest;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Wardrobe.Wish;
import org.tiltyard.ui.widgets.Palette;

/** A troop's figure and weapon, and the signs that it is winding up, deploying, asleep or enchanted. */
final class TroopFigure {
    static final double STRIKE_SECONDS = 0.25;

    private TroopFigure() {}

    /** The weapon suggests a crest, so that an archer looks like one even in a crowd, where weapons are left out. */
    static Wish wishOf(Troop troop) {
        TroopRow.Look weapon = weaponOf(troop);
        if (troop.body().isBuilding()) {
            return new Wish(
                    Build.TOWER,
                    switch (weapon) {
                        case BOW -> Crest.SPIRE;
                        case STAFF -> Crest.CRYSTAL;
                        case BARREL -> troop.numbers().crownTower() ? Crest.TURRETS : Crest.BATTLEMENTS;
                        case BLADE, LANCE, AXE, FANGS, NONE -> null;
                    });
        }
        if (troop.body().flies()) {
            return new Wish(Build.FLYER, null);
        }
        return switch (weapon) {
            case BLADE -> new Wish(Build.PERSON, Crest.PLUMED_HELM);
            case LANCE -> new Wish(Build.PERSON, Crest.GREAT_HELM);
            case AXE -> new Wish(Build.PERSON, Crest.HORNED_HELM);
            case BOW -> new Wish(Build.PERSON, Crest.FEATHERED_CAP);
            case STAFF -> new Wish(Build.PERSON, Crest.POINTED_HAT);
            case FANGS -> new Wish(Build.BLOB, null);
            case BARREL, NONE -> new Wish(Build.PERSON, null);
        };
    }

    static void paint(Shown shown, Troop troop) {
        if (troop.body().isUnderground()) {
            return;
        }
        boolean waiting = troop.readiness().isDeploying() || troop.readiness().isAsleep();
        double woundUp = troop.isEngaged() ? troop.windUpShare() : 0;
        double strikeLeft = shown.latestBy(troop, TroopEvents.ATTACK, STRIKE_SECONDS)
                .map(event -> 1 - shown.ageOf(event) / STRIKE_SECONDS)
                .orElse(0.0);
        Figure figure = new Figure(shown, troop)
                .attacking(woundUp, troop.numbers().isRanged() ? 0 : strikeLeft)
                .faded(troop.status().isHidden() ? 0.4 : waiting ? 0.75 : 1);
        if (!shown.isDetailed(troop)) {
            figure.paint();
            return;
        }
        rings(shown, troop, woundUp);
        double depth = AbilityMarks.depthOf(troop);
        figure.stretched(1 - 0.6 * depth);
        if (depth > 0 || waiting || holdsNoWeapon(troop)) {
            figure.paint();
        } else {
            paintArmed(figure, troop, woundUp, strikeLeft);
        }
        if (troop.vitals().shield() > 0) {
            Signs.shield(shown, troop, 0.5);
        }
    }

    /** A blade is drawn back and swung, a lance is thrust, and what shoots kicks back. */
    private static void paintArmed(Figure figure, Troop troop, double woundUp, double strikeLeft) {
        double swing = 0.4 + 1.2 * woundUp - 1.4 * strikeLeft;
        double hand = troop.body().isBuilding() ? 0.2 : 0.6;
        double size = troop.body().isBuilding() ? 0.6 : 1;
        switch (weaponOf(troop)) {
            case BLADE -> figure.paint(Prop.SWORD, swing, hand, 1.6 * size);
            case AXE -> figure.paint(Prop.AXE, swing, hand, 1.5 * size);
            case LANCE -> figure.paint(Prop.LANCE, 0, hand - 0.6 * woundUp + 0.8 * strikeLeft, 2 * size);
            case BOW -> figure.paint(Prop.BOW, 0, hand - 0.2 * strikeLeft, 1.4 * size);
            case STAFF -> figure.paint(Prop.STAFF, 0.5 * woundUp - 0.4, hand, 1.3 * size);
            case BARREL -> figure.paint(Prop.BARREL, 0, 0.2 - 0.35 * strikeLeft, 1.3 * size);
            case FANGS, NONE -> figure.paint();
        }
    }

    /** A blade is the default look, and would mislead on a troop that strikes from afar, as a linked archer does. */
    private static TroopRow.Look weaponOf(Troop troop) {
        TroopRow row = troop.numbers();
        return row.look() == TroopRow.Look.BLADE
                        && row.isRanged()
                        && !troop.body().isBuilding()
                ? TroopRow.Look.BOW
                : row.look();
    }

    /** A blade is the default look, and no building has a hand for one. */
    private static boolean holdsNoWeapon(Troop troop) {
        return troop.body().isBuilding() && troop.numbers().look() == TroopRow.Look.BLADE;
    }

    private static void rings(Shown shown, Troop troop, double woundUp) {
        Body body = troop.body();
        if (troop.readiness().isDeploying() && troop.numbers().deployTime() > 0) {
            double left = Math.min(
                    1,
                    Clock.seconds(troop.readiness().deployTimeLeft())
                            / troop.numbers().deployTime());
            shown.pen()
                    .curve(
                            body.x(),
                            body.y(),
                            1.25 * body.radius(),
                            -Math.PI / 2,
                            2 * Math.PI * left,
                            shown.palette().faint(),
                            2);
        } else if (woundUp > 0) {
            Signs.windUp(shown, troop, woundUp, Palette.GOLD);
        }
        if (troop.allyBuff().isActive()) {
            shown.pen()
                    .disc(
                            body.x(),
                            body.y(),
                            (1.3 + 0.06 * (troop.allyBuff().attacks() % 4)) * body.radius(),
                            Palette.faded(Palette.SPECIAL, 0.45));
        }
    }
}
