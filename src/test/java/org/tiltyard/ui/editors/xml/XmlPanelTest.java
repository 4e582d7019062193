package org.tiltyard.ui.editors.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.tiltyard.styles.mana.rows.MonsterRow;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;

final class XmlPanelTest extends InTheWindow {
    @Test
    void theSourceAndTheRulesFollowEachOtherPastABreak() {
        CodeArea area = openTheSource();
        await("the source", () -> area.getText().contains("Bog toad"));
        retype(area, "hp=\"80\"", "hp=\"81");
        await(
                "the break",
                () -> !lookup("#xml-problems").queryListView().getItems().isEmpty());
        assertThat(edited("monsters.1.attributes.hp")).isEqualTo(80);
        interact(() -> models.draft().edit(Packs.changes("monsters.2.attributes.hp=777")));
        interact(area::requestFocus);
        retype(area, "hp=\"81", "hp=\"81\"");
        await("the sheet's edit in the source", () -> area.getText().contains("hp=\"777\""));
        assertThat(edited("monsters.1.attributes.hp")).isEqualTo(81);
        assertThat(area.getText().substring(0, area.getCaretPosition())).endsWith("hp=\"81\"");
    }

    @Test
    void aDuplicatedAttackShowsInTheSource() {
        interact(() -> models.selection().row().set(Optional.of(MonsterRow.TABLE.path("1"))));
        CodeArea area = openTheSource();

        await("the attack", () -> lookup("#monsters_1_attack_1").tryQuery().isPresent());
        moveTo("#monsters_1_attack_1 .fold-heading");
        Button duplicate = lookup("#monsters_1_attack_1")
                .lookup((Node node) -> "Duplicate".equals(node.getAccessibleText()))
                .queryButton();
        interact(duplicate::fire);
        await(
                "the copy",
                () -> area.getText()
                        .contains(
                                "<attack id=\"2\" priority=\"1\" type=\"physical\" element=\"water\" animation=\"tongue\""));
        assertThat(edited("monsters.1.attack.2.basedamage")).isEqualTo(edited("monsters.1.attack.1.basedamage"));
    }

    @Test
    void typingInTheSourceKeepsAnUnsavedEditOfAnotherTable() {
        interact(() -> models.draft().edit(Packs.changes("moves.heavy.damage=61")));
        CodeArea area = openTheSource();
        await("the source", () -> area.getText().contains("Bog toad"));

        retype(area, "hp=\"80\"", "hp=\"82\"");

        await("the typed value", () -> edited("monsters.1.attributes.hp") == 82);
        assertThat(edited("moves.heavy.damage")).isEqualTo(61);
    }

    @Test
    void typingKeepsAnEditThatTheSourceDoesNotShowYetAndIsTakenInOnLeaving() {
        CodeArea area = openTheSource();
        await("the source", () -> area.getText().contains("Bog toad"));
        interact(area::requestFocus);

        interact(() -> {
            models.draft().edit(Packs.changes("monsters.2.attributes.hp=777"));
            window.refreshPanels();
            area.insertText(area.getText().indexOf("hp=\"80\"") + "hp=\"".length(), "1");
            window.root().requestFocus();
        });

        assertThat(edited("monsters.1.attributes.hp")).isEqualTo(180);
        assertThat(edited("monsters.2.attributes.hp")).isEqualTo(777);
    }

    private CodeArea openTheSource() {
        clickOn("XML");
        await("the editor", () -> lookup("#xml-source").tryQuery().isPresent());
        return lookup("#xml-source").queryAs(CodeArea.class);
    }

    private void retype(CodeArea area, String old, String fresh) {
        interact(() ->
                area.replaceText(area.getText().indexOf(old), area.getText().indexOf(old) + old.length(), fresh));
    }
}
