package org.tiltyard.styles.action;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.combat.setup.StyleMeasures;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Fighter;

/** The stamina and gauge measures, summed over blue's fighters. */
final class FighterMeasures implements StyleMeasures {
    private final World world;
    private final Fighter[] fighters;
    private long windedTicks;
    private long staggeredTicks;
    private long firstSurge = Clock.NEVER;

    private FighterMeasures(World world, Fighter[] fighters) {
        this.world = world;
        this.fighters = fighters;
    }

    /** Nothing, where blue has no fighter that can be hurt. */
    static Optional<StyleMeasures> of(World world) {
        Fighter[] fighters = Stream.of(world.crowd().standing(Team.BLUE))
                .filter(unit -> unit instanceof Fighter && unit.canBeHurt())
                .toArray(Fighter[]::new);
        return fighters.length == 0 ? Optional.empty() : Optional.of(new FighterMeasures(world, fighters));
    }

    @Override
    public void watchTick() {
        for (Fighter fighter : fighters) {
            if (fighter.isStanding()) {
                windedTicks += fighter.stamina().isWinded() ? 1 : 0;
                staggeredTicks += fighter.poise().isStaggered() ? 1 : 0;
                if (fighter.gauges().isSurging()) {
                    firstSurge = Math.min(firstSurge, world.now());
                }
            }
        }
    }

    @Override
    public Map<String, Double> values() {
        Map<String, Double> values = new HashMap<>();
        values.put("time-winded", world.clock().secondsAt(windedTicks));
        values.put("time-staggered", world.clock().secondsAt(staggeredTicks));
        values.put(
                "wasted-gauge",
                Stream.of(fighters)
                        .mapToDouble(fighter -> fighter.gauges().wasted())
                        .sum());
        if (firstSurge != Clock.NEVER) {
            values.put("first-surge", Clock.seconds(firstSurge));
        }
        return values;
    }
}
