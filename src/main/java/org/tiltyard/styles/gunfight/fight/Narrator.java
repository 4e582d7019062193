package org.tiltyard.styles.gunfight.fight;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Events;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.ModifierSum;
import org.tiltyard.styles.gunfight.fighter.Plan;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.rows.BrawlTable;
import org.tiltyard.styles.gunfight.rows.NarrationRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.state.Modifier;
import org.tiltyard.styles.gunfight.tables.BrawlSpec;
import org.tiltyard.styles.gunfight.tables.Wound;
import org.tiltyard.styles.gunfight.terms.Occasion;

/** Writes the log, and tells each line as an event. While nobody reads events, as in a batch, it does nothing. */
final class Narrator {
    /** The dice of a line. */
    private record Thrown(
            @Nullable Integer roll,
            @Nullable Integer modified,
            @Nullable Integer target,
            List<Modifier> terms) {
        static final Thrown NOTHING = new Thrown(null, null, null, List.of());

        static Thrown plain(int roll) {
            return new Thrown(roll, null, null, List.of());
        }

        /** A bonus to the chance comes off the roll, which leaves the base as the number to be at or under. */
        static Thrown under(int base, int roll, ModifierSum chance) {
            return new Thrown(roll, roll - (chance.total() - base), base, chance.terms());
        }
    }

    private final Events events;
    private final List<LogEntry> entries = new ArrayList<>();
    private final BitSet fallen = new BitSet();

    Narrator(Events events) {
        this.events = events;
    }

    boolean isHeard() {
        return events.areRead();
    }

    List<LogEntry> entries() {
        return Collections.unmodifiableList(entries);
    }

    void arrival(Gunfighter fighter) {
        if (isHeard()) {
            write(
                    Occasion.ARRIVAL,
                    fighter,
                    fighter,
                    Thrown.NOTHING,
                    StringUtils.capitalize(fighter.attributes().summary()),
                    "");
        }
    }

    void speedCheck(Gunfighter fighter, int roll, ModifierSum chance) {
        if (isHeard()) {
            boolean passed = roll <= chance.total();
            int base =
                    fighter.rules().checks().targetNumber(fighter.attributes().speed(), 0);
            write(
                    passed ? Occasion.READY : Occasion.SURPRISED,
                    fighter,
                    fighter,
                    Thrown.under(base, roll, chance),
                    passed ? "Passes the speed check" : "Surprised",
                    "");
        }
    }

    void move(Gunfighter mover, int orderRoll) {
        if (isHeard()) {
            Plan plan = mover.plan();
            write(
                    Occasion.MOVE,
                    mover,
                    plan.target,
                    Thrown.plain(orderRoll),
                    Names.spoken(plan.pace.verb()) + (plan.away ? " away" : " closer"),
                    plan.pace.verb() + (plan.away ? " away from" : " toward"));
        }
    }

    void readied(Gunfighter fighter, Occasion occasion) {
        if (isHeard()) {
            String gun = requireNonNull(fighter.loadout().inHand()).summary();
            String result = switch (occasion) {
                case AIM -> "Aims, +" + fighter.aim();
                case RELOAD -> "Reloads: " + gun;
                case CLEAR -> "Clears the jam";
                default -> "Draws: " + gun;
            };
            write(
                    occasion,
                    fighter,
                    occasion == Occasion.AIM ? fighter.plan().target : fighter,
                    Thrown.NOTHING,
                    result,
                    "");
        }
    }

    void holdsFire(Gunfighter shooter, boolean outOfRange) {
        if (isHeard()) {
            Gunfighter target = shooter.plan().target;
            String reason = target.isDefeated() ? "target down" : outOfRange ? "out of range" : "wall in the way";
            write(Occasion.HOLD_FIRE, shooter, target, Thrown.NOTHING, "Holds fire: " + reason, reason);
        }
    }

    void opensFire(Gunfighter shooter, int score) {
        if (isHeard()) {
            Plan plan = shooter.plan();
            String grip =
                    plan.grip == Grip.USUAL ? "" : ", " + Names.of(plan.grip).replace('-', ' ');
            write(
                    Occasion.FIRE,
                    shooter,
                    plan.target,
                    Thrown.NOTHING,
                    "Fires, on a score of " + score + grip,
                    Numbers.counted(shooter.movement().squaresTo(plan.target), "square"));
        }
    }

    void shot(Gunfighter shooter, Gun gun, Occasion outcome, int roll, ModifierSum chance) {
        if (isHeard()) {
            Thrown dice = Thrown.under(shooter.attributes().hitBase(gun.row(), shooter.rules()), roll, chance);
            write(
                    outcome,
                    shooter,
                    shooter.plan().target,
                    dice,
                    Names.spoken(outcome.name()) + ", at " + chance.total() + "%",
                    "",
                    gun.title());
        }
    }

