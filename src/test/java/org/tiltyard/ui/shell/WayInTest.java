package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.widgets.MenuAction;

/** A newcomer starts from a sample or a new pack, and finds things by name. */
final class WayInTest extends InTheWindow {
    private List<String> tabs() {
        return read(() -> lookup("#tabs").queryAs(Tabs.class).getTabs().stream()
                .map(Tab::getText)
                .toList());
    }

    @Test
    void aSampleIsChosenByItsPictureAndFileNewMakesAPackThatPlays() {
        interact(window::showStart);
        await(
                "the pictures",
                () -> lookup("#start .image-view").queryAllAs(ImageView.class).stream()
                                .filter(picture -> picture.getImage() != null)
                                .count()
                        == 8);
        clickOn("#sample-saloon-brawl");
        await("the sample", () -> models.scenarios().scenarioId().equals("saloon-brawl"));
        assertThat(tabs()).contains("Gunfight", "XML").doesNotContain("Frames");

        clickOn("File").clickOn("New…");
        await("the form", () -> lookup("#template-duel").tryQuery().isPresent());
        clickOn("#template-duel").push(KeyCode.ENTER);
        await("the new pack", () -> models.scenarios().scenarioId().equals("duel"));
        assertThat(scratch.resolve("my-game/moves.json")).exists();
        assertThat(tabs()).contains("Frames").doesNotContain("Gunfight", "XML", "Problems");
        pauseAt(120);
        assertThat(read(() -> models.fightPlayer().b().match().winner())).isIn(Winner.BLUE, Winner.RED);
    }

    @Test
    void aMenuSaysWhatCanBeDoneEachTimeThatItOpens() {
        assertThat(itemOnOpening("_Edit", "Undo").isDisable()).isTrue();
        assertThat(((CheckMenuItem) itemOnOpening("_View", "Enlarge the tabs")).isSelected())
                .isFalse();

        interact(() -> models.draft().edit(Packs.changes("moves.heavy.damage=80")));
        command("Enlarge the tabs");

        assertThat(itemOnOpening("_Edit", "Undo").isDisable()).isFalse();
        assertThat(((CheckMenuItem) itemOnOpening("_View", "Enlarge the tabs")).isSelected())
                .isTrue();
    }

    @Test
    void aKeyEditsNothingBehindTheStartScreen() {
        interact(() -> models.draft().edit(Packs.changes("moves.heavy.damage=80")));
        itemOnOpening("_Edit", "Undo");
        interact(window::showStart);

        push(KeyCode.SHORTCUT, KeyCode.Z);

        assertThat(edited("moves.heavy.damage")).isEqualTo(80);
    }

