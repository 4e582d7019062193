package org.tiltyard.styles.action.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.Condition;
import org.tiltyard.styles.action.rows.FighterRow;

/** Makes an ordinary bot's row from a fighter's moves, to play a fighter that has no bot, brain or script. */
public final class GeneralBot {
    public static final String ID = "general";

    /** How often it thinks of a heavy attack or a special, where it has a light attack too. */
    private static final double MIXES_IN = 0.3;

    /** It trusts this share of a lunge or of a shot's flight, since its target may move meanwhile. */
    private static final double TRUSTED = 0.8;

    /** A gap this small counts as touching, in meters. From any wider one, a move with no reach would miss for ever. */
    private static final double TOUCHING = Geometry.HAIR;

    /** A careful bot starts nothing when a blow is this many seconds away. */
    private static final double WARY = 0.45;

    /** Nor does it run at a target that is winding up within this many meters. */
    private static final double WARY_WITHIN = 5;

    private final FighterRow fighter;
    private final Moveset moves;
    private final GeneralSkill skill;
    private final List<BotRow.Rule> rules = new ArrayList<>();

    private GeneralBot(FighterRow fighter, Moveset moves, GeneralSkill skill) {
        this.fighter = fighter;
        this.moves = moves;
        this.skill = skill;
    }

    /** At the skill that the fighter's row gives. */
    public static BotRow rowFor(FighterRow fighter, Moveset moves) {
        return rowFor(fighter, moves, fighter.skill());
    }

    public static BotRow rowFor(FighterRow fighter, Moveset moves, Skill level) {
        GeneralSkill skill = GeneralSkill.of(level);
        GeneralBot bot = new GeneralBot(fighter, moves, skill);
        bot.addDefence();
        bot.addSupport(true);
        bot.addOpenings();
        bot.addSupport(false);
        bot.addAttacks();
        bot.add(BotRow.Action.CIRCLE, null, skill.leavesZones(), new Condition.Is(Condition.Cue.HARMFUL_ZONE_AHEAD));
        bot.addPatience();
        bot.add(BotRow.Action.APPROACH, null, 1);
        BotRow usual = Binder.defaults(BotRow.class);
        return new BotRow(
                skill.title(),
                skill.reaction(),
                skill.timingError(),
                skill.rethink(),
                usual.near(),
                usual.caution(),
                List.copyOf(bot.rules));
    }

    private void addDefence() {
        Condition threatened = new Condition.Below(Condition.Sense.THREAT_IN, skill.threatIn());
        if (fighter.satchel().herbs() > 0 || fighter.satchel().collects()) {
            add(BotRow.Action.HEAL, null, 1, new Condition.Below(Condition.Sense.HEALTH, skill.healsBelow()));
        }
        if (moves.dodge() != null) {
            add(BotRow.Action.SIDESTEP, null, skill.defends(), threatened);
        }
        if (fighter.guard().arc() > 0) {
            add(
                    BotRow.Action.GUARD,
                    null,
                    skill.defends(),
                    threatened,
                    new Condition.IsNot(Condition.Cue.THREAT_UNBLOCKABLE));
        }
        add(BotRow.Action.LEAVE_ZONE, null, skill.leavesZones(), new Condition.Is(Condition.Cue.IN_HARMFUL_ZONE));
        if (canDefend()) {
            add(BotRow.Action.WAIT, null, skill.holdsBack(), new Condition.Below(Condition.Sense.THREAT_IN, WARY));
        }
    }

    /** A swing that falls short is no threat yet, but would be one by the time that the bot had run in. */
    private void addPatience() {
        if (canDefend()) {
            add(
                    BotRow.Action.WAIT,
                    null,
                    skill.holdsBack(),
                    new Condition.Is(Condition.Cue.TARGET_WINDING_UP),
                    new Condition.Below(Condition.Sense.DISTANCE, WARY_WITHIN));
        }
    }

    private boolean canDefend() {
        return moves.dodge() != null || fighter.guard().arc() > 0;
    }

    /** It starts no such move when it sees a blow coming that would interrupt it. */
    private void addSupport(boolean urgent) {
        forEachButton((action, move) -> {
            if (!move.isAttack() && !move.isDodge()) {
                SupportRules.Need need = SupportRules.of(move, fighter, skill);
                List<Condition> when = new ArrayList<>(need.when());
                when.add(new Condition.Above(
                        Condition.Sense.THREAT_IN, move.row().startup()));
                boolean rationed = urgent || move.isLimited() || moves.all().noneMatch(Move::isAttack);
                if (need.urgent() == urgent) {
                    rules.add(new BotRow.Rule(
                            action,
                            idFor(action, move),
                            null,
                            List.copyOf(when),
                            rationed ? 1 : MIXES_IN,
                            null,
                            need.condition()));
                }
            }
        });
    }

