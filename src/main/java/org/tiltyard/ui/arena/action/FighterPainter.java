package org.tiltyard.ui.arena.action;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.ui.arena.Figure;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Signs;
import org.tiltyard.ui.arena.Spot;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.arena.art.Build;
import org.tiltyard.ui.arena.art.Crest;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Wardrobe.Wish;
import org.tiltyard.ui.arena.bands.Header;
import org.tiltyard.ui.arena.labels.Labels;
import org.tiltyard.ui.widgets.Palette;

/** Action fighters, posed by the move that each is in. */
public final class FighterPainter implements StylePainter {
    private static final double SHAKE_DECAY = 9;
    private static final double RING_SECONDS = 0.45;
    /** A blade's length, in radii of its bearer. */
    private static final double BLADE = 2.1;
    /** A pose's distances are those of a body of this radius. */
    private static final double POSED_RADIUS = 0.4;

    private static final Color WARNING = Color.web("#ff6b6b");

    @Override
    public boolean paints(Unit unit) {
        return unit instanceof Fighter;
    }

    @Override
    public boolean leadsCamera(Unit unit) {
        return true;
    }

    @Override
    public Wish wishOf(Unit unit) {
        return switch (((Fighter) unit).numbers().look()) {
            case SWORDSMAN -> new Wish(Build.PERSON, Crest.PLUMED_HELM);
            case HOODED -> new Wish(Build.PERSON, Crest.HOOD);
            case CAPTAIN -> new Wish(Build.PERSON, Crest.HORNED_HELM);
            case THROWER -> new Wish(Build.PERSON, Crest.BANDANA);
            case CASTER -> new Wish(Build.PERSON, Crest.POINTED_HAT);
            case WOLF -> new Wish(Build.WOLF, Crest.BARE);
            case DUMMY -> new Wish(Build.DUMMY, Crest.BARE);
        };
    }

    @Override
    public void under(Shown shown, Unit unit) {
        Fighter fighter = (Fighter) unit;
        if (!fighter.isStanding()) {
            Lying lying = Lying.after(
                    shown.seconds() - Clock.seconds(fighter.fellAt()),
                    fighter.numbers().fall());
            new Figure(shown, fighter).faded(lying.opacity()).paintFallen(lying.sunk());
            return;
        }
        Overlays.paint(shown, fighter);
        Move move = fighter.swing().move();
        if (move != null && shown.isDetailed(unit)) {
            Trails.ground(shown, fighter, move);
        }
        Trails.air(shown, fighter);
        if (fighter.gauges().isSurging() || fighter.isRaging()) {
            Body body = fighter.body();
            shown.pen()
                    .disc(
                            body.x(),
                            body.y(),
                            body.radius() * (1.7 + 0.1 * Math.sin(10 * shown.seconds())),
                            Palette.faded(fighter.isRaging() ? Palette.DANGER : Palette.GOLD, 0.28));
        }
    }

    @Override
    public void body(Shown shown, Unit unit) {
        Fighter fighter = (Fighter) unit;
        Pose pose = Pose.of(fighter);
        Figure figure = new Figure(shown, fighter)
                .leaning(pose.lean() / POSED_RADIUS)
                .stretched(pose.size())
                .swaying(fighter.poise().isStaggered() ? 0.5 * pose.twist() : 0)
                .faded(fighter.swing().isEvading() ? 0.5 : 1);
        Move move = fighter.swing().move();
        if (move != null && move.isAttack() && fighter.swing().isWindingUp()) {
            double share = Pose.share(
                    fighter.now(),
                    fighter.swing().times().start(),
                    fighter.swing().times().activeFrom());
            Signs.windUp(shown, fighter, share, move.row().piercing() ? Palette.DANGER : Palette.GOLD);
        }
        double length = BLADE * (0.55 + 0.45 * pose.extent());
        figure.paint(
                weaponOf(fighter),
                pose.blade(),
                0.35 + pose.hand() / POSED_RADIUS / 2,
                fighter.numbers().look() == FighterRow.Look.THROWER ? 0.6 * length : length);
    }

