package org.tiltyard.ui.model.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.Frames;
import org.tiltyard.testing.Packs;

final class ChangeListTest {
    private static final Pack PACK = Pack.of(
            "",
            Packs.changes("troops.knight={'health': 100, 'damage': 10}", "troops.archer={'health': 40}")
                    .changes());
    private static final ValuePath HEALTH = ValuePath.parse("troops.knight.health");

    private static ChangeList listOf(String... changes) {
        return new ChangeList(PACK, Packs.changes(changes), new ValueFormat(new Frames(60), false));
    }

    @Test
    void eachChangeReadsAsALineWithNoBrackets() {
        assertThat(listOf(
                                "troops.knight.health=120",
                                "troops.ogre={'health': 9, 'tags': ['big']}",
                                "troops.archer=null")
                        .lines())
                .extracting(ChangeList.Line::title, ChangeList.Line::text, ChangeList.Line::editable)
                .containsExactly(
                        tuple("Knight: health", "120", true),
                        tuple("Ogre", "health: 9, tags: big", false),
                        tuple("troops.archer", "removed", false));
    }

    @Test
    void anEditKeepsItsPlaceSinceALaterChangeWorksOnIt() {
        Variant edited = listOf("troops.knight.health=120", "troops.*.health='=value * 2'")
                .with(HEALTH, "25*2");
        assertThat(PACK.with(edited).cursor(HEALTH).get().number()).hasValue(100);
    }

    @Test
    void aChangeToManyRowsStaysAFormula() {
        assertThat(listOf().with(ValuePath.parse("troops.*.health"), "=value * 2"))
                .isEqualTo(Packs.changes("troops.*.health='=value * 2'"));
    }

    @Test
    void aValueThatThePackWouldRefuseIsRefused() {
        assertThatThrownBy(() -> listOf().with(HEALTH, "-1")).hasMessageContaining("troops.knight.health");
        assertThatThrownBy(() -> listOf().with(HEALTH.row(), "1")).hasMessageContaining("several values");
    }

    @Test
    void onlySingleValuesAreOffered() {
        assertThat(listOf().paths()).contains(HEALTH).doesNotContain(HEALTH.row());
    }
}
