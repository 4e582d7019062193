package org.tiltyard.combat.action;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.damage.NamedDice;
import org.tiltyard.combat.damage.RuleFault;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.projectile.Zones;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Body;

/** Runs the actions of one match, and keeps what they have asked for until it is due. */
public final class ActionRunner extends Mechanism {
    /** The most blows and changes that one wave of actions may make. */
    public static final int MOST_AT_ONCE = 200_000;

    /** The most shots, and the most zones, beside which an action may add another. */
    public static final int MOST_IN_PLAY = 20_000;

    private final World world;
    private final NamedDice dice = new NamedDice();
    private final DeferredChanges changes = new DeferredChanges();
    private final Summons summons;
    private final List<Unit> nearby = new ArrayList<>();
    private @Nullable ActionContext spare;

    private ActionRunner(World world) {
        this.world = world;
        summons = new Summons(world);
    }

    public static ActionRunner of(World world) {
        return world.mechanism(ActionRunner.class, ActionRunner::new);
    }

    /** The match's one shared context, started afresh. Use it up before asking again. */
    public ActionContext contextOf(Unit self, @Nullable Unit target) {
        if (spare == null) {
            spare = new ActionContext(self);
        }
        return spare.of(self, target);
    }

    /** Call this once the blows of the actions have landed. */
    public void landChanges() {
        changes.land();
    }

    public Summons summons() {
        return summons;
    }

    NamedDice dice() {
        return dice;
    }

    void run(Action action, ActionContext context) {
        switch (action.on()) {
            case SELF -> perform(action, context, context.self());
            case TARGET -> performOnFoeOrTarget(action, context);
            case ALLIES -> performAround(action, context, context.self().team());
            case ENEMIES -> performAround(action, context, context.self().team().other());
        }
        refuseARunaway(action, context.self());
    }

    Blow strike(ActionContext context, DamageSource cause, Unit recipient) {
        return world.blows().strike(context.self(), cause, recipient);
    }

    void defer(Operation.Deferred operation, ActionContext context, Unit recipient, double amount) {
        changes.add(operation, context.self(), recipient, amount);
    }

    private void performOnFoeOrTarget(Action action, ActionContext context) {
        Unit foe = context.foe();
        if (foe != null && action.operation().canHarm()) {
            performOnTarget(action, context, foe);
        }
        if (foe == null || action.operation().canHelp()) {
            perform(action, context, context.target());
        }
    }

    private void performAround(Action action, ActionContext context, Team team) {
        Body centre = context.centre().body();
        world.crowd().touching(team, centre.x(), centre.y(), action.radius(), nearby);
        for (int index = 0; index < nearby.size(); index++) {
            if (nearby.get(index).canBeStruck()) {
                performOnTarget(action, context, nearby.get(index));
            }
        }
    }

    /** To its formulas, the target is the unit that it is being done to. */
    private void performOnTarget(Action action, ActionContext context, Unit recipient) {
        Unit target = context.target();
        context.retarget(recipient);
        perform(action, context, recipient);
        context.retarget(target);
    }

    private void perform(Action action, ActionContext context, Unit recipient) {
        if (context.holds(action.condition())) {
            action.operation().perform(context, recipient, this);
        }
    }

    private void refuseARunaway(Action action, Unit self) {
        Operation operation = action.operation();
        if (world.blows().count() + changes.count() + summons.count() > MOST_AT_ONCE) {
            throw runaway(action, self, Numbers.count(MOST_AT_ONCE) + " blows and changes at one moment");
        }
        if (operation instanceof Operations.Shoot && Shots.of(world).count() > MOST_IN_PLAY) {
            throw runaway(action, self, Numbers.count(MOST_IN_PLAY) + " shots in the air");
        }
        if (operation instanceof Operations.LayZone && Zones.of(world).count() > MOST_IN_PLAY) {
            throw runaway(action, self, Numbers.count(MOST_IN_PLAY) + " zones on the ground");
        }
    }

    private static RuleFault runaway(Action action, Unit self, String limit) {
        return new RuleFault(
                action.path(),
                "This action ran away, past the limit of " + limit
                        + ". Give what sets it off a cooldown, a number of uses or a condition.",
                self);
    }
}