    /** It charges fully when its target will be busy for that long. A careful bot also takes an opening with its heavy attack. */
    private void addOpenings() {
        forEachButton((action, move) -> {
            if (move.canBeCharged()) {
                addAttack(
                        action,
                        move,
                        1,
                        null,
                        busyFor(move.row().hold().time() + move.row().startup()));
            }
        });
        Move heavy = moves.heavy();
        if (skill.punishes() && heavy != null) {
            addAttack(
                    BotRow.Action.HEAVY,
                    heavy,
                    1,
                    heavy.canBeCharged() ? 0.0 : null,
                    busyFor(heavy.row().startup()));
        }
    }

    private static Condition busyFor(double seconds) {
        return new Condition.Above(Condition.Sense.TARGET_BUSY_FOR, seconds);
    }

    private void addAttacks() {
        double chance = moves.lights().isEmpty() ? 1 : MIXES_IN;
        if (moves.all().anyMatch(move -> move.isAttack() && move.projectile() == null)) {
            add(
                    BotRow.Action.JUMP,
                    null,
                    1,
                    new Condition.Is(Condition.Cue.TARGET_FLIES),
                    new Condition.Below(Condition.Sense.DISTANCE, fighter.aim().height()));
        }
        forEachButton((action, move) -> {
            double often = action == BotRow.Action.LIGHT || move.equals(moves.ultimate()) ? 1 : chance;
            if (move.canBeCharged()) {
                // With no opening, it risks a charge only now and then.
                addAttack(
                        action,
                        move,
                        often * MIXES_IN,
                        null,
                        new Condition.Above(
                                Condition.Sense.THREAT_IN, move.row().hold().time()));
            }
            addAttack(action, move, often, move.canBeCharged() ? 0.0 : null);
        });
    }

    /** The strongest first. */
    private void forEachButton(BiConsumer<BotRow.Action, Move> visitor) {
        Stream.concat(Stream.ofNullable(moves.ultimate()), moves.specials().stream())
                .forEach(move -> visitor.accept(BotRow.Action.SPECIAL, move));
        Stream.ofNullable(moves.heavy()).forEach(move -> visitor.accept(BotRow.Action.HEAVY, move));
        moves.lights().stream().limit(1).forEach(move -> visitor.accept(BotRow.Action.LIGHT, move));
    }

    private static @Nullable String idFor(BotRow.Action action, Move move) {
        return action == BotRow.Action.SPECIAL ? move.name() : null;
    }

    private void addAttack(BotRow.Action action, Move move, double chance, @Nullable Double hold, Condition... also) {
        if (!move.isAttack()) {
            return;
        }
        List<Condition> when = new ArrayList<>(List.of(
                new Condition.Below(Condition.Sense.DISTANCE, reachOf(move)),
                new Condition.Is(Condition.Cue.TARGET_IN_VIEW)));
        // A move that takes the last of its stamina leaves a fighter winded.
        double share = move.row().staminaCost() / fighter.stamina();
        if (share > 0 && share < 1) {
            double kept = canDefend() && share + skill.reserve() < 1 ? skill.reserve() : 0;
            when.add(new Condition.Above(Condition.Sense.STAMINA, share + kept));
        }
        Projectile shot = move.projectile();
        if (shot != null && !shot.layers().air()) {
            when.add(new Condition.IsNot(Condition.Cue.TARGET_FLIES));
        }
        when.addAll(List.of(also));
        rules.add(new BotRow.Rule(action, idFor(action, move), null, List.copyOf(when), chance, hold, null));
    }

    /** It shoots no further than a player could lock on. */
    private double reachOf(Move move) {
        Projectile shot = move.projectile();
        double reach = shot == null
                ? move.row().reach() + TRUSTED * move.row().lunge()
                : Math.min(TRUSTED * shot.range(), fighter.aim().lockRange());
        return Math.max(reach, fighter.body().radius() + TOUCHING);
    }

    private void add(BotRow.Action action, @Nullable String move, double chance, Condition... when) {
        rules.add(new BotRow.Rule(action, move, null, List.of(when), chance));
    }
}
