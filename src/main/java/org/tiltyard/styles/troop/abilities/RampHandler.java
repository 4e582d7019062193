package org.tiltyard.styles.troop.abilities;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.troop.unit.Ability;
import org.tiltyard.styles.troop.unit.AbilitySpec;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.styles.troop.unit.TroopEvents;

/** Variable damage: it climbs through stages while the troop stays locked on one target. */
public final class RampHandler extends Ability<AbilityRow.VariableDamage> {
    public enum State {
        IDLE,
        RAMPING,
        AT_ITS_PEAK
    }

    private @Nullable Unit victim;
    private long onTarget;
    private int stage;

    RampHandler(Troop troop, AbilitySpec abilitySpec) {
        super(troop, abilitySpec, AbilityRow.VariableDamage.class);
    }

    @Override
    public State state() {
        if (!troop.isEngaged()) {
            return State.IDLE;
        }
        return stage < lastStage() ? State.RAMPING : State.AT_ITS_PEAK;
    }
    /** From 0. */
    public int stage() {
        return Math.min(stage, lastStage());
    }

    @Override
    protected void advance() {
        Unit target = troop.target();
        if (target != victim) {
            onDisabled();
            victim = target;
        }
        if (target == null || !troop.isEngaged()) {
            return;
        }
        onTarget += troop.readiness().freeTime();
        int reached = row().stageAfter(onTarget, troop.world().clock());
        while (stage < reached) {
            stage++;
            tell(TroopEvents.RAMP, target, stage + 1);
        }
    }

    @Override
    protected void onDisabled() {
        stage = 0;
        onTarget = 0;
    }

    @Override
    protected double damageInPlaceOf(double damage) {
        return row().damageAt(stage(), damage);
    }

    @Override
    protected Optional<Reading> reading() {
        return Optional.of(new Reading(
                "Ramp",
                damageInPlaceOf(troop.numbers().damage()),
                row().stages().stream()
                        .mapToDouble(AbilityRow.Stage::damage)
                        .reduce(troop.numbers().damage(), Math::max)));
    }

    private int lastStage() {
        return Math.max(0, row().stages().size() - 1);
    }
}
