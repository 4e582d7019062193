package org.tiltyard.combat.action;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.GaugeKind;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.projectile.Shot;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.projectile.Zone;
import org.tiltyard.combat.projectile.Zones;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.space.Body;

/** The types of action. */
final class Operations {
    private Operations() {}

    /** @param effects what the blow leaves, if it lands */
    record Damage(DamageSource cause, AmountSpec amount, Blow.Reach reach, List<TimedEffect> effects)
            implements Operation {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            runner.strike(context, cause, recipient)
                    .reach(reach)
                    .damage(amount.positiveIn(context))
                    .effects(effects)
                    .attackerStats(context.selfStats());
        }

        @Override
        public boolean canHarm() {
            return true;
        }
    }

    /** @param ofMaxHealth whether the amount is a share of the recipient's full health */
    record Heal(DamageSource cause, AmountSpec amount, boolean ofMaxHealth, List<TimedEffect> effects)
            implements Operation {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            double health = amount.positiveIn(context)
                    * (ofMaxHealth ? recipient.vitals().maxHealth() : 1);
            runner.strike(context, cause, recipient)
                    .reach(Blow.Reach.SUPPORT)
                    .healing(health)
                    .effects(effects);
        }
    }

    record Push(DamageSource cause, double distance) implements Operation {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            if (distance == 0) {
                return;
            }
            Body from = context.centre().equals(recipient)
                    ? context.self().body()
                    : context.centre().body();
            Body body = recipient.body();
            // A pull ends where the two bodies touch.
            double meters = Math.max(distance, -Math.max(0, from.gapTo(body)));
            if (meters != 0 || from.equals(body)) {
                runner.strike(context, cause, recipient)
                        .reach(Blow.Reach.ZONE)
                        .knockback(from.equals(body) ? distance : meters)
                        .along(body.x() - from.x(), body.y() - from.y());
            }
        }

        @Override
        public boolean canHarm() {
            return true;
        }
    }

    /** A shot at its own user goes the way that the user faces. */
    record Shoot(DamageSource cause, Projectile projectile, AmountSpec amount) implements Operation {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            Shot shot = Shots.launch(projectile, context.self(), cause);
            if (recipient.team() != context.self().team()) {
                shot.at(recipient);
            }
            shot.load().damage(amount.positiveIn(context));
            Shots.of(recipient.world()).release(shot);
        }

        @Override
        public boolean canHarm() {
            return true;
        }
    }

    record LayZone(Zone zone) implements Operation {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            Zones.lay(
                    zone, context.self(), recipient.body().x(), recipient.body().y());
        }

        @Override
        public boolean canHarm() {
            return !zone.isFriendly();
        }
    }

    /** @param turnsTheFallen whether the unit takes the place of the one that has fallen, on the other side, as after a curse */
    record Summon(ValuePath path, ValuePath unit, int level, int count, boolean turnsTheFallen) implements Operation {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            if (!(turnsTheFallen && context.self().body().isBuilding())) {
                runner.summons().ask(this, context.self());
            }
        }
    }

    record Shield(String name, AmountSpec amount) implements Operation.Deferred {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            runner.defer(this, context, recipient, amount.positiveIn(context));
        }

        @Override
        public DeferredChanges.Stage stage(double points) {
            return DeferredChanges.Stage.GAIN;
        }

        @Override
        public void land(Unit source, Unit recipient, double points) {
            if (points > 0 && recipient.vitals().health() > 0) {
                recipient.vitals().addBarrier(points);
                recipient.world().events().tell(EventType.SHIELD, source, recipient, name, points);
            }
        }
    }

    record Apply(TimedEffect timed) implements Operation.Deferred {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            runner.defer(this, context, recipient, 0);
        }

        @Override
        public DeferredChanges.Stage stage(double unused) {
            return DeferredChanges.Stage.GAIN;
        }

        @Override
        public void land(Unit source, Unit recipient, double unused) {
            boolean holdsOnTheFelled = timed.effect().row().applied() == EffectRow.Moment.BEFORE_DAMAGE;
            if ((recipient.canBeHurt() || recipient.team() == source.team())
                    && (holdsOnTheFelled || recipient.vitals().health() > 0)) {
                recipient.applyEffect(timed, source);
            }
        }
    }

    record Cleanse(@Nullable String effect, @Nullable Tag tag) implements Operation.Deferred {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            runner.defer(this, context, recipient, 0);
        }

        @Override
        public DeferredChanges.Stage stage(double unused) {
            return DeferredChanges.Stage.CLEANSE;
        }

        @Override
        public void land(Unit source, Unit recipient, double unused) {
            recipient.status().cleanse(effect, tag);
        }
    }

    /** @param onTarget whether it is done to the target, which for a drain is the foe of a move that strikes nobody */
    record ChangeGauge(GaugeKind gauge, AmountSpec amount, boolean onTarget) implements Operation.Deferred {
        @Override
        public void perform(ActionContext context, Unit recipient, ActionRunner runner) {
            double points = amount.in(context);
            Unit foe = onTarget ? context.foe() : null;
            // A formula's sign is not known in advance, so it is worked out for the foe and for the fighter in turn.
            if (foe == null || (points < 0) == recipient.equals(foe)) {
                runner.defer(this, context, recipient, points);
            }
        }

        @Override
        public DeferredChanges.Stage stage(double points) {
            return points < 0 ? DeferredChanges.Stage.DRAIN : DeferredChanges.Stage.GAIN;
        }

        @Override
        public void land(Unit source, Unit recipient, double points) {
            if (recipient instanceof HasGauges gauged) {
                gauged.changeGauge(gauge, points);
            }
        }

        @Override
        public boolean canHarm() {
            return amount.formula() != null || amount.number() < 0;
        }

        @Override
        public boolean canHelp() {
            return amount.formula() != null || amount.number() >= 0;
        }
    }
}
