package org.tiltyard.combat.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.space.Body;
import org.tiltyard.testing.Bout;

/** The grid must give the answers of a search through everyone. */
final class CrowdTest {
    private static final Setup FIELD = new Bout().with("'victory': 'never'").setup();
    private static final List<String> SIZES = List.of("troops.combo-fighter", "troops.leaper", "troops.keep");

    @Property(tries = 40, seed = "7", shrinking = ShrinkingMode.OFF)
    void theGridFindsTheNearestAndTheTouching(@ForAll long seed) {
        Random random = new Random(seed);
        Crowd crowd = crowdOf(random);
        List<Unit> found = new ArrayList<>();
        for (Unit seeker : crowd.standing(Team.BLUE)) {
            Body body = seeker.body();
            double reach = random.nextBoolean() ? random.nextDouble(12) : Double.POSITIVE_INFINITY;
            Predicate<Unit> wanted = unit -> unit.index() % 3 != 0;
            List<Unit> enemies = List.of(crowd.standing(Team.RED));
            assertThat(crowd.nearest(seeker, Team.RED, reach, wanted))
                    .isSameAs(enemies.stream()
                            .filter(wanted)
                            .filter(unit -> body.gapTo(unit.body()) <= reach)
                            .min(Comparator.comparingDouble(unit -> body.gapTo(unit.body())))
                            .orElse(null));
            Unit known = enemies.get(random.nextInt(enemies.size()));
            assertThat(crowd.nearestStartingFrom(known, body.gapTo(known.body()), seeker, any -> true))
                    .isSameAs(Collections.min(enemies, Comparator.comparingDouble(unit -> body.gapTo(unit.body()))));
            crowd.touching(Team.RED, body.x(), body.y(), reach, found);
            assertThat(found)
                    .isEqualTo(enemies.stream()
                            .filter(unit -> body.distanceTo(unit.body())
                                    <= reach + unit.body().radius())
                            .toList());
        }
    }
    /** Each side is a block, a line or a clump, of fewer or more units than a grid needs. */
    private static Crowd crowdOf(Random random) {
        List<Setup.Entrant> entrants = new ArrayList<>();
        for (Team team : Team.values()) {
            double west = random.nextDouble(2, 40);
            double north = random.nextDouble(2, 40);
            double width = random.nextDouble(1, 55);
            double height = random.nextBoolean() ? 0 : random.nextDouble(55);
            for (int left = random.nextInt(10, 150); left > 0; left--) {
                entrants.add(new Setup.Entrant(
                        FIELD.rules().spec(ValuePath.parse(SIZES.get(random.nextInt(SIZES.size())))),
                        team,
                        west + width * random.nextDouble(),
                        north + height * random.nextDouble(),
                        false));
            }
        }
        return new Match(new Setup(FIELD.rules(), FIELD.terrain(), FIELD.physics(), FIELD.terms(), entrants), 1)
                .world()
                .crowd();
    }
}
