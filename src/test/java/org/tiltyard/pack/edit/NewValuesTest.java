package org.tiltyard.pack.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.ability.Trigger;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.Value;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.testing.Packs;

final class NewValuesTest {
    private static final Pack PACK = Pack.of("Empty", Map.of())
            .edited(Packs.changes(
                    "fighters.knight={}",
                    "projectiles.dart={}",
                    "abilities.own={'type': 'trigger', 'do': [{'type': 'damage', 'amount': 3}]}"));

    @ParameterizedTest
    @CsvSource({"apply, effect, untitled", "zone, zone, untitled", "summon, unit, fighters.knight", "heal, amount, 3"})
    void anActionTakesAnyTypeInAPackWithNoRowForItToName(String type, String field, String value) {
        ValuePath action = ValuePath.parse("abilities.own.do.1");

        Pack edited = PACK.edited(NewValues.retyping(PACK, action.child("type"), Value.of(type)));

        assertThat(edited.cursor(action.child(field)).get().text()).isEqualTo(value);
    }

    @Test
    void aFirstEntryBringsTheRowThatItNames() {
        Pack edited = PACK.edited(NewValues.firstEntry(PACK, ValuePath.parse("projectiles.dart.effects")));

        assertThat(edited.ids(EffectRow.TABLE)).containsExactly("untitled");
    }

    @Test
    void aFightersFirstAbilityIsOneThatAFighterCanHave() {
        Pack pack = PACK.edited(Packs.changes("abilities.own={'type': 'charge'}"));

        Pack edited = pack.edited(NewValues.firstEntry(pack, ValuePath.parse("fighters.knight.abilities")));

        assertThat(edited.row(FighterRow.TABLE, "knight").abilities()).containsExactly("untitled");
        assertThat(edited.row(AbilityRow.TABLE, "untitled")).isInstanceOf(Trigger.class);
    }
}
