package org.tiltyard.styles.gunfight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.styles.gunfight.dice.Die;
import org.tiltyard.styles.gunfight.dice.Roll;
import org.tiltyard.styles.gunfight.fighter.OrderPreview;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.rows.RulesRow;
import org.tiltyard.styles.gunfight.rows.WoundTable;
import org.tiltyard.styles.gunfight.state.Modifier;
import org.tiltyard.styles.gunfight.tables.BrawlSpec;
import org.tiltyard.styles.gunfight.tables.RuleTables;
import org.tiltyard.styles.gunfight.tables.Wound;
import org.tiltyard.styles.gunfight.terms.BodyPart;
import org.tiltyard.styles.gunfight.terms.Severity;
import org.tiltyard.testing.Packs;

/** The rules' exact values, found by going through every way that the dice can fall. */
final class ExactOddsTest {
    private static final RuleTables TABLES = new RuleTables(Packs.SPECIFIED);
    private static final Offset<Double> EXACT = within(1e-12);
    private static final Offset<Double> SIX_PLACES = within(5e-7);

    /** Every wound, with its share of the 10,000 pairs of d100. */
    private static final Map<Wound, Double> WOUNDS = IntStream.range(0, 10_000)
            .mapToObj(pair -> TABLES.woundAt(1 + pair / 100, 1 + pair % 100))
            .collect(Collectors.groupingBy(
                    wound -> wound, Collectors.collectingAndThen(Collectors.counting(), ways -> ways / 10_000.0)));

    @Test
    void aHitBaseOf48AtShortRange() {
        OrderPreview preview = Street.between("marshal", "textbook-second", 4)
                .set("gunfighters.marshal.equipment=[]")
                .preview("fire");
        assertThat(preview.modifiers()).containsExactly(new Modifier("Base", 48), new Modifier("Short range", 10));
        assertThat(preview.chances()).containsExactly(58, 48, 38);
        assertThat(preview.firstShot()).containsExactly(new Modifier("Base", 18));
        assertThat(preview.chances().get(0) / 100.0 * chanceOf(Severity.MORTAL)).isCloseTo(0.1276, EXACT);
        assertThat(1
                        - preview.chances().stream()
                                .mapToDouble(chance -> 1 - chance / 100.0)
                                .reduce(1, (one, other) -> one * other))
                .isCloseTo(0.864592, EXACT);
    }

    @ParameterizedTest
    @CsvSource({"LIGHT, 0.375", "SERIOUS, 0.405", "MORTAL, 0.22"})
    void severityGivenAHit(Severity severity, double chance) {
        assertThat(chanceOf(severity)).isCloseTo(chance, EXACT);
        assertThat(Packs.SPECIFIED.row(WoundTable.TABLE, "standard").chanceOf(severity))
                .isCloseTo(chance, EXACT);
    }

