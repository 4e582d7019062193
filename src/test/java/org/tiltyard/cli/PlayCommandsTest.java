package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.cli.output.ExitStatus;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.breakpoints.ValueBreakpoints;
import org.tiltyard.lab.exploit.TrickPacks;
import org.tiltyard.lab.report.NumberAxis;
import org.tiltyard.lab.report.play.CurveRemarks;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.response.NumberFindings;
import org.tiltyard.lab.why.FightGroup;
import org.tiltyard.lab.why.MoveCount;
import org.tiltyard.lab.why.SideMove;
import org.tiltyard.lab.why.Why;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

/** The studies of reasons, prices and breakpoints, on small packs whose answers can be worked out by hand. */
final class PlayCommandsTest {
    @TempDir
    Path folder;

    /** The ox hits for 10 and has 100 health. The elite is the same beast at half of the price, and the calf has half of each figure. */
    @BeforeEach
    void writePack() throws IOException {
        write("troops.json", """
                {'ox': {'health': 100, 'damage': 10, 'attackCooldown': 1, 'speed': 3, 'range': 6, 'cost': 20},
                 'elite': {'basedOn': 'ox', 'cost': 10},
                 'calf': {'basedOn': 'ox', 'health': '=50 * level', 'damage': 5, 'cost': 20},
                 'stray': {'basedOn': 'ox', 'cost': 0},
                 'gambler': {'basedOn': 'ox', 'damage': 20, 'damageRule': 'coin'}}""");
        write("damage-rules.json", "{'coin': {'steps': {'hit': 'chance(0.5)', 'damage': 'base'}}}");
        write(
                "scenarios/field.json",
                "{'tickRate': 10, 'blue': [{'unit': 'troops.gambler', 'x': 9, 'y': 9}], 'red': [{'unit': 'troops.ox', 'x': 14, 'y': 9}]}");
        write(
                "scenarios/herd.json",
                "{'tickRate': 10, 'blue': [{'unit': 'troops.calf', 'x': 9, 'y': 9}], 'red': [{'unit': 'troops.ox', 'x': 14, 'y': 9, 'count': 3}]}");
        write("variants/tough.json", "{'troops.gambler.health': 140}");
        write("variants/mighty.json", "{'troops.gambler.damage': 100}");
        write("variants/frail.json", "{'troops.gambler.health': 50}");
    }

