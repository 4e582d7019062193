package org.tiltyard.ui.xml;

import static org.assertj.core.api.Assertions.assertThat;

import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;

final class XmlPanelTest extends InTheWindow {
    @Test
    void theSourceAndTheRulesFollowEachOtherPastABreak() {
        clickOn("XML");
        CodeArea area = lookup("#xml-source").queryAs(CodeArea.class);
        await("the source", () -> area.getText().contains("Bog toad"));
        retype(area, "hp=\"80\"", "hp=\"81");
        await(
                "the break",
                () -> !lookup("#xml-problems").queryListView().getItems().isEmpty());
        assertThat(edited("monsters.1.attributes.hp")).isEqualTo(80);
        interact(() -> session.draft().edit(Packs.changes("monsters.2.attributes.hp=777")));
        retype(area, "hp=\"81", "hp=\"81\"");
        await("the sheet's edit in the source", () -> area.getText().contains("hp=\"777\""));
        assertThat(edited("monsters.1.attributes.hp")).isEqualTo(81);
    }

    private void retype(CodeArea area, String old, String fresh) {
        interact(() ->
                area.replaceText(area.getText().indexOf(old), area.getText().indexOf(old) + old.length(), fresh));
    }
}
