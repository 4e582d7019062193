package org.tiltyard.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.RuleBouts;

/**
 * What a four-step damage rule costs. With no rule, every match of the scenario is the same fight, which a processor learns to
 * predict. So the rule's own cost shows where its steps are all worked and rolled, but come to the plain damage.
 */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public class DamageRuleBenchmark {
    private static final Variant TO_THE_PLAIN_DAMAGE = Packs.changes(
            "stats.accuracy.default=1",
            "stats.evasion.default=0",
            "stats.critChance.default=0",
            "stats.armour.default=0",
            "damage-rules.default.steps.raw='base * if(crit, 2, 1) + between(0, attacker.spread) / 5'");

    public enum Rule {
        NONE,
        SAME_FIGHT,
        OTHER_FIGHTS
    }

    @Param
    public Rule rule;

    private Setup setup;
    private long seed;

    @org.openjdk.jmh.annotations.Setup(Level.Trial)
    public void resolveRules() {
        Variant changes = switch (rule) {
            case NONE -> Variant.NONE;
            case SAME_FIGHT -> RuleBouts.FOUR_STEPS.then(TO_THE_PLAIN_DAMAGE);
            case OTHER_FIGHTS -> RuleBouts.FOUR_STEPS;
        };
        setup = Packs.matchup("bench-8v8").with(changes).setup();
    }

    @Benchmark
    public Winner match(TickBenchmark.Counted counted) {
        return counted.play(new Match(setup, seed++));
    }
}
