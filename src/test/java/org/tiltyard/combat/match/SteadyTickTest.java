package org.tiltyard.combat.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Encounters;
import org.tiltyard.testing.PlainRows;
import org.tiltyard.testing.RuleBouts;

final class SteadyTickTest {
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Nobody can fall and nothing is summoned, so once the pools have grown every tick is steady. */
    @ParameterizedTest
    @CsvSource({
        "fighters.hero, fighters.captain",
        "fighters.hero, fighters.thrower",
        "troops.archer, troops.swordsman",
        "troops.frost-mage, troops.dasher",
        "monsters.1, monsters.2"
    })
    void aSteadyTickAllocatesNothing(String blue, String red) {
        assertSteady(playedWithEndlessHealth(
                new Bout()
                        .blue(blue, 45, 50, "'count': 4")
                        .red(red, 55, 50, "'count': 30")
                        .setup(),
                6000));
    }

    @Test
    void norDoesFollowingARoute() {
        Setup setup = new Bout()
                .blue("troops.mortar", 45, 50)
                .red("troops.swordsman", 55, 50, "'count': 4")
                .red("fighters.captain", 55, 55)
                .set("troops.mortar.lifetime=0")
                .with(PlainRows.walls("49, 10, 1, 80"))
                .setup();
        // An earlier match works out the ways round the wall, as it would in a batch.
        playedWithEndlessHealth(setup, 3000);
        assertSteady(playedWithEndlessHealth(setup, 1000));
    }

    @Test
    void norDoesAWaveOnItsRoute() {
        Setup setup = WavesTest.defence(
                        "{'repeat': 2, 'units': [{'unit': 'troops.grunt', 'route': 'road', 'count': 30}]}")
                .set("troops.grunt.speed=0.01", "troops.grunt.health=1000000", "troops.tower.targetPriority='first'")
                .with("'timeLimit': 9000")
                .blue("troops.tower", 12, 9, "'count': 4")
                .setup();

        assertSteady(playedWithEndlessHealth(setup, 1000));
    }

    @Test
    void norDoesADamageRule() {
        Bout bout = RuleBouts.plain().set(RuleBouts.FOUR_STEPS).with("'tickRate': 10, 'timeLimit': 9000");
        assertSteady(playedWithEndlessHealth(bout.setup(), 6000));
    }

    @Test
    void norDoEffectsTriggersAndCasts() {
        Bout bout = Encounters.rows(
                        "stats.armour={}",
                        "effects.poison={'period': 0.3, 'maxStacks': 3, 'reapply': 'independent', 'tags': ['toxic'], 'do': [{'type': 'damage', 'amount': '=self.armour + roll(1, 4)'}], 'modifiers': [{'stat': 'armour', 'add': 1}]}",
                        "abilities.venom={'type': 'trigger', 'when': 'hurt', 'if': 'chance(0.5)', 'do': [{'type': 'apply', 'effect': 'poison', 'duration': 1.2}, {'type': 'shield', 'on': 'allies', 'radius': 5, 'amount': '=dealt'}]}",
                        "abilities.cure={'type': 'cast', 'at': 'weakest-ally', 'castTime': 0.2, 'cooldown': 3, 'do': [{'type': 'cleanse', 'tag': 'toxic'}, {'type': 'heal', 'amount': 1}]}",
                        "moves.cut={'damage': 5, 'reach': 3, 'cooldown': 0.4, 'hold': {'time': 0.2}, 'do': [{'type': 'shoot', 'amount': 1}]}",
                        "bots.b={'rules': [{'action': 'leave-zone'}, {'action': 'light', 'if': 'stacks(target, `poison`) < 3'}]}",
                        "fighters.knight={'bot': 'b', 'moves': {'lights': ['cut']}, 'poise': {'capacity': 9}, 'abilities': ['venom', 'cure']}",
                        "troops.striker.abilities=['venom', 'cure']")
                .with("'timeLimit': 9000")
                .blue("fighters.knight", 10, 9)
                .red(Encounters.STRIKER, 11.5, 9, "'count': 2");
        assertSteady(playedWithEndlessHealth(bout.setup(), 6000));
    }

    private static void assertSteady(Match match) {
        int ticksThatAllocated = 0;
        for (int tick = 0; tick < 2000; tick++) {
            long before = THREAD.getCurrentThreadAllocatedBytes();
            match.step();
            ticksThatAllocated += THREAD.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }

        assertThat(match.units()).anyMatch(unit -> unit.damageDealt() > 0);
        assertThat(ticksThatAllocated).as("a pool may still grow now and then").isLessThan(4);
    }

    private static Match playedWithEndlessHealth(Setup setup, int ticks) {
        Match match = new Match(setup, 1);
        match.units().forEach(unit -> unit.vitals().makeEndless(true));
        IntStream.range(0, ticks).forEach(tick -> match.step());
        return match;
    }
}
