package org.tiltyard.pack.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.io.packs.Template;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;

/** Each preset works in the fight after its one edit. The troops stand in range, and hit once a second. */
final class PresetTest {
    private static final ValuePath OWNER = ValuePath.parse("troops.owner");
    private static final ValuePath KNIGHT = ValuePath.parse("fighters.knight");
    private static final Pack DUEL = Template.named("duel").source().pack();

    @ParameterizedTest
    @CsvSource({"POISON, poison, 4", "BURN, burn, 6"})
    void anEffectDealsItsShareOfTheOwnersHit(Preset preset, String effect, double each) {
        Bout bout = troops(preset, 0).until(5);

        assertThat(bout.hitsBy("blue-1"))
                .filteredOn(hit -> hit.detail().equals(effect))
                .isNotEmpty()
                .allMatch(hit -> hit.damage() == each);
    }

    @Test
    void lifeStealGivesBackAQuarter() {
        assertThat(troops(Preset.LIFE_STEAL, 100).until(3.5).events(EventType.HEAL))
                .isNotEmpty()
                .allMatch(heal -> heal.amount() == 10);
    }

    @Test
    void thornsAnswerAMeleeHit() {
        assertThat(troops(Preset.THORNS, 100).until(1.5).damageBy("blue-1")).containsExactlyInAnyOrder(40.0, 30.0);
    }

    @Test
    void theSecondPhaseStartsBelowHalfHealth() {
        // The sixth hit leaves 400 of 1,000.
        assertThat(troops(Preset.SECOND_PHASE, 100).until(7.5).damageBy("blue-1"))
                .containsExactly(40.0, 40.0, 40.0, 40.0, 40.0, 40.0, 50.0);
    }

    @Test
    void aTroopDrinksThreeFlasks() {
        assertThat(troops(Preset.FLASK, 100).toTheEnd().events(EventType.HEAL))
                .extracting(Event::amount)
                .containsExactly(400.0, 400.0, 400.0);
    }

    @Test
    void minionsComeInPairsAndFight() {
        Bout bout = troops(Preset.SUMMON, 0).until(10);

        assertThat(bout.events(EventType.SUMMON)).hasSize(2);
        assertThat(bout.damageBy("blue-2")).contains(12.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fighters.knight", "fighters.brute"})
    void aFighterDrinksWhetherABotOrABrainPlaysIt(String fighter) {
        Pack pack = DUEL.edited(Preset.FLASK.addTo(DUEL, ValuePath.parse(fighter)));
        Setup setup = Matchup.of(pack, "duel", Variant.NONE).setup();
        List<Event> events = new ArrayList<>();
        for (long seed = 1; seed <= 5; seed++) {
            Match match = new Match(setup, seed);
            match.world().events().onEvent(events::add);
            match.playToEnd();
        }

        assertThat(events)
                .filteredOn(event -> event.type().equals(EventType.HEAL))
                .isNotEmpty()
                .allMatch(heal -> heal.target().spec().row().toString().equals(fighter));
    }

    @ParameterizedTest
    @EnumSource
    void itLeavesASoundPackAndIsAddedOnlyOnce(Preset preset) {
        for (ValuePath row : List.of(KNIGHT, ValuePath.parse("moves.slash"))) {
            if (preset.fits(DUEL, row)) {
                Pack pack = DUEL.edited(preset.addTo(DUEL, row));

                assertThat(pack.problems()).isEmpty();
                assertThat(preset.addTo(pack, row).paths()).isEmpty();
            }
        }
        assertThat(preset.fits(DUEL, ValuePath.parse("moves.dodge"))).isFalse();
    }

    @Test
    void aRowOfTheSameIdIsLeftAlone() {
        Pack pack = DUEL.edited(Packs.changes("abilities.thorns={'type': 'reflect', 'reflectDamage': 3}"));

        assertThat(Preset.THORNS.addTo(pack, KNIGHT).paths())
                .map(ValuePath::toString)
                .containsExactly("abilities.thorns-2", "fighters.knight.abilities");
    }

    private static Bout troops(Preset preset, double enemyDamage) {
        String[] rows = {
            "troops.owner={'health': 1000, 'damage': 40, 'attackCooldown': 1, 'range': 1, 'speed': 0, 'deployTime': 0}",
            "troops.foe={'basedOn': 'owner', 'abilities': [], 'health': 100000, 'damage': " + enemyDamage + "}"
        };
        Pack pack = Pack.of("Empty", Map.of()).edited(Packs.changes(rows));
        return Bout.of(rows)
                .set(preset.addTo(pack, OWNER))
                .blue("troops.owner", 10, 9)
                .red("troops.foe", 11.5, 9);
    }
}
