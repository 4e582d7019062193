package org.tiltyard.styles.action;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import org.tiltyard.combat.odds.BlowOdds;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.odds.Encounter;
import org.tiltyard.combat.odds.HitCount;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.FighterSpec;
import org.tiltyard.styles.action.fighter.RepeatedMove;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.MoveTimes;
import org.tiltyard.styles.action.moves.Stance;

/**
 * What follows from a move's numbers, for a fighter who has it and a foe of theirs. Rates are for plain hits, with no combo,
 * counter, surge or critical. Counts of hits come from a {@link RepeatedMove}, and so include all that the hits themselves earn.
 */
final class MoveHints {
    /** The value at which a count changes is found to a hundredth. */
    private static final double HUNDREDTHS = 100;

    /** Beyond this, one hit more or fewer is of no interest. */
    private static final int MOST_HITS_FOR_A_BREAKPOINT = 200;

    private final ValuePath path;
    private final Move move;
    private final Clock clock;
    private final Stance stance;
    private final double force;
    private final MoveTimes times;
    private final List<Hint> hints = new ArrayList<>();

    private MoveHints(ValuePath path, Move move, Clock clock, Optional<Fighter> maker) {
        this.path = path;
        this.move = move;
        this.clock = clock;
        stance = maker.map(Fighter::stance).orElse(Stance.NEUTRAL);
        force = move.force(stance, maker.map(Fighter::might).orElse(1.0));
        times = new MoveTimes().plan(move.row(), move.timeFactor(stance), 0, clock);
    }

    static List<Hint> of(ValuePath path, Hint.Viewpoint viewpoint) {
        Optional<Fighter> maker = viewpoint.units().stream()
                .filter(Fighter.class::isInstance)
                .map(Fighter.class::cast)
                .filter(fighter -> makes(fighter, path.id()))
                .min(Comparator.comparing(Fighter::team));
        MoveHints figures = new MoveHints(
                path, Move.of(path.id(), viewpoint.rules()), viewpoint.rules().clock(), maker);
        // A gunfight's tick is a whole turn, which says nothing of a move.
        if (viewpoint.units().stream().noneMatch(unit -> viewpoint.rules().actsInTurns(unit.spec()))) {
            figures.addTimes();
        }
        if (figures.move.isAttack()) {
            figures.addRates(maker);
            maker.ifPresent(fighter -> viewpoint
                    .enemyOf(fighter)
                    .ifPresent(foe -> figures.addAgainst(
                            foe,
                            RepeatedMove.of(
                                    (FighterSpec) viewpoint.rules().specLike(fighter.spec()),
                                    figures.move,
                                    fighter.stance()),
                            viewpoint.rules().specLike(foe.spec()))));
        }
        return figures.hints;
    }

    private static boolean makes(Fighter fighter, String id) {
        return fighter.spec().everyMove().anyMatch(each -> each.name().equals(id));
    }

    private void addTimes() {
        String inStance = move.timeFactor(stance) == 1 ? "" : " in the " + stance.id() + " stance";
        add("startup", ticks(0, times.activeFrom()) + inStance);
        add("active", ticks(times.activeFrom(), times.activeUntil()));
        add("recovery", ticks(times.activeUntil(), times.end()) + ", " + ticksBetween(0, times.end()) + " in all");
        add("chainPoint", "Chains on tick " + ticksBetween(0, times.chainPoint()));
    }

    private void addRates(Optional<Fighter> maker) {
        double damage = hit() * move.row().hits();
        String by = maker.map(fighter ->
                        " by " + fighter.spec().title() + (move.row().stanced() ? ", " + stance.id() + " stance" : ""))
                .orElse("");
        add(
                "damage",
                Numbers.rounded(damage / Clock.seconds(times.end()), 1) + " DPS" + by
                        + (isRuled(maker) ? ", before its damage rule" : ""));
        if (move.staminaCost(stance) > 0) {
            add("staminaCost", Numbers.rounded(damage / move.staminaCost(stance), 2) + " damage per stamina");
        }
    }

    private boolean isRuled(Optional<Fighter> maker) {
        Projectile projectile = move.projectile();
        return move.damageRule() != null
                || (projectile != null && projectile.damageRule() != null)
                || maker.filter(fighter -> fighter.damageRule() != null).isPresent();
    }

