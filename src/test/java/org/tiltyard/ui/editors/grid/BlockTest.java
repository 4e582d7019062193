package org.tiltyard.ui.editors.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.Frames;
import org.tiltyard.schema.value.Value;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.editing.ValueFormat;
import org.tiltyard.ui.model.formula.Operation;

final class BlockTest {
    private static final Pack PACK = Packs.SHIPPED.edited(Packs.changes("moves.heavy.title='=1+1\\t\\'x\\''"));
    private static final ValueFormat SECONDS = new ValueFormat(new Frames(60), false);
    private static final Cells MOVES =
            new Cells(Packs.SHIPPED, PACK, Tables.named("moves"), path -> Optional.empty(), SECONDS, 1);

    private static Block block(String... columns) {
        return new Block(MOVES, List.of("heavy", "throw"), List.of(columns));
    }

    private static String text(Variant change) {
        return change.toJson().toString().replace('"', '\'');
    }

    @Test
    void arithmeticLeavesNoDustAndPassesOverText() {
        assertThat(text(block("title", "damage").changed(Operation.MULTIPLY, "1,1")))
                .isEqualTo("{'moves.heavy.damage':99,'moves.throw.damage':44}");
        assertThat(text(block("damage").changed(Operation.ADD, "-5")))
                .isEqualTo("{'moves.heavy.damage':85,'moves.throw.damage':35}");
    }

    @Test
    void aPasteTakesASpreadsheetsWaysAndLeavesEmptyCellsAlone() {
        assertThat(text(block("damage", "startup").pasted(Block.linesOf(" 80 \t0,14 s\r\n\t0.5\r\n"))))
                .isEqualTo("{'moves.heavy.damage':80,'moves.heavy.startup':0.14,'moves.throw.startup':0.5}");
        assertThat(text(block("damage").pasted(Block.linesOf("\n7\n")))).isEqualTo("{'moves.throw.damage':7}");
    }

    @Test
    void aPasteThatCouldBeMisreadIsRefused() {
        assertThatThrownBy(() -> block("damage").pasted(Block.linesOf("1,200")))
                .hasMessageContaining("moves.heavy.damage")
                .hasMessageContaining("could mean");
        assertThatThrownBy(() -> block("damage").pasted(Block.linesOf("1\n2\n3")))
                .hasMessageContaining("3 rows");
        assertThatThrownBy(() -> block("id", "damage").pasted(Block.linesOf("throw\t5")))
                .hasMessageContaining("would land on \"heavy\"");
        assertThatThrownBy(() -> Block.linesOf("\"open")).isInstanceOf(BadInput.class);
    }

    @Test
    void everyTableIsUnchangedByCopyAndPasteAndAFormulaStaysText() {
        assertThat(block("title").copied()).startsWith("\"'=1+1");
        for (Table<?> table : Tables.ALL) {
            Cells cells = new Cells(PACK, PACK, table, path -> Optional.empty(), SECONDS, 1);
            Block all = new Block(cells, PACK.ids(table), cells.columns());
            assertThat(Difference.between(PACK, PACK.with(all.pasted(Block.linesOf(all.copied())))))
                    .isEmpty();
        }
    }

    @Test
    void rowsAreFilteredAndSortedByTheirNumbers() {
        Cells fighters = new Cells(PACK, PACK, Tables.named("fighters"), path -> Optional.empty(), SECONDS, 1);
        assertThat(fighters.sorted(fighters.filtered("health > 300"), "health", false))
                .containsExactly("dummy", "captain", "hero");
        assertThat(fighters.filtered("brain=bandit CAP")).containsExactly("captain");
        assertThatThrownBy(() -> fighters.filtered("helth>1")).hasMessageContaining("Did you mean \"health\"");
    }

    @Test
    void timesThatAreShownInFramesAreCopiedAndAddedToInFrames() {
        Pack pack = PACK.edited(Packs.changes("moves.heavy.startup=0.16666"));
        Cells cells = new Cells(
                pack, pack, Tables.named("moves"), path -> Optional.empty(), new ValueFormat(new Frames(60), true), 1);
        Block block = new Block(cells, List.of("heavy"), List.of("startup"));
        assertThat(block.copied().strip()).isEqualTo("10f");
        assertThat(block.changed(Operation.ADD, "14")).isEqualTo(Packs.changes("moves.heavy.startup=0.4"));
    }

    @Test
    void multiplyingKeepsFormulasAndReachesAnHeirOnce() {
        Pack pack = PACK.edited(Packs.changes(
                "moves.heavy.damage='=100 * level'", "moves.heavier={'basedOn': 'heavy', 'damage': '=value * 2'}"));
        Cells cells = new Cells(pack, pack, Tables.named("moves"), path -> Optional.empty(), SECONDS, 1);
        Pack after = pack.edited(
                new Block(cells, List.of("heavier", "heavy"), List.of("damage")).changed(Operation.MULTIPLY, "1.5"));

        assertThat(after.workedCursor(ValuePath.parse("moves.heavy.damage"), 2).get())
                .isEqualTo(Value.of(300));
        assertThat(after.workedCursor(ValuePath.parse("moves.heavier.damage"), 2)
                        .get())
                .isEqualTo(Value.of(600));
        assertThat(cells.filtered("damage>199 heav")).containsExactly("heavier");
        assertThat(cells.isInherited("heavier", "reach")).isTrue();
        assertThat(cells.columns()).endsWith("basedOn");
    }
}
