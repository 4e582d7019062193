package org.tiltyard.styles.gunfight.fight;

import org.jspecify.annotations.Nullable;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.ModifierSum;
import org.tiltyard.styles.gunfight.fighter.Scores;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.rows.BrawlTable;
import org.tiltyard.styles.gunfight.rows.GunfighterRow;
import org.tiltyard.styles.gunfight.tables.BrawlSpec;
import org.tiltyard.styles.gunfight.tables.Wound;

/** The turn's rounds of brawling, for everyone with an enemy in reach. Each throw tells at once. */
final class Brawl {
    /** More than any two speeds can differ by. */
    private static final int SURPRISE_DELAY = 1000;

    private final Gunfight gunfight;
    private final InitiativeOrder brawlers = new InitiativeOrder();
    private final HarmEstimates estimates = new HarmEstimates();
    private final ModifierSum sum = new ModifierSum();

    Brawl(Gunfight gunfight) {
        this.gunfight = gunfight;
    }

    void playOut() {
        lineUp();
        int rounds = gunfight.fighter(0).rules().brawl().rounds();
        for (int round = 0; round < rounds; round++) {
            for (int place = 0; place < brawlers.size(); place++) {
                act(brawlers.fighter(place));
            }
        }
        freeThoseLeftAlone();
    }

    /** A hold cannot outlast the holder's fall, or a walk out of reach. */
    private void freeThoseLeftAlone() {
        for (int place = 0; place < gunfight.size(); place++) {
            Gunfighter fighter = gunfight.fighter(place);
            if (fighter.brawlState().isHeld() && opponentOf(fighter) == null) {
                fighter.brawlState().breakFree();
            }
        }
    }

    /** The faster goes first, unless surprised. */
    private void lineUp() {
        brawlers.clear();
        for (int place = 0; place < gunfight.size(); place++) {
            Gunfighter fighter = gunfight.fighter(place);
            if (opponentOf(fighter) != null) {
                boolean surprised = fighter.surprise() != GunfighterRow.Surprise.READY;
                brawlers.add(fighter, fighter.attributes().speed() - (surprised ? SURPRISE_DELAY : 0));
            }
        }
    }

    private @Nullable Gunfighter opponentOf(Gunfighter brawler) {
        if (brawler.isDefeated()) {
            return null;
        }
        if (canReach(brawler, brawler.plan().target)) {
            return brawler.plan().target;
        }
        Gunfighter nearest = brawler.nearestEnemy();
        return canReach(brawler, nearest) ? nearest : null;
    }

    private static boolean canReach(Gunfighter brawler, Gunfighter other) {
        return other.team() != brawler.team()
                && !other.isDefeated()
                && brawler.movement().squaresTo(other)
                        <= brawler.rules().brawl().reach()
                && brawler.world().terrain().inView(brawler.body(), other.body());
    }

    private void act(Gunfighter brawler) {
        Gunfighter opponent = opponentOf(brawler);
        if (opponent == null) {
            return;
        }
        // A hold lasts for one throw, even one that is not taken.
        brawler.brawlState().breakFree();
        Action declared = brawler.plan().action;
        Action action = declared.isBrawling() || brawler.orderSource().isScripted()
                ? declared
                : estimates.bestThrow(brawler, opponent);
        if (!action.isBrawling()) {
            return;
        }
        brawler.body().face(opponent.body());
        brawler.aimState().loseAim();
        if (action == Action.DEFEND) {
            brawler.brawlState().defend(brawler.rules().brawl().defendBonus());
            gunfight.narrator().defends(brawler, opponent);
        } else {
            makeThrow(brawler, action, opponent);
        }
        gunfight.settle();
    }

    private void makeThrow(Gunfighter brawler, Action action, Gunfighter opponent) {
        BrawlSpec brawlSpec = brawler.tables().brawl(action);
        int roll = brawlSpec.roll().with(brawler.streams().brawl());
        int total = roll + Scores.ofThrow(brawler, sum.start(gunfight.narrator().isHeard()));
        BrawlTable.Result result = brawlSpec.resultOf(total);
        brawler.brawlState().useThrow();
        brawler.brawlState().shift(result.ownNext());
        brawler.hurtSelf(result.ownDamage());
        opponent.brawlState().shift(result.next());
        if (result.holds()) {
            opponent.brawlState().hold();
        }
        int damage = result.damageWith(brawler.plan().brawlsOffHand());
        boolean cuts = action == Action.PUNCH && brawler.loadout().hasBladeInHand();
        gunfight.narrator().brawled(brawler, opponent, brawlSpec, roll, sum, damage, cuts);
        if (damage > 0) {
            Wound wound = cuts ? Shooting.rollWound(brawler, opponent, gunfight.narrator()) : null;
            int through = opponent.brawlState()
                    .soften(
                            wound == null ? damage : wound.cost(),
                            brawler.rules().brawl().defendedShare());
            brawler.world()
                    .blows()
                    .strike(brawler, wound == null ? brawlSpec.outcomeOf(total) : wound, opponent)
                    .damage(through);
        }
    }
}
