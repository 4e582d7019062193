package org.tiltyard.combat.trigger;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.Cast;
import org.tiltyard.combat.action.ActionContext;
import org.tiltyard.combat.action.ActionRunner;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.targeting.LineOfFire;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.sim.space.Body;

/** One unit's casts: which to start and at whom, and the one under way. */
public final class Casting {
    public static final EventType CAST = EventType.quiet("cast");
    public static final EventType INTERRUPTED = EventType.shown("interrupted", "INTERRUPTED");

    private final Unit unit;
    private final UnitAbilities abilities;
    private final List<Unit> nearby = new ArrayList<>();
    private final Predicate<Unit> suitable = this::suits;
    private @Nullable CastSpec considered;
    private @Nullable CastSpec underWay;
    private Unit target;
    private long endsAt;

    Casting(Unit unit, UnitAbilities abilities) {
        this.unit = unit;
        this.abilities = abilities;
        target = unit;
    }

    public @Nullable CastSpec underWay() {
        return underWay;
    }

    public Unit target() {
        return target;
    }

    /** How far the cast under way has come, from 0 to 1. */
    public double progress() {
        return underWay == null ? 0 : 1 - (double) (endsAt - unit.now()) / underWay.castTime();
    }

    public static Stream<CastSpec> castsAtEnemies(Unit unit) {
        return unit instanceof AbilityUser user
                ? user.abilitySet().casts().stream().filter(cast -> cast.row().at() == Cast.Aim.TARGET)
                : Stream.empty();
    }

    /** Whether one of a unit's casts could reach an enemy from where it stands, whatever its cooldown and its condition. */
    public static boolean couldCastAt(Unit unit, Unit enemy) {
        return sees(unit, enemy)
                && castsAtEnemies(unit).anyMatch(cast -> unit.body().isWithin(enemy.body(), cast.range()));
    }

    private static boolean sees(Unit unit, Unit enemy) {
        return enemy.canBeTargeted() && LineOfFire.isClear(unit, enemy, AttackRange.CONTACT);
    }

    void advance(AbilityUser user) {
        if (underWay != null && unit.status().wasCastBroken()) {
            unit.world().events().tell(INTERRUPTED, unit, unit, underWay.id(), 0);
            underWay = null;
        } else if (underWay != null && unit.now() >= endsAt) {
            finish(underWay);
        }
        unit.status().noteCastWaiting(false);
        List<CastSpec> casts = user.abilitySet().casts();
        for (int index = 0; underWay == null && index < casts.size(); index++) {
            tryToStart(casts.get(index), user);
        }
    }

    void forget() {
        underWay = null;
    }

    private void tryToStart(CastSpec cast, AbilityUser user) {
        Usage usage = abilities.usageOf(cast.id());
        Unit chosen = usage.isReady(cast.row().uses(), unit.now()) ? targetFor(cast, user) : null;
        if (chosen == null) {
            return;
        }
        if (!user.isFreeToCast()) {
            unit.status().noteCastWaiting(true);
            return;
        }
        // One that fell due within this tick counts from then, so that its rate is exact at any tick rate.
        long due = Math.max(usage.readyAt(), unit.status().actsFrom());
        target = chosen;
        endsAt = (due > unit.now() - unit.elapsed() ? due : unit.now()) + cast.castTime();
        unit.world().events().tell(CAST, unit, chosen, cast.id(), 0);
        if (endsAt <= unit.now()) {
            finish(cast);
        } else {
            underWay = cast;
            user.standToCast();
            unit.body().face(chosen.body());
            unit.status().castUntil(endsAt);
        }
    }

    /** A cast whose target has fallen or gone out of reach costs nothing. */
    private void finish(CastSpec cast) {
        underWay = null;
        if (target.team() == unit.team() ? target.isStanding() : target.canBeStruck()) {
            abilities.usageOf(cast.id()).use(endsAt, cast.cooldown());
            cast.actions().run(contextAt(target).aroundTarget());
        }
    }

    private @Nullable Unit targetFor(CastSpec cast, AbilityUser user) {
        considered = cast;
        return switch (cast.row().at()) {
            case SELF -> suits(unit) ? unit : null;
            case TARGET -> unit.isPeaceful() ? null : enemyFor(cast, user.target());
            case WEAKEST_ALLY -> weakestAlly(cast);
        };
    }

    private @Nullable Unit enemyFor(CastSpec cast, @Nullable Unit own) {
        boolean ownWillDo = own != null
                && own.team() != unit.team()
                && unit.body().isWithin(own.body(), cast.range())
                && suits(own);
        return ownWillDo ? own : unit.world().crowd().nearest(unit, unit.team().other(), cast.range(), suitable);
    }

    private @Nullable Unit weakestAlly(CastSpec cast) {
        Body body = unit.body();
        double reach = Math.min(cast.range(), 2 * Quantity.METERS.ceiling());
        unit.world().crowd().touching(unit.team(), body.x(), body.y(), body.radius() + reach, nearby);
        Unit weakest = null;
        for (int index = 0; index < nearby.size(); index++) {
            Unit ally = nearby.get(index);
            if (ally.canBeStruck() && (weakest == null || isWeaker(ally, weakest)) && suits(ally)) {
                weakest = ally;
            }
        }
        return weakest;
    }

    private boolean isWeaker(Unit one, Unit other) {
        double difference = one.vitals().healthShare() - other.vitals().healthShare();
        return difference == 0 ? unit.prefers(one, other) : difference < 0;
    }

    private boolean suits(Unit candidate) {
        CastSpec cast = requireNonNull(considered);
        return (candidate.team() == unit.team() || sees(unit, candidate))
                && !(cast.needsAWound() && candidate.vitals().healthShare() >= 1)
                && contextAt(candidate).holds(cast.condition());
    }

    private ActionContext contextAt(Unit other) {
        return ActionRunner.of(unit.world()).contextOf(unit, other);
    }
}
