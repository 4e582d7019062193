package org.tiltyard.ui.editors.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;

final class TablePanelTest extends InTheWindow {
    @Test
    void cellsCommitOnEnterTabAndAClickElsewhereAndSeveralChangeInOneStep() {
        pauseAt(0);
        interact(() -> models.selection().row().set(Optional.of(ValuePath.parse("effects.stun"))));
        clickOn("Table");
        awaitCell("stun", "moveFactor");
        clickOn(cellNode("stun", "moveFactor"))
                .write("7")
                .type(KeyCode.ENTER)
                .write("8")
                .type(KeyCode.TAB)
                .write("9")
                .clickOn("#amount");
        assertThat(List.of(
                        edited("effects.stun.moveFactor"),
                        edited("effects.freeze.moveFactor"),
                        edited("effects.freeze.attackFactor")))
                .containsExactly(7.0, 8.0, 9.0);
        assertThat(read(() -> cell("stun", "moveFactor").query().getPseudoClassStates()))
                .contains(PseudoClass.getPseudoClass("changed"));

        write("5")
                .drag(cellNode("stun", "moveFactor"))
                .dropTo(cellNode("freeze", "moveFactor"))
                .clickOn("Change cells");
        assertThat(List.of(edited("effects.stun.moveFactor"), edited("effects.freeze.moveFactor")))
                .containsOnly(5.0);
        interact(models.draft()::undo);
        assertThat(List.of(edited("effects.stun.moveFactor"), edited("effects.freeze.moveFactor")))
                .containsExactly(7.0, 8.0);
    }

    @Test
    void theOpenRowKeepsTheCursorThroughAHalfTypedFilter() {
        pauseAt(0);
        interact(() -> models.selection().row().set(Optional.of(ValuePath.parse("moves.heavy"))));
        clickOn("Table");
        awaitCell("heavy", "damage");
        GridView grid = lookup("#grid").query();
        clickOn("#filter").write("damage>");
        await("no rows", () -> grid.getItems().isEmpty());
        write("50");
        await("the rows", () -> grid.getItems().contains("heavy"));
        assertThat(read(grid::cursorId)).contains("heavy");
    }

    @Test
    void aRowThatAnEditTakesOutOfTheFilterStaysUntilTheFilterChanges() {
        interact(() -> models.draft()
                .edit(Packs.changes("moves.a={'damage':901}", "moves.b={'damage':902}", "moves.c={'damage':903}")));
        interact(() -> models.selection().row().set(Optional.of(ValuePath.parse("moves.a"))));
        clickOn("Table").clickOn("#filter").write("damage>900");
        GridView grid = lookup("#grid").query();
        await("the rows", () -> grid.getItems().equals(List.of("a", "b", "c")));
        clickOn(cellNode("a", "damage"))
                .write("1")
                .type(KeyCode.ENTER)
                .write("2")
                .type(KeyCode.ENTER);
        assertThat(List.of(edited("moves.a.damage"), edited("moves.b.damage"), edited("moves.c.damage")))
                .containsExactly(1.0, 2.0, 903.0);
        assertThat(read(grid::getItems)).containsExactly("a", "b", "c");
        interact(() -> lookup("#filter").queryTextInputControl().setText("damage>899"));
        assertThat(read(grid::getItems)).containsExactly("c");
    }

    @Test
    void theFocusOfATabThatGoesBehindStaysOutOfTheSheet() {
        pauseAt(0);
        interact(() -> window.options().largeTabs().set(true));
        clickOn("Table").clickOn("#filter");
        Node filter = lookup("#filter").query();
        interact(
                () -> lookup("#tabs").queryAs(TabPane.class).getSelectionModel().selectFirst());
        await("the focus to move", () -> !filter.equals(filter.getScene().getFocusOwner()));
        assertThat(read(() -> filter.getScene().getFocusOwner().getId())).isEqualTo("tabs");
    }

    @Test
    void onlyLookingAtAValueChangesNothing() {
        pauseAt(0);
        interact(() -> {
            models.draft().edit(Packs.changes("moves.light-one.title='two\\nlines'"));
            models.selection().row().set(Optional.of(ValuePath.parse("moves.light-one")));
        });
        Pack before = read(models.draft()::edited);
        clickOn("Table");
        awaitCell("light-one", "title");

        clickOn(fieldOf("moves.light-one.title"));
        doubleClickOn(cellNode("light-one", "title")).type(KeyCode.ENTER);
        assertThat(read(models.draft()::edited)).isSameAs(before);
    }