    private MenuItem itemOnOpening(String title, String text) {
        Menu menu = read(() -> lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .filter(each -> each.getText().equals(title))
                .findFirst()
                .orElseThrow());
        interact(menu::show).interact(menu::hide);
        return read(() -> menu.getItems().stream()
                .filter(item -> text.equals(item.getText()))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void theFinderRunsACommandAndOpensAValue() {
        push(KeyCode.SHORTCUT, KeyCode.K).write("light theme").push(KeyCode.ENTER);
        await("the light theme", () -> !window.options().dark().get());

        push(KeyCode.SHORTCUT, KeyCode.K).write("heavy damage").push(KeyCode.ENTER);
        await("the field", () -> lookup(fieldOf("moves.heavy.damage")).query().isFocused());
        write("75").push(KeyCode.ENTER);
        assertThat(edited("moves.heavy.damage")).isEqualTo(75);

        push(KeyCode.SHORTCUT, KeyCode.K).write("undo").push(KeyCode.ESCAPE);
        assertThat(read(() -> lookup("#finder").query().isVisible())).isFalse();
        assertThat(edited("moves.heavy.damage")).isEqualTo(75);
    }

    @Test
    void keysThatAreTypedAheadOfTheFieldReachIt() {
        push(KeyCode.SHORTCUT, KeyCode.K).write("heavy damage").push(KeyCode.ENTER);
        await("the field", () -> lookup(fieldOf("moves.heavy.damage")).query().isFocused());
        push(KeyCode.SHORTCUT, KeyCode.K).write("bandit hurt stagge");
        // All in one turn of the window's thread, so that neither the search nor the sheet can be ready.
        interact(() -> typeAtOnce("r\n1.45\n"));
        await("the whole number", () -> edited("fighters.bandit.hurt.stagger") == 1.45);
        assertThat(read(() -> models.draft().changes().size())).isOne();
    }

    @Test
    void aCommandThatIsGivenTwiceAtOnceBringsUpOneFormWithTheKeyboardInItsFirstField() {
        MenuAction link = read(() -> commandCalled("Link a game's file…"));
        interact(() -> {
            link.run();
            link.run();
        });
        await(
                "the form",
                () -> lookup("#link-pack").tryQuery().isPresent()
                        && window.root().getCursor() == null);

        assertThat(read(() -> lookup(".dialog-pane").queryAll())).hasSize(1);
        assertThat(read(() ->
                        lookup("#link-pack").query().getScene().getFocusOwner().getId()))
                .isEqualTo("path");
    }

    @Test
    void theFinderStartsANewRowInATableThatIsNamed() {
        push(KeyCode.SHORTCUT, KeyCode.K).write("new troop\n");
        awaitText(".dialog-pane", "New row");
        assertThat(read(() -> lookup(".dialog-pane .combo-box").queryComboBox().getValue()))
                .isEqualTo(TroopRow.TABLE);
    }

    @Test
    void theFinderHearsKeysBeforeItsFirstFrame() {
        MenuAction find = read(() -> commandCalled("Find anything…"));
        interact(() -> {
            find.run();
            typeAtOnce("heavy");
        });
        assertThat(read(() -> lookup("#finder-query").queryTextInputControl().getText()))
                .isEqualTo("heavy");
    }

    @Test
    void aClickElsewhereClosesTheFinderAndAClickOnAFindingGoesThere() {
        push(KeyCode.SHORTCUT, KeyCode.K).write("light theme");
        clickOn("#arenas");
        assertThat(read(() -> lookup("#finder").query().isVisible())).isFalse();
        assertThat(read(() -> window.options().dark().get())).isTrue();

        push(KeyCode.SHORTCUT, KeyCode.K).write("light theme");
        awaitText("#finder", "Light theme");
        clickOn("#finder .list-cell");
        assertThat(read(() -> window.options().dark().get())).isFalse();
    }

    @Test
    void aCommandThatCannotBeRunIsGreyed() {
        clickOn("Edit");
        assertThat(opacityOfItem("Undo")).isLessThan(0.5);
        assertThat(opacityOfItem("New stat…")).isOne();
    }

    @Test
    void aWarningShowsOnItsRowBeforeASaveAndNoTabHasBlackTextInTheDark() {
        interact(() -> models.draft().edit(Packs.changes("fighters.hero.immuneTo=['nothing-at-all']")));
        awaitText("#row-sheet", "No effect has the id");
        for (String tab : List.of("Scenario", "Changes", "Lab", "Log", "Problems")) {
            command(tab);
            assertThat(read(() -> {
                        window.root().layout();
                        return lookup("#tabs .text-input Text").queryAllAs(Text.class).stream()
                                .map(Text::getFill)
                                .toList();
                    }))
                    .as(tab)
                    .doesNotContain(Color.BLACK);
        }
    }

    @Test
    void whatNeedsTheArenaBringsItBackOrIsGreyedWhileTheTabsAreLarge() {
        command("Enlarge the tabs");
        assertThat(read(() -> commandCalled("Save the arena as a picture…").isAvailable()))
                .isFalse();
        command("Take control, or let go");
        assertThat(read(() -> commandCalled("Save the arena as a picture…").isAvailable()))
                .isTrue();
    }

    @Test
    void aSaveLeavesTheKeyboardWhereItWas() {
        push(KeyCode.SHORTCUT, KeyCode.K).write("heavy damage").push(KeyCode.ENTER);
        await("the field", () -> lookup(fieldOf("moves.heavy.damage")).query().isFocused());
        write("75").push(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(edited("moves.heavy.damage")).isEqualTo(75);
        await("the save", () -> !models.draft().isDirty());
        assertThat(read(() -> window.root().getScene().getFocusOwner()))
                .isSameAs(lookup(fieldOf("moves.heavy.damage")).query());
    }

    @Test
    void theArenaKeepsItsSizeUnderEveryTab() {
        Bounds before = read(() -> lookup("#arenas").query().getLayoutBounds());
        for (String tab : List.of("Table", "Lab", "XML")) {
            clickOn(lookup("#tabs").lookup(tab).<Node>query());
            assertThat(read(() -> {
                        window.root().layout();
                        return lookup("#arenas").query().getLayoutBounds();
                    }))
                    .isEqualTo(before);
        }
    }

    private double opacityOfItem(String text) {
        return read(
                () -> lookup(".context-menu").lookup(text).query().getParent().getOpacity());
    }

    private void typeAtOnce(String text) {
        for (int at = 0; at < text.length(); at++) {
            Event.fireEvent(window.root().getScene().getFocusOwner(), keyFor(text.charAt(at)));
        }
    }

    private static KeyEvent keyFor(char letter) {
        return letter == '\n'
                ? new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)
                : new KeyEvent(
                        KeyEvent.KEY_TYPED, String.valueOf(letter), "", KeyCode.UNDEFINED, false, false, false, false);
    }
}