    @ParameterizedTest
    @CsvSource({
        "false, false, 0, 11",
        "true, false, 0, 14.3",
        "false, true, 0, 7.7",
        "true, true, 0, 11",
        "true, false, 3, 17.3"
    })
    void theMeanOfTwoTenSidedDice(boolean advantage, boolean disadvantage, int modifier, double mean) {
        Roll roll = new Roll(2, 10, modifier, advantage, disadvantage);
        assertThat(IntStream.range(0, 10_000)
                        .map(faces -> roll.with(digitsOf(faces)))
                        .average()
                        .orElseThrow())
                .isCloseTo(mean, EXACT);
        double[] chances = roll.chances();
        assertThat(IntStream.range(0, chances.length)
                        .mapToDouble(sum -> (sum + modifier) * chances[sum])
                        .sum())
                .isCloseTo(mean, EXACT);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.64, 1.15", "-2, 0.45, 0.69"})
    void aRightPunch(int modifier, double lands, double meanDamage) {
        BrawlSpec punch = TABLES.brawl(Action.PUNCH);
        int[] damage = IntStream.range(0, 100)
                .map(faces -> punch.resultOf(punch.roll().with(digitsOf(faces)) + modifier)
                        .damageWith(false))
                .toArray();
        assertThat(IntStream.of(damage).filter(points -> points > 0).count() / 100.0)
                .isCloseTo(lands, EXACT);
        assertThat(IntStream.of(damage).average().orElseThrow()).isCloseTo(meanDamage, EXACT);
        assertThat(punch.chanceToLand(modifier, false)).isCloseTo(lands, EXACT);
        assertThat(punch.meanDamage(modifier, false)).isCloseTo(meanDamage, EXACT);
    }

    @Test
    void hitsToDefeatAStrengthOf14() {
        assertThat(1 - chanceToStand(14, 2)).isCloseTo(889.0 / 1600, EXACT);
        assertThat(IntStream.rangeClosed(0, 4)
                        .mapToDouble(hits -> chanceToStand(14, hits))
                        .sum())
                .isCloseTo(252697.0 / 102400, EXACT);
    }

    @Test
    void theTextbookDuel() {
        assertThat(new Duel(Packs.matchup("textbook-duel").rules()).firstWins())
                .isCloseTo(4340339159.0 / 7864320000.0, EXACT);
    }

    @Test
    void theTextbookDuelWithPenalties() {
        assertThat(new Duel(Packs.SPECIFIED).firstWins()).isCloseTo(0.569280, SIX_PLACES);
    }

    @Test
    void twoHundredThousandTextbookDuelsAgreeWithTheExactValue() {
        int matches = 200_000;
        Batch batch = Batch.run(MatchSeries.of(Packs.matchup("textbook-duel").setup(), 1), matches, RunOptions.on(2));
        assertThat(batch.draws()).isZero();
        assertThat(batch.winRate().value()).isCloseTo(0.551903, within(3 * Math.sqrt(0.551903 * 0.448097 / matches)));
    }

    @Test
    void playedDuelsWithPenaltiesAgreeWithTheirExactValue() {
        int matches = 60_000;
        String hit = "gunfight-rules.standard.hit.";
        Matchup matchup = Packs.matchup(
                "textbook-duel",
                hit + "wounded=-5",
                hit + "badlyWounded=-20",
                hit + "lightArmWound=-25",
                hit + "seriousArmWound=-50",
                "gunfight-rules.standard.mostTurns=1000");
        assertThat(Batch.run(MatchSeries.of(matchup.setup(), 1), matches, RunOptions.on(2))
                        .winRate()
                        .value())
                .isCloseTo(0.569280, within(3 * Math.sqrt(0.25 / matches)));
    }

    private static double chanceOf(Severity severity) {
        return WOUNDS.entrySet().stream()
                .filter(wound -> wound.getKey().severity() == severity)
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    private static double chanceToStand(int strength, int hits) {
        if (strength <= 0 || hits == 0) {
            return strength > 0 ? 1 : 0;
        }
        return WOUNDS.entrySet().stream()
                .filter(wound -> wound.getKey().severity() != Severity.MORTAL)
                .mapToDouble(wound -> wound.getValue()
                        * chanceToStand(strength - wound.getKey().cost(), hits - 1))
                .sum();
    }

    /** A ten-sided die that shows a number's digits in turn. */
    private static Die digitsOf(int number) {
        PrimitiveIterator.OfInt digits =
                IntStream.iterate(number, rest -> rest / 10).iterator();
        return sides -> 1 + digits.nextInt() % sides;
    }

    /** Single shots in strict turn, solved over every state of harm. */
    private static final class Duel {
        private record Harm(int lost, int armPenalty) {}

        private record State(Harm shooter, Harm other) {}

        private final RulesRow rules;
        private final Map<State, Double> solved = new HashMap<>();

        Duel(Pack pack) {
            rules = RulesRow.inForce(pack);
        }

        double firstWins() {
            return shooterWins(new Harm(0, 0), new Harm(0, 0));
        }

        private double shooterWins(Harm shooter, Harm other) {
            Double known = solved.get(new State(shooter, other));
            if (known != null) {
                return known;
            }
            double own = chanceOf(shooter);
            double theirs = chanceOf(other);
            double wins = (own * winsAfterHitting(shooter, other)
                            + (1 - own) * theirs * (1 - winsAfterHitting(other, shooter)))
                    / (1 - (1 - own) * (1 - theirs));
            solved.put(new State(shooter, other), wins);
            return wins;
        }

        private double winsAfterHitting(Harm hitter, Harm victim) {
            double wins = 0;
            for (Map.Entry<Wound, Double> each : WOUNDS.entrySet()) {
                Wound wound = each.getKey();
                int arm = wound.severity() == Severity.LIGHT
                        ? rules.hit().lightArmWound()
                        : rules.hit().seriousArmWound();
                Harm after = new Harm(
                        victim.lost() + wound.cost(),
                        Math.min(victim.armPenalty(), wound.part() == BodyPart.RIGHT_ARM ? arm : 0));
                wins += each.getValue()
                        * (wound.severity() == Severity.MORTAL || after.lost() >= 14
                                ? 1
                                : 1 - shooterWins(after, hitter));
            }
            return wins;
        }

        private double chanceOf(Harm harm) {
            int wounds = harm.lost() >= 7
                    ? rules.hit().badlyWounded()
                    : harm.lost() > 0 ? rules.hit().wounded() : 0;
            return rules.hit().clamp(50 + wounds + harm.armPenalty()) / 100.0;
        }
    }
}
