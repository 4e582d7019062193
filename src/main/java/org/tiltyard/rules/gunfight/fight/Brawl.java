package org.tiltyard.rules.gunfight.fight;

import org.jspecify.annotations.Nullable;
import org.tiltyard.rules.gunfight.rows.BrawlTable;
import org.tiltyard.rules.gunfight.rows.GunfighterRow;

/** The turn's rounds of brawling, for everyone with an enemy in reach. Each throw tells at once. */
final class Brawl {
    /** More than any two speeds can differ by. */
    private static final int SURPRISE_DELAY = 1000;

    private final Showdown showdown;
    private final Lineup brawlers = new Lineup();
    private final Reckoning reckoning = new Reckoning();
    private final Tally tally = new Tally();

    Brawl(Showdown showdown) {
        this.showdown = showdown;
    }

    void playOut() {
        lineUp();
        int rounds = showdown.fighter(0).rules().brawl().rounds();
        for (int round = 0; round < rounds; round++) {
            for (int place = 0; place < brawlers.size(); place++) {
                act(brawlers.fighter(place));
            }
        }
        freeThoseLeftAlone();
    }

    /** A hold cannot outlast the holder's fall, or a walk out of reach. */
    private void freeThoseLeftAlone() {
        for (int place = 0; place < showdown.size(); place++) {
            Gunfighter fighter = showdown.fighter(place);
            if (fighter.footing().isHeld() && opponentOf(fighter) == null) {
                fighter.footing().breakFree();
            }
        }
    }

    /** The faster goes first, unless surprised. */
    private void lineUp() {
        brawlers.clear();
        for (int place = 0; place < showdown.size(); place++) {
            Gunfighter fighter = showdown.fighter(place);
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
        Gunfighter nearest = showdown.nearestEnemy(brawler);
        return canReach(brawler, nearest) ? nearest : null;
    }

    private static boolean canReach(Gunfighter brawler, Gunfighter other) {
        return other.team() != brawler.team()
                && !other.isDefeated()
                && brawler.stride().squaresTo(other) <= brawler.rules().brawl().reach()
                && brawler.world().terrain().inView(brawler.body(), other.body());
    }

    private void act(Gunfighter brawler) {
        Gunfighter opponent = opponentOf(brawler);
        if (opponent == null) {
            return;
        }
        // A hold lasts for one throw, even one that is not taken.
        brawler.footing().breakFree();
        Action declared = brawler.plan().action;
        Action action = declared.isBrawling() || brawler.will().isScripted()
                ? declared
                : reckoning.bestThrow(brawler, opponent);
        if (!action.isBrawling()) {
            return;
        }
        brawler.body().face(opponent.body());
        brawler.sights().loseAim();
        if (action == Action.DEFEND) {
            brawler.footing().defend(brawler.rules().brawl().defendBonus());
            showdown.narrator().defends(brawler, opponent);
        } else {
            makeThrow(brawler, action, opponent);
        }
        showdown.settle();
    }

    private void makeThrow(Gunfighter brawler, Action action, Gunfighter opponent) {
        Tussle tussle = action == Action.PUNCH
                ? brawler.codex().punch()
                : brawler.codex().grapple();
        int roll = tussle.roll().with(brawler.cup().brawl());
        int total =
                roll + Scores.ofThrow(brawler, tally.start(showdown.narrator().isHeard()));
        BrawlTable.Result result = tussle.resultOf(total);
        brawler.footing().useThrow();
        brawler.footing().shift(result.ownNext());
        brawler.hurtSelf(result.ownDamage());
        opponent.footing().shift(result.next());
        if (result.holds()) {
            opponent.footing().hold();
        }
        int damage = result.damageWith(brawler.plan().brawlsOffHand());
        boolean cuts = action == Action.PUNCH && brawler.belt().hasBladeInHand();
        showdown.narrator().brawled(brawler, opponent, tussle, roll, tally, damage, cuts);
        if (damage > 0) {
            Wound wound = cuts ? Shooting.rollWound(brawler, opponent) : null;
            int through = opponent.footing()
                    .soften(
                            wound == null ? damage : wound.cost(),
                            brawler.rules().brawl().defendedShare());
            brawler.world()
                    .blows()
                    .strike(brawler, wound == null ? tussle.outcomeOf(total) : wound, opponent)
                    .damage(through);
        }
    }
}