    @Override
    public void over(Shown shown, Unit unit) {
        Fighter fighter = (Fighter) unit;
        if (fighter.isGuarding()) {
            Signs.guard(shown, fighter, Math.toRadians(fighter.numbers().guard().arc()));
        }
        if (fighter.poise().isStaggered()) {
            Signs.stagger(shown, fighter);
        }
        if (shown.isDetailed(unit)
                && shown.pen().sees(unit.body().x(), unit.body().y(), 0)) {
            words(shown, fighter);
        }
    }

    @Override
    public List<Labels.Bar> barsOf(Unit unit) {
        Fighter fighter = (Fighter) unit;
        List<Labels.Bar> bars = new ArrayList<>();
        if (fighter.stamina().share() < 1 || (fighter.canBeHurt() && Fighter.fights(fighter))) {
            bars.add(new Labels.Bar(fighter.stamina().share(), Palette.STAMINA));
        }
        if (fighter.poise().hasGauge()) {
            bars.add(new Labels.Bar(
                    fighter.poise().level() / fighter.numbers().poise().capacity(), Palette.GOLD));
        }
        return bars;
    }

    @Override
    public void event(Shown shown, Event event, double age) {
        if (event.type().equals(ActionEvents.STAMINA_RECOVERY) && age < RING_SECONDS) {
            Body body = event.source().body();
            double progress = age / RING_SECONDS;
            shown.pen()
                    .ring(
                            body.x(),
                            body.y(),
                            body.radius() + 0.7 * progress,
                            Palette.faded(Palette.STAMINA, 1 - progress),
                            3);
        }
    }

    @Override
    public void foreground(Shown shown) {
        Hud.of(shown).ifPresent(Hud::paint);
    }

    @Override
    public List<Header.Gauge> gauges(Shown shown) {
        return Hud.of(shown).map(Hud::gauges).orElse(List.of());
    }

    @Override
    public String status(Shown shown) {
        return Hud.of(shown).map(Hud::status).orElse("");
    }

    @Override
    public double shake(Shown shown) {
        return shown.recent().stream()
                .filter(event -> event.type().equals(ActionEvents.STRONG_BLOW))
                .mapToDouble(event -> event.amount() * Math.exp(-SHAKE_DECAY * shown.ageOf(event)))
                .max()
                .orElse(0);
    }

    static double facingOf(Body body) {
        return Math.atan2(body.facingY(), body.facingX());
    }

    private static @Nullable Prop weaponOf(Fighter fighter) {
        if (!fighter.scabbard().isDrawn() && fighter.isFree()) {
            return null;
        }
        return switch (fighter.numbers().look()) {
            case SWORDSMAN, HOODED, THROWER, CAPTAIN -> Prop.SWORD;
            case CASTER -> Prop.STAFF;
            case WOLF, DUMMY -> null;
        };
    }

    private static void words(Shown shown, Fighter fighter) {
        Spot spot = shown.spotOf(fighter);
        String warning = warningOf(fighter);
        if (!warning.isEmpty()) {
            shown.labels()
                    .word(
                            List.of(fighter, warning),
                            warning,
                            spot.x(),
                            spot.top() - 22,
                            warning.equals("BREAK") ? Palette.GOLD : WARNING,
                            1);
        }
        if (shown.options().thoughts().get() && !fighter.driver().thought().isEmpty()) {
            shown.labels().word(fighter, fighter.driver().thought(), spot.x(), spot.bottom() + 24, Color.WHITE, 0.85);
        }
    }

    private static String warningOf(Fighter fighter) {
        if (fighter.poise().isStaggered()) {
            return fighter.poise().isFinishable() ? "FINISH" : "BREAK";
        }
        Move move = fighter.swing().move();
        if (move != null && move.row().warns() && fighter.swing().isWindingUp() && !fighter.isPlayed()) {
            return " ! ";
        }
        return fighter.isRaging() ? "RAGING" : "";
    }
}