    private void addAgainst(Unit foe, RepeatedMove attack, UnitSpec target) {
        String name = foe.spec().title();
        BlowOdds blow = BlowOdds.of(Encounter.of(attack, target, clock), Effort.QUICK);
        if (blow.rule() != null) {
            add("damage", "On " + name + ": " + blow.inWords());
        }
        if (!foe.vitals().isEndless() && (hit() > 0 || blow.rule() != null)) {
            addCount(
                    "damage",
                    "fell " + name,
                    attack.damage(),
                    tried -> HitCount.toFell(Encounter.of(attack.withDamage(tried), target, clock), Effort.QUICK));
        }
        if (foe instanceof Fighter fighter) {
            if (fighter.poise().hasGauge()) {
                add(
                        "poiseDamage",
                        move.row().poiseDamage() * force > 0
                                ? HitCount.until(
                                                        Encounter.of(attack, target, clock),
                                                        Effort.QUICK,
                                                        MoveHints::isStaggered)
                                                .inWords()
                                        + " to stagger " + name
                                : "Without this, it never staggers " + name + ", who has poise");
            } else if (attack.staminaDamage() * force > 0) {
                addCount(
                        "staminaDamage",
                        "stagger " + name,
                        attack.staminaDamage(),
                        tried -> HitCount.until(
                                Encounter.of(attack.withStaminaDamage(tried), target, clock),
                                Effort.QUICK,
                                MoveHints::isStaggered));
            }
            addAdvantage(fighter);
        }
    }

    private static boolean isStaggered(Unit victim) {
        return ((Fighter) victim).poise().isStaggered();
    }

    /** Counted from the last hit. A guard has no stun of its own, so the one who blocks is free at once. */
    private void addAdvantage(Fighter foe) {
        long lastHit = clock.ticksTo(times.partStart(times.parts() - 1));
        long busy = clock.ticksTo(times.end()) - lastHit;
        long reel = clock.ticksTo(clock.duration(foe.numbers().hurt().reel()));
        String onGuard = move.row().unblockable() ? "" : ", " + signed(-busy) + " on guard";
        add("recovery", signed(reel - busy) + (Math.abs(reel - busy) == 1 ? " tick" : " ticks") + " on hit" + onGuard);
    }

    private void addCount(String field, String deed, double value, DoubleFunction<HitCount> countAt) {
        HitCount count = countAt.apply(value);
        int hits = count.fixed().orElse(Integer.MAX_VALUE);
        DoubleToIntFunction hitsAt = tried -> countAt.apply(tried).fixed().orElse(Integer.MAX_VALUE);
        add(
                field,
                count.inWords() + " to " + deed
                        + (hits <= MOST_HITS_FOR_A_BREAKPOINT ? nearestBreakpoint(value, hits, hitsAt) : ""));
    }

    /** The nearest value of the field at which the count changes, if there is one from 0 to twice the value. */
    private static String nearestBreakpoint(double value, int hits, DoubleToIntFunction hitsAt) {
        double moreBelow = leastValue(0, value, tried -> hitsAt.applyAsInt(tried) <= hits);
        double fewerFrom = leastValue(value, 2 * value + 1, tried -> hitsAt.applyAsInt(tried) < hits);
        int fewer = hitsAt.applyAsInt(fewerFrom);
        if (fewer < hits && (moreBelow == 0 || fewerFrom - value <= value - moreBelow)) {
            return "; " + fewer + " at " + Numbers.rounded(fewerFrom, 2) + " or more";
        }
        int more = hitsAt.applyAsInt(moreBelow - 1 / HUNDREDTHS);
        return moreBelow == 0 || more > Effort.QUICK.mostBlows()
                ? ""
                : "; " + more + " if under " + Numbers.rounded(moreBelow, 2);
    }

    /** By bisection. It gives the upper end where no value is enough. */
    private static double leastValue(double from, double to, DoublePredicate enough) {
        long low = (long) Math.floor(from * HUNDREDTHS);
        long high = (long) Math.ceil(to * HUNDREDTHS);
        while (low < high) {
            long middle = (low + high) / 2;
            if (enough.test(middle / HUNDREDTHS)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low / HUNDREDTHS;
    }

    private double hit() {
        return move.row().damage() * force + shotDamage();
    }

    private double shotDamage() {
        Projectile projectile = move.projectile();
        return projectile == null ? 0 : projectile.row().damage();
    }

    private String ticks(long from, long until) {
        return Numbers.counted(ticksBetween(from, until), "tick");
    }

    private long ticksBetween(long from, long until) {
        return clock.ticksTo(until) - clock.ticksTo(from);
    }

    private static String signed(long ticks) {
        return (ticks < 0 ? "−" : "+") + Math.abs(ticks);
    }

    private void add(String field, String text) {
        hints.add(new Hint(path.child(field), text));
    }
}