    void spread(Gunfighter shooter, int face, int wounds) {
        if (isHeard()) {
            String count = Numbers.counted(wounds, "wound");
            write(Occasion.SPREAD, shooter, shooter.plan().target, Thrown.plain(face), "Spread: " + count, count);
        }
    }

    void wound(Gunfighter attacker, Gunfighter victim, Wound wound, int placeRoll, int severityRoll) {
        if (isHeard()) {
            write(
                    Occasion.PLACE,
                    attacker,
                    victim,
                    Thrown.plain(placeRoll),
                    "Place: " + wound.part().spoken(),
                    wound.part().spoken());
            write(
                    Occasion.WOUND,
                    attacker,
                    victim,
                    Thrown.plain(severityRoll),
                    "Severity: " + Names.of(wound.severity()),
                    wound.name());
        }
    }

    void defends(Gunfighter brawler, Gunfighter opponent) {
        if (isHeard()) {
            write(Occasion.DEFEND, brawler, opponent, Thrown.NOTHING, "Defends", "");
        }
    }

    void brawled(
            Gunfighter brawler,
            Gunfighter opponent,
            BrawlSpec brawlSpec,
            int roll,
            ModifierSum modifiers,
            int damage,
            boolean cuts) {
        if (isHeard()) {
            int total = roll + modifiers.total();
            BrawlTable.Result result = brawlSpec.resultOf(total);
            String name = cuts && damage > 0 ? "cut" : result.name();
            String harm = damage > 0 && !cuts ? ", " + damage + " damage" + defenceOf(opponent, damage) : "";
            String own = result.ownDamage() > 0 ? ", " + result.ownDamage() + " to self" : "";
            write(
                    damage > 0 ? Occasion.BLOW : Occasion.NO_BLOW,
                    brawler,
                    opponent,
                    new Thrown(roll, total, brawlSpec.lowestLanding(), modifiers.terms()),
                    StringUtils.capitalize(name) + harm + own,
                    name);
        }
    }

    /** Tells of a defeat, once. */
    void fallOf(Gunfighter fighter) {
        if (isHeard() && fighter.isDefeated() && !fallen.get(fighter.index())) {
            fallen.set(fighter.index());
            Occasion end = fighter.injuries().areMortal() ? Occasion.DEAD : Occasion.UNCONSCIOUS;
            write(end, fighter, fighter, Thrown.NOTHING, Names.spoken(end.name()), "");
        }
    }

    void refused(Gunfighter fighter, String reason) {
        if (isHeard()) {
            write(Occasion.REFUSED, fighter, fighter, Thrown.NOTHING, "Refused: " + reason, reason);
        }
    }

    private void write(
            Occasion occasion, Gunfighter fighter, Gunfighter target, Thrown dice, String result, String what) {
        Gun gun = fighter.loadout().inHand();
        write(occasion, fighter, target, dice, result, what, gun == null ? "fist" : gun.title());
    }

    private void write(
            Occasion occasion,
            Gunfighter fighter,
            Gunfighter target,
            Thrown dice,
            String result,
            String what,
            String weapon) {
        List<String> lines = fighter.tables().linesFor(occasion);
        // Not a die, so that words can be edited, or left unread, without changing the fight.
        long pick =
                Checksum.mix(Checksum.mix(fighter.luck(), fighter.world().tick()), requireNonNullElse(dice.roll(), 0));
        String narration = lines.isEmpty()
                ? ""
                : NarrationRow.fill(
                        lines.get(Math.floorMod(pick, lines.size())), fighter.title(), target.title(), weapon, what);
        LogEntry entry = new LogEntry(
                fighter.world().tick(),
                occasion,
                fighter,
                target,
                dice.roll(),
                dice.modified(),
                dice.target(),
                result,
                narration,
                dice.terms());
        entries.add(entry);
        events.tell(typeOf(occasion), fighter, target, entry.summary(), 0);
    }

    private static String defenceOf(Gunfighter victim, int damage) {
        return victim.brawlState().isDefending()
                ? ", "
                        + victim.brawlState()
                                .wouldLetThrough(damage, victim.rules().brawl().defendedShare())
                        + " through the defence"
                : "";
    }

    /** The core tells of the hit itself, once its wound has landed. */
    private static EventType typeOf(Occasion occasion) {
        return switch (occasion) {
            case MISS, NO_BLOW -> EventType.MISS;
            case HIT -> EventType.quiet("on-target");

            default -> EventType.quiet(Names.of(occasion));
        };
    }
}
