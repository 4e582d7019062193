package org.tiltyard.pack.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.testing.Packs;

/** The check of an edit passes over what was sound, and must still find all that a check from nothing finds. */
final class EditCheckTest {
    private static final Pack CHECKED =
            Packs.SHIPPED.edited(Packs.changes("moves.jab={'basedOn': 'heavy', 'damage': '=value - 80'}"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "moves.heavy.damage=-1",
                "moves.heavy.damage=70",
                "moves.Heavy={}",
                "moves.a b={}",
                "moves.heavy=null",
                "bots.novice=null",
                "fighters.hero.bot='nobody'",
                "stats.vigour={'default': '=nothing'}",
                "scenarios.skirmish.blue.1.unit='moves.heavy'"
            })
    void itRefusesWhatAWholeCheckRefuses(String change) {
        Variant edit = Variant.of(
                ValuePath.parse(StringUtils.substringBefore(change, "=")),
                Packs.json(StringUtils.substringAfter(change, "=")));
        List<Problem> errors =
                CHECKED.with(edit).problems().stream().filter(Problem::isError).toList();

        assertThat(CHECKED.soundness().ofRows()).isTrue();
        assertThat(errors).isNotEmpty();
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> CHECKED.edited(edit))
                .satisfies(refusal -> assertThat(refusal.problems()).containsExactlyInAnyOrderElementsOf(errors));
    }

    @Test
    void aPackThatWasNeverCheckedIsCheckedWhole() {
        Pack unsound = CHECKED.with(Variant.of(ValuePath.parse("moves.spare"), Packs.json("{'damage': -1}")));

        assertThat(unsound.problems()).anyMatch(Problem::isError);
        assertThat(unsound.accepts(Packs.changes("troops.swordsman.health=50"))).isFalse();
    }
}
