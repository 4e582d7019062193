package org.tiltyard.combat.trigger;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.combat.damage.Aftermath;
import org.tiltyard.combat.damage.DamagePipeline;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.projectile.Zones;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;

/** Runs a trial's triggers and periods with the code that runs a match's. */
public final class TrialTriggers implements Aftermath {
    private final World world;
    private final Triggers triggers;

    public TrialTriggers(World world, DamagePipeline pipeline) {
        this.world = world;
        triggers = new Triggers(world, pipeline);
    }

    @Override
    public void afterBlows() {
        triggers.runStartTriggers();
        triggers.finishTick();
    }

    @Override
    public void payPeriods(long time) {
        for (Unit unit : world.crowd().standing()) {
            triggers.payPeriods(unit, time);
        }
    }

    @Override
    public boolean hasActed() {
        return triggers.hasActed();
    }

    @Override
    public List<String> omissions() {
        List<String> omissions = new ArrayList<>();
        if (hasActed()
                || world.crowd().all().stream().anyMatch(unit -> !unit.effects().isEmpty())) {
            omissions.add(
                    "The attacks that it takes count what triggers and effects do, beside the damage of each hit.");
        }
        List<String> casts = world.crowd().all().stream()
                .flatMap(unit -> unit instanceof AbilityUser user ? user.abilitySet().casts().stream() : Stream.empty())
                .map(CastSpec::title)
                .distinct()
                .toList();
        if (!casts.isEmpty()) {
            omissions.add("Casts are left out: " + String.join(", ", casts) + ".");
        }
        if (!Shots.in(world).isEmpty()
                || !Zones.in(world).isEmpty()
                || triggers.summons().areWaiting()) {
            omissions.add("The shots, zones and summons that actions make are left out.");
        }
        return omissions;
    }
}
