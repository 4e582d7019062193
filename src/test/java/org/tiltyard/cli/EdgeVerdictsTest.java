package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.testing.Terminal;

/** A study's verdict stays true at the edges of what it can be asked. */
final class EdgeVerdictsTest {
    private static String out(String command) {
        Terminal terminal = Terminal.run((Object[]) command.split(" ", -1));
        assertThat(terminal.status()).as(terminal.err()).isNotEqualTo(2);
        return terminal.out();
    }

    @Test
    void aTargetOfZeroCanBeTunedFor() {
        assertThat(out("tune boss --matches 20 --vary fighters.hero.stamina=100:3000 --target timeWinded=0"))
                .contains("Reached");
    }

    @Test
    void aUnitThatIsAheadAloneIsUnderpriced() {
        assertThat(
                        out(
                                "matrix swordsman swarmer --equal-cost 10 --matches 4 --set troops.swordsman.cost=10 --set troops.swarmer.cost=10"))
                .contains("The most underpriced is Swordsman");
    }

    @Test
    void theOnlyUnitThatTheBudgetBuysIsNoBargain() {
        assertThat(
                        out(
                                "army bench-1v1 --from swordsman --from archer --budget 30 --matches 4 --set troops.swordsman.cost=10 --set troops.archer.cost=100"))
                .contains("Swordsman")
                .doesNotContain("underpriced");
    }

    @Test
    void rareDiceDoNotEndAPreciseBatchEarly() {
        String rule = "damage-rules.default={\"steps\":{\"damage\":\"base*if(chance(0.0005),9,1)\"}}";
        assertThat(out("batch bench-1v1 --precision 0.005 --seed 3 --json --set " + rule))
                .doesNotContain("\"matches\": 100,")
                .contains("\"deterministic\": false");
    }

    @Test
    void whyNamesTheTimeLimit() {
        assertThat(out("why skirmish --matches 4 --set scenarios.skirmish.timeLimit=2"))
                .contains("4 of 4 matches ran into the time limit");
    }

    @Test
    void aSweepSeesWhatAComparisonOfItsEndsSees() {
        assertThat(out("compare skirmish --matches 400 --set-a moves.heavy.damage=70"))
                .contains("more often");
        assertThat(out("sweep skirmish --matches 400 --vary moves.heavy.damage=70:90:20"))
                .contains("Highest at");
    }

    @Test
    void theRuleThatBlueWinsBySurvivingIsNoMeritOfItsPosition() {
        assertThat(
                        out(
                                "fairness mirror-duel --matches 20 --set scenarios.mirror-duel.victory=survive --set scenarios.mirror-duel.timeLimit=1"))
                .contains("No detectable advantage");
    }

    @Test
    void aDefenceThatRedGetsThroughGoesByTheWinRate(@TempDir Path folder) {
        Path pack = folder.resolve("game");
        out("new " + pack + " --template tower-defence");
        assertThat(out("compare defence --matches 15 --set troops.raider.speed=2.62 --pack " + pack))
                .contains("on the win rate")
                .doesNotContain("never strikes back");
    }

    @Test
    void aComparisonAgainstADummyGoesByDps() {
        assertThat(out("compare dummy-practice --matches 10 --set moves.heavy.damage=300"))
                .contains("sustained DPS changes by +");
    }

    @Test
    void threeMatchesClaimNoGreatPower() {
        assertThat(out("compare skirmish --matches 3 --set-a fighters.hero.health=1 --set fighters.hero.health=100000"))
                .contains("matches would settle");
    }
}
