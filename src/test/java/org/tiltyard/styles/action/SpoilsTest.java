package org.tiltyard.styles.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tiltyard.styles.action.Sparring.BANDIT;
import static org.tiltyard.styles.action.Sparring.BLUE;
import static org.tiltyard.styles.action.Sparring.DUMMY;
import static org.tiltyard.styles.action.Sparring.HERO;
import static org.tiltyard.styles.action.Sparring.RED;
import static org.tiltyard.styles.action.Sparring.STILL;
import static org.tiltyard.styles.action.Sparring.bout;
import static org.tiltyard.styles.action.Sparring.fighter;
import static org.tiltyard.styles.action.Sparring.heroAgainst;
import static org.tiltyard.styles.action.Sparring.script;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.state.Inventory;
import org.tiltyard.testing.Bout;

final class SpoilsTest {
    private static final String WOLF = "fighters.wolf";

    @Test
    void fallenBanditsGiveCoinsHerbsAndSwordplay() {
        Bout bout = bout().blue(HERO, 50, 50, script("0 whirlwind", "4 light"))
                .red(DUMMY, 51, 50)
                .red(BANDIT, 50, 50, "'count': 200, 'formation': 'ring', 'gap': 1", STILL)
                .red(WOLF, 50, 60, STILL)
                .set("moves.whirlwind={'damage': 300, 'reach': 40, 'arc': 360}", "fighters.hero.limit.capacity=0")
                .until(5);
        Inventory inventory = fighter(bout, BLUE).inventory();

        assertThat(inventory.coins()).isEqualTo(200 * 8);
        assertThat(inventory.herbs() - 2).isBetween(80, 120);
        assertThat(inventory.level()).isEqualTo(10);
        assertThat(bout.events(ActionEvents.LEVEL)).hasSize(9);
        assertThat(bout.damageBy(BLUE)).last().isEqualTo(43.5);
    }

    @ParameterizedTest
    @CsvSource({"4, 1", "5, 2"})
    void everyFifthFoeIsALevel(int wolves, int level) {
        Bout bout = bout().blue(HERO, 50, 50, script("0 whirlwind"))
                .red(WOLF, 50, 50, "'formation': 'ring', 'count': " + wolves, STILL)
                .set("moves.whirlwind.damage=160")
                .until(1);
        assertThat(fighter(bout, BLUE).inventory().level()).isEqualTo(level);
    }

    @Test
    void aHerbHealsThirtyPercentAndIsNotEatenAtFullHealth() {
        Bout bout = heroAgainst(DUMMY, script("0 heal", "1 heal", "2 heal", "3 heal"), STILL)
                .until(0.5);
        bout.unit(BLUE).vitals().lose(400);
        assertThat(bout.until(4).events(EventType.HEAL))
                .extracting(Event::time, Event::amount)
                .containsExactly(tuple(1.0, 150.0), tuple(2.0, 150.0));
    }

    @ParameterizedTest
    @CsvSource({"bandit, 8", "captain, 8", "thrower, 8", "wolf, 0"})
    void aFallenFoeGivesItsCoinsAndIsBackAtItsPostAfterAMinute(String foe, int coins) {
        Bout bout = heroAgainst("fighters." + foe, script("0 heavy"), STILL)
                .with("'tickRate': 10, 'comebacks': true, 'victory': 'never'")
                .set("moves.heavy.damage=999")
                .until(61);

        assertThat(fighter(bout, BLUE).inventory().coins()).isEqualTo(coins);
        assertThat(bout.timesOf(EventType.COMEBACK)).containsExactly(60.4);
        assertThat(bout.unit(RED).body().x()).isEqualTo(51.5);
    }
}
