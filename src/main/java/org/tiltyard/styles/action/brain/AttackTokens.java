package org.tiltyard.styles.action.brain;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;

/** Each side's one attack token. It goes to whoever has waited longest, and the dice settle a tie. */
final class AttackTokens extends Mechanism {
    private static final class Token {
        private @Nullable Unit holder;
        private @Nullable Unit claimant;
        private long claimantSince;
        private long restsUntil;
    }

    private final World world;
    private final Token[] tokens = {new Token(), new Token()};

    private AttackTokens(World world) {
        this.world = world;
    }

    static AttackTokens of(World world) {
        return world.mechanism(AttackTokens.class, AttackTokens::new);
    }

    boolean isHeldBy(Unit unit) {
        return unit.equals(tokenOf(unit).holder);
    }

    /** A claim lasts one tick. */
    void claim(Unit unit, long waitingSince) {
        Token token = tokenOf(unit);
        Unit rival = token.claimant;
        if (rival == null
                || (waitingSince == token.claimantSince
                        ? unit.luck() > rival.luck()
                        : waitingSince < token.claimantSince)) {
            token.claimant = unit;
            token.claimantSince = waitingSince;
        }
    }

    void letGo(Unit unit, long rest) {
        if (isHeldBy(unit)) {
            tokenOf(unit).holder = null;
            tokenOf(unit).restsUntil = world.now() + rest;
        }
    }

    @Override
    public void arbitrate() {
        for (Token token : tokens) {
            if (token.holder == null && world.now() >= token.restsUntil) {
                token.holder = token.claimant;
            }
            token.claimant = null;
        }
    }

    private Token tokenOf(Unit unit) {
        return tokens[unit.team().ordinal()];
    }
}