    private void write(String name, String json) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }

    private Object[] arguments(String command) {
        return Stream.concat(Stream.of(command.split(" ", -1)), Stream.of("--pack", folder))
                .toArray();
    }

    /** Every study must give the same on one thread as on three. */
    private JsonNode json(String command) throws IOException {
        JsonNode result = Terminal.json(arguments(command + " --threads 1"));
        assertThat(Terminal.json(arguments(command + " --threads 3"))).isEqualTo(result);
        return result;
    }

    @Test
    void whyFindsNothingInWhatHappensOnceInEveryFight() throws IOException {
        write(
                "abilities.json",
                "{'brace': {'type': 'trigger', 'when': 'start', 'do': [{'type': 'shield', 'amount': 1, 'on': 'self'}]}}");
        JsonNode why = json("why field --matches 200 --set troops.ox.abilities=[\"brace\"]");

        assertThat(why.get("moves").findValuesAsText("move")).contains("brace");
        assertThat(why.get("findings").findValuesAsText("move"))
                .contains("gambler")
                .doesNotContain("brace");
    }

    @Test
    void whyCountsEachAttackAndFindsThatLossesGoWithMisses() throws IOException {
        JsonNode why = json("why field --matches 200");
        JsonNode gambler = why.at("/moves/0");
        JsonNode ox = why.at("/moves/1");

        assertThat(why.get("won"))
                .isEqualTo(Terminal.json(arguments("batch field --matches 200")).at("/wins/blue"));
        assertThat(gambler.get("team").asText() + " " + gambler.get("move").asText())
                .isEqualTo("blue gambler");
        assertThat(gambler.at("/won/hits").asDouble()).isEqualTo(5);
        assertThat(gambler.at("/won/damage").asDouble()).isEqualTo(100);
        assertThat(gambler.at("/won/killingBlows").asDouble()).isEqualTo(1);
        assertThat(gambler.get("hitRate").asDouble()).isCloseTo(0.5, within(0.05));
        assertThat(ox.at("/lost/uses").asDouble()).isEqualTo(10);
        assertThat(ox.at("/won/killingBlows").asDouble()).isZero();
        assertThat(why.at("/findings/0/move").asText()).isEqualTo("gambler");
        assertThat(why.at("/findings/0/difference/high").asDouble()).isNegative();
        assertThat(Terminal.json(arguments("run field --seed " + why.at("/findings/0/seed")))
                        .get("winner")
                        .asText())
                .isEqualTo("red");
    }

    @Test
    void whyCountsStaminaAndTheSwingsThatWereBrokenOff() {
        // The club lands at 0.3 s, within the start-up of the hero's first cut. The second cut, at 2 s, is left alone.
        Matchup fight = TrickPacks.fight(
                "moves.cut.startup=0.6",
                "moves.cut.staminaCost=7",
                "scenarios.pit.timeLimit=4",
                "scenarios.pit.jitter=0",
                "scenarios.pit.blue.1.script=[{'at': 0, 'press': 'light'}, {'at': 2, 'press': 'light'}]",
                "scenarios.pit.red=[{'unit': 'fighters.ogre', 'x': 3.2, 'y': 4, 'script': [{'at': 0, 'press': 'light'}]}]");
        FightGroup all =
                Why.run(fight, new StudySettings(1, 2, RunOptions.on(1))).all();
        SideMove cut = new SideMove(Team.BLUE, "cut");

        assertThat(Stream.of(MoveCount.USES, MoveCount.INTERRUPTED, MoveCount.HITS, MoveCount.STAMINA_SPENT)
                        .map(count -> all.mean(cut, count)))
                .containsExactly(2.0, 1.0, 1.0, 14.0);
        assertThat(all.mean(new SideMove(Team.RED, "club"), MoveCount.INTERRUPTED))
                .isZero();
    }

    @Test
    void whyNamesAGunfightsShotsAndAccountsForAllOfItsDamage() throws IOException {
        JsonNode moves = Terminal.json("why", "high-noon", "--matches", 20).get("moves");
        JsonNode batch = Terminal.json("batch", "high-noon", "--matches", 20);

        assertThat(moves.findValuesAsText("move"))
                .contains("shot")
                .isSubsetOf("shot", "brawling throw", "aim", "reload", "clear", "draw", "defend");
        assertThat(moves.valueStream()
                        .mapToDouble(move -> move.get("damage").asDouble())
                        .sum())
                .isCloseTo(
                        batch.get("damageByMove")
                                .valueStream()
                                .mapToDouble(damage -> damage.get("value").asDouble())
                                .sum(),
                        within(1e-6));
    }

    @Test
    void rankOrdersByGainAndWithCostsByTheBetterBuy() throws IOException {
        JsonNode plain = json("rank field frail tough mighty --matches 150");
        JsonNode priced = json("rank field mighty:100 tough:10 --matches 150");
        JsonNode alone = Terminal.json(arguments("compare field --b tough --matches 150"))
                .at("/difference/winRate");
        JsonNode amongThree = plain.at("/candidates/1/difference");

        assertThat(plain.get("candidates").findValuesAsText("variant")).containsExactly("mighty", "tough", "frail");
        assertThat(amongThree.get("value")).isEqualTo(alone.get("value"));
        assertThat(amongThree.get("high").asDouble())
                .isGreaterThan(alone.get("high").asDouble());
        assertThat(priced.get("bestBuy").asText()).isEqualTo("tough");
        assertThat(priced.at("/candidates/0/perCost/value").asDouble())
                .isEqualTo(alone.get("value").asDouble() / 10);
    }

    @Test
    void breakpointsCountHitsAtEachLevelWithMisses() throws IOException {
        JsonNode cells =
                json("breakpoints ox gambler --against calf --levels 1:3").get("cells");

        // The calf has 50, 100 and 150 health. The gambler needs 3, 5 and 8 hits, and lands half of its attacks.
        assertThat(cells.valueStream()
                        .map(cell -> Numbers.round(cell.get("hits").asDouble(), 4)))
                .containsExactly(5.0, 10.0, 15.0, 6.0, 10.0, 16.0);
        assertThat(cells.get(0).get("seconds"))
                .isEqualTo(Terminal.json(arguments("explain ox calf")).get("secondsToFell"));
    }

    @Test
    void aComparisonSaysWhatItCrossesWhomItReachesAndWhatWouldSettleIt() throws IOException {
        JsonNode crossing = json("compare herd --set troops.ox.damage=13 --matches 2");
        JsonNode unsettled = json(
                "compare field --set troops.gambler.damageRule=coin --set damage-rules.coin.steps.hit=chance(0.505) --matches 100");

        assertThat(crossing.get("breakpoints"))
                .containsExactly(
                        Packs.json(
                                "{'team': 'red', 'unit': 'troops.ox', 'move': 'ox', 'against': 'troops.calf', 'a': 5, 'b': 4}"));
        assertThat(crossing.at("/usedBy/0/blue")).containsExactly(Packs.json("'Calf'"));
        assertThat(crossing.at("/playedBy/blue/0").asText()).isEqualTo("the rules for troops");
        assertThat(unsettled.get("matchesToSettle").asInt()).isGreaterThan(100);
        assertThat(unsettled.get("verdict").asText()).contains("No detectable effect", "matches would settle");
    }

    @Test
    void theBreakpointsAlongANumberAreWhereItsCountsChange() {
        List<Double> values =
                IntStream.rangeClosed(20, 60).mapToObj(value -> (double) value).toList();
        ValueBreakpoints club = ValueBreakpoints.along(
                TrickPacks.fight("fighters.ogre.combo={'bonus': 0}"),
                ValuePath.parse("moves.club.damage"),
                values,
                RunOptions.on(1));

        // 100 health takes 4 hits from 25 damage, 3 from 34, and 2 from 50.
        assertThat(club.steps()).extracting(ValueBreakpoints.Step::above).containsExactly(25.0, 34.0, 50.0);
        assertThat(club.around(40, 1))
                .extracting(next -> next.value() + ": " + next.crossing().inWords())
                .containsExactly(
                        "33.0: Ogre's Club fells Hero in 4 hits, not 3",
                        "50.0: Ogre's Club fells Hero in 2 hits, not 3");
    }

    @Test
    void aCurveRanksTheVariantsThatSetItsNumberAndSaysHowItsMoveGoesWithLosing() {
        Matchup fight = TrickPacks.fight(
                "damage-rules.coin={'steps': {'hit': 'chance(0.5)', 'damage': 'base'}}",
                "moves.cut.damageRule='coin'",
                "moves.cut.damage=50",
                "moves.club.damage=25",
                "fighters.hero.hurt={'reel': 0}",
                "variants.blunt={'moves.cut.damage': 1}",
                "variants.keen={'moves.cut.damage': 100}",
                "variants.other={'moves.club.damage': 1}");
        NumberFindings findings = NumberFindings.of(
                fight, ValuePath.parse("moves.cut.damage"), new StudySettings(1, 100, RunOptions.on(2)));

        assertThat(CurveRemarks.of(findings, new NumberAxis(Optional.empty())))
                .matches(
                        "In lost fights, blue's Cut (hits less often|does less damage) \\(at\u00a050\\)\\.\nPink variants: keen wins [\\d.]+% and blunt wins 0\\.0%\\.");
        assertThat(findings.candidates())
                .extracting(NumberFindings.Candidate::value)
                .containsExactly(100.0, 1.0);
    }

    @Test
    void theBestArmyBuysTheUnderpricedUnitAndKeepsToItsBudget() throws IOException {
        JsonNode found = json("army herd --from ox calf elite --budget 45 --matches 4 --max-matches 400")
                .get("found");

        assertThat(found.at("/0/roster")).isEqualTo(Packs.json("{'troops.elite': 4}"));
        assertThat(found.at("/0/confirmed/wins/blue").asInt()).isEqualTo(4);
        assertThat(found)
                .hasSize(5)
                .allSatisfy(find -> assertThat(find.get("cost").asDouble()).isEqualTo(40));
    }

    @Test
    void atEqualCostTheSameBeastIsEvenAtTheSamePrice() throws IOException {
        JsonNode elite =
                json("matrix elite --against ox --equal-cost 60 --matches 4").at("/entries/0");

        assertThat(elite.get("count").asInt()).isEqualTo(6);
        assertThat(elite.get("evenCost").asDouble()).isCloseTo(20, within(2.0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "exploit field | no action fighter",
                "exploit field --max-matches 5 | from 200",
                "audit field --set scenarios.field.victory=never --set scenarios.field.timeLimit=9000 | shorter timeLimit",
                "compare field --rules 2 | --best-play",
                "army herd --from stray --budget 50 | no cost",
                "army herd --from ox --budget 5 | buys none",
                "army herd --from ox --budget 1e6 | limit is 1,000",
                "matrix ox elite --equal-cost 15 | buys none",
                "rank field tough:free | tough:free",
                "breakpoints ox --levels 9:2 | low level first"
            })
    void whatCannotBeStudiedIsRefusedWithItsReason(String command, String reason) {
        Terminal refused = Terminal.run(arguments(command));

        assertThat(refused.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(refused.err()).contains(reason);
    }

    @Test
    void anAuditSavesAsAReportInWhichTitlesStayText() throws IOException {
        write("targets.json", "{'aim': {'title': '<b>Win</b>', 'scenario': 'field', 'low': 0.75}}");
        Path report = folder.resolve("audit.html");
        JsonNode audit = json("audit field --max-matches 1600 --out " + report);

        assertThat(audit.at("/findings/0/mend/values")).hasSize(1);
        assertThat(Files.readString(report))
                .contains("&lt;b&gt;Win", "tiltyard run field --pack " + folder.getFileName() + " --seed", "<svg")
                .doesNotContain("<b>");
    }
}
