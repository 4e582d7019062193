package org.tiltyard.styles.troop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;

final class RosterTest {
    private static final List<String> ROSTER = Packs.SPECIFIED.ids(TroopRow.TABLE);
    private static final Setup OPEN = new Bout()
            .with("'arena': {'width': 24, 'height': 18}, 'tickRate': 20, 'timeLimit': 60")
            .setup();

    @Test
    void everyTypeOfAbilityHasAHandler() {
        ((Shape.OneOf) AbilityRow.TABLE.shape()).types().forEach((type, fields) -> {
            Troop troop =
                    (Troop) Trainees.able(3, "'type': '" + type + "'").until(1).unit("blue-1");
            assertThat(troop.abilities().get(0).row()).isInstanceOf(fields.type());
        });
    }

    @Test
    void lanePushIsMostlyDecidedAndEitherSideCanWinIt() {
        Setup setup = Packs.matchup("lane-push").setup();
        List<Winner> winners = LongStream.rangeClosed(1, 20)
                .mapToObj(seed -> new Match(setup, seed).playToEnd().winner())
                .toList();
        assertThat(winners).contains(Winner.BLUE, Winner.RED);
        assertThat(winners).filteredOn(Winner.DRAW::equals).hasSizeLessThan(winners.size() / 4);
    }

    @Test
    void noTeamSpawnOrderOrDirectionIsFavouredInAnyDuel() {
        for (String one : ROSTER) {
            for (String other : ROSTER) {
                Match plain = duel(at(one, Team.BLUE, 8, 8), at(other, Team.RED, 15, 10.5));
                Map<String, Match> alike = Map.of(
                        "spawn order",
                        duel(at(other, Team.RED, 15, 10.5), at(one, Team.BLUE, 8, 8)),
                        "east for west",
                        duel(at(one, Team.BLUE, 16, 8), at(other, Team.RED, 9, 10.5)),
                        "north for south",
                        duel(at(one, Team.BLUE, 8, 10), at(other, Team.RED, 15, 7.5)));
                alike.forEach((change, match) ->
                        assertAlike(one + " against " + other + ", " + change, match, plain.winner(), plain));
                Winner swapped = switch (plain.winner()) {
                    case BLUE -> Winner.RED;
                    case RED -> Winner.BLUE;
                    case DRAW -> Winner.DRAW;
                };
                assertAlike(
                        one + " against " + other + ", teams",
                        duel(at(one, Team.RED, 8, 8), at(other, Team.BLUE, 15, 10.5)),
                        swapped,
                        plain);
            }
        }
    }

    @Property(tries = 40, seed = "4", shrinking = ShrinkingMode.OFF)
    void randomRostersStayFiniteOutOfWallsAndWithinTheirHealth(@ForAll long seed) {
        Random random = new Random(seed);
        Bout bout = new Bout()
                .seed(seed)
                .with(
                        "'arena': {'width': 24, 'height': 18}, 'tickRate': 20, 'timeLimit': 30, 'walls': [{'x': 11, 'y': 4, 'width': 2, 'height': 9, 'kind': 'water'}, {'x': 5, 'y': 8, 'width': 0.05, 'height': 10}, {'x': 16, 'y': 5, 'width': 4}]");
        for (int pair = random.nextInt(30); pair >= 0; pair--) {
            bout.blue(anyTroop(random), random.nextDouble(24), random.nextDouble(18))
                    .red(anyTroop(random), random.nextDouble(24), random.nextDouble(18));
        }
        Match match = bout.match();
        while (!match.isOver()) {
            match.step();
            assertThat(match.units().stream()
                            .filter(unit -> !isSound(unit))
                            .map(unit -> unit.spec().row()))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ability-charge, charge",
        "ability-variable-damage, ramp",
        "ability-dash, dash",
        "ability-hook, hook",
        "ability-reflect, reflect",
        "ability-tunnel, emerge",
        "ability-stealth, vanish",
        "ability-hiding, appear",
        "ability-buff-ally, buff",
        "shot-gallery, summon",
        "hero-vs-troops, parry",
        "hero-vs-troops, reflect"
    })
    void eachScenarioShowsWhatItIsFor(String scenario, String event) {
        Match match = new Match(Packs.matchup(scenario).setup(), 1);
        Set<String> seen = new HashSet<>();
        match.world().events().onEvent(told -> seen.add(told.type().name()));
        match.playToEnd();
        assertThat(seen).contains(event);
    }

    private static boolean isSound(Unit unit) {
        Body body = unit.body();
        double health = unit.vitals().health();
        boolean placed = body.flies()
                || body.isUnderground()
                || unit.world().terrain().hasRoom(body.x(), body.y(), body.radius());
        return Double.isFinite(body.x() + body.y() + body.facingX() + body.facingY())
                && placed
                && health >= 0
                && health <= unit.vitals().maxHealth();
    }

    private static String anyTroop(Random random) {
        return "troops." + ROSTER.get(random.nextInt(ROSTER.size()));
    }

    private static void assertAlike(String what, Match match, Winner winner, Match plain) {
        assertThat(match.winner()).as(what).isEqualTo(winner);
        assertThat(match.world().tick()).as(what).isCloseTo(plain.world().tick(), within(1L));
    }

    private static Setup.Entrant at(String troop, Team team, double x, double y) {
        return new Setup.Entrant(OPEN.rules().spec(TroopRow.TABLE.path(troop)), team, x, y, false);
    }

    private static Match duel(Setup.Entrant first, Setup.Entrant second) {
        return new Match(
                        new Setup(OPEN.rules(), OPEN.terrain(), OPEN.physics(), OPEN.terms(), List.of(first, second)),
                        1)
                .playToEnd();
    }
}
