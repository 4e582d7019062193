package org.tiltyard.styles.troop.abilities;

import java.util.Optional;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.styles.troop.unit.Ability;
import org.tiltyard.styles.troop.unit.AbilitySpec;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.styles.troop.unit.TroopEvents;

/** Unbroken walking builds a charge: more speed, then one harder hit with no wind-up. */
public final class ChargeHandler extends Ability<AbilityRow.Charge> {
    public enum State {
        BUILDING_UP,
        CHARGED
    }

    private static final double PERCENT = 100;
    private long walked;

    ChargeHandler(Troop troop, AbilitySpec abilitySpec) {
        super(troop, abilitySpec, AbilityRow.Charge.class);
    }

    @Override
    public State state() {
        return isCharged() ? State.CHARGED : State.BUILDING_UP;
    }

    public double share() {
        return Math.min(1, (double) walked / duration(row().chargeTime()));
    }

    @Override
    protected void advance() {
        boolean wasCharged = isCharged();
        if (troop.isWalking()) {
            walked += troop.readiness().freeTime();
        } else if (!wasCharged || !troop.isEngaged() || !troop.form().armed()) {
            walked = 0;
        }
        if (!wasCharged && isCharged()) {
            tell(TroopEvents.CHARGE, troop, 0);
        }
    }

    @Override
    protected void onAttack() {
        walked = 0;
    }

    @Override
    protected void onKnockback() {
        walked = 0;
    }

    @Override
    protected boolean skipsWindUp() {
        return isCharged();
    }

    @Override
    protected double pace() {
        return isCharged() ? row().speedMultiplier() : 1;
    }

    @Override
    protected int bonusDamage() {
        return isCharged() ? row().chargeDamage() : 0;
    }

    @Override
    protected Optional<Reading> reading() {
        return Optional.of(new Reading("Charge", PERCENT * share(), PERCENT));
    }

    private boolean isCharged() {
        return walked >= duration(row().chargeTime());
    }
}
