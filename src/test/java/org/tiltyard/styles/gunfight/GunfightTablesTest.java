package org.tiltyard.styles.gunfight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.io.export.GunfightJournal;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.rows.GunfighterRow;
import org.tiltyard.styles.gunfight.tables.Attributes;
import org.tiltyard.styles.gunfight.tables.RuleTables;
import org.tiltyard.styles.gunfight.terms.Severity;
import org.tiltyard.testing.Packs;

final class GunfightTablesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "wound-tables.standard.places.9.upTo=95 | no band covers 96 to 100",
                "wound-tables.standard.places.2.upTo=10 | overlaps the one above",
                "wound-tables.standard.places.9.seriousUpTo=10 | overlaps the light band",
                "brawl-tables.punch.roll.sides=12 | no band covers 21 to 24",
                "ability-tables.speed.bands=[] | has no bands",
                "ability-tables.strength.bands.1.value=0 | from 1 to 100",
                "weapons.bow.range.long=18 | overlaps medium range",
                "weapons.shotgun.spread.long=[1] | There is a gap",
                "gunfighters.marshal.strength=101 | from 1 to 100",
                "gunfighters.marshal.weapons.1.loaded=7 | holds 6 rounds",
                "gunfighters.marshal.temperament='stedy' | steady",
                "narration.hit.lines.1='{figther} fires' | Did you mean",
                "scenarios.high-noon.red=[] | two or more fighters",
                "scenarios.high-noon.red.1.unit='fighters.hero' | cannot share a clock",
                "scenarios.high-noon.red.1.script=[{'press': 'fier'}] | Did you mean",
                "scenarios.high-noon.red.1.script=[{'press': 'fire walk run'}] | has no place",
                "scenarios.high-noon.red.1.banned=['shoot'] | no action"
            })
    void whatCannotBePlayedIsRefusedWithTheReason(String change, String reason) {
        assertThatThrownBy(() -> Packs.SHIPPED.edited(Packs.changes(change)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @Test
    void abilitiesAreLookedUpFromTheirRollsAndAPlayersAreRaised() {
        RuleTables tables = new RuleTables(Packs.SHIPPED);
        assertThat(Attributes.of(Packs.SHIPPED.row(GunfighterRow.TABLE, "rustler"), tables, sides -> 25))
                .isEqualTo(new Attributes(12, 2, -3, -3, new GunfighterRow.Bravery(0, 0), 0, -10));
        assertThat(Attributes.of(Packs.SHIPPED.row(GunfighterRow.TABLE, "drifter"), tables, sides -> 25))
                .isEqualTo(new Attributes(14, 4, 2, 2, new GunfighterRow.Bravery(1, 3), 1, -5));
    }

    @Test
    void aJournalHoldsActionsWoundsAndOutcomeAndKeepsNamesAsText() {
        Street street = Street.between("textbook-first", "textbook-second", 10)
                .set(Street.SURE_SHOTS)
                .set("gunfighters.textbook-first.title='<b>Kid|*Lee*'")
                .woundsAre("head", Severity.MORTAL)
                .play("aim", "fire");
        assertThat(GunfightJournal.of(
                        "Noon",
                        street.bout().match(),
                        Gunfight.joinedIn(street.blue().world())))
                .contains(
                        "# Noon",
                        "Blue wins after 2 turns.",
                        "## Turn 1",
                        "Aims, +10",
                        "| 0 of 14 | dead | mortal wound in the head (turn 2) |",
                        "\\<b\\>Kid\\|\\*Lee\\*")
                .doesNotContain("<b>");
    }
}