    @Test
    void escapeDropsAChoiceAndEnterTakesIt() {
        pauseAt(0);
        interact(() -> models.selection()
                .row()
                .set(Optional.of(Target.TABLE.path(
                        models.draft().edited().ids(Target.TABLE).get(0)))));
        String target = read(() -> models.selection().row().get().orElseThrow().id());
        clickOn("Table");
        awaitCell(target, "scenario");

        doubleClickOn(cellNode(target, "scenario")).type(KeyCode.DOWN, KeyCode.ESCAPE);
        assertThat(read(models.draft()::isDirty)).isFalse();
        type(KeyCode.ENTER, KeyCode.DOWN, KeyCode.ENTER);
        assertThat(read(models.draft()::isDirty)).isTrue();
    }

    @Test
    void aRowIsNotOfferedAsItsOwnBase() {
        interact(() -> models.draft().edit(Packs.changes("effects.daze={'basedOn': 'stun'}")));
        interact(() -> models.selection().row().set(Optional.of(ValuePath.parse("effects.stun"))));
        clickOn("Table");
        clickOn(cellNode("stun", "id")).push(KeyCode.END).push(KeyCode.F2);

        assertThat(read(() -> List.copyOf(
                        lookup("#cell-picker").<String>queryComboBox().getItems())))
                .contains("freeze")
                .doesNotContain("stun");
    }

    /** Enough rows for the grid's work to go to the background. Row {@code m7} has a damage of 7. */
    private GridView openALargeTable() {
        pauseAt(0);
        interact(() -> {
            models.draft()
                    .edit(Packs.changes(IntStream.range(0, 1200)
                            .mapToObj(row -> "moves.m" + row + "={'damage':" + row + "}")
                            .toArray(String[]::new)));
            models.selection().row().set(Optional.of(ValuePath.parse("moves.m7")));
        });
        clickOn("Table");
        awaitCell("m7", "damage");
        return lookup("#grid").query();
    }

    @Test
    void aLargeTableIsFilteredAndSortedAndKeepsItsOrderThroughAnEdit() {
        GridView grid = openALargeTable();

        interact(() -> lookup("#filter").queryTextInputControl().setText("damage>1196"));
        await("the filtered rows", () -> grid.getItems().equals(List.of("m1197", "m1198", "m1199")));
        interact(() -> {
            TableColumn<String, ?> damage = grid.getColumns().stream()
                    .filter(column -> column.getText().equals("damage"))
                    .findFirst()
                    .orElseThrow();
            damage.setSortType(TableColumn.SortType.DESCENDING);
            grid.getSortOrder().add(damage);
        });
        interact(() -> models.draft().edit(Packs.changes("moves.m1197.damage=5000")));

        await("the edit", () -> grid.cells().text("m1197", "damage").equals("5000"));
        assertThat(read(grid::getItems)).containsExactly("m1199", "m1198", "m1197");
    }

    @Test
    void anUndoThatIsTypedAtOnceComesAfterAChangeOfManyCells() {
        GridView grid = openALargeTable();
        clickOn(cellNode("m7", "damage")).push(KeyCode.SHORTCUT, KeyCode.SPACE).push(KeyCode.DELETE);
        assertThat(edited("moves.m7.damage")).isZero();
        push(KeyCode.SHORTCUT, KeyCode.Z);

        interact(() -> {
            grid.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DELETE, false, false, false, false));
            grid.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.Z, false, true, false, false));
        });

        assertThat(edited("moves.m7.damage")).isEqualTo(7);
        interact(models.draft()::redo);
        assertThat(edited("moves.m7.damage")).isZero();
    }

    @Test
    void aRefusedChangeOfManyCellsChangesNoneAndSaysWhy() {
        openALargeTable();
        clickOn(cellNode("m7", "damage")).push(KeyCode.SHORTCUT, KeyCode.SPACE);

        clickOn("#amount").write("-1").push(KeyCode.ENTER);

        awaitText("#grid-refusal", "Nothing was changed.");
        assertThat(edited("moves.m7.damage")).isEqualTo(7);
    }

    @Test
    void typingFindsAChoiceInAnyOpenList() {
        command("Table");
        ComboBox<Table<?>> tables = lookup("#table").query();

        clickOn(tables).write("fi").type(KeyCode.ENTER);

        assertThat(read(tables::getValue).name()).isEqualTo("fighters");
    }
}
