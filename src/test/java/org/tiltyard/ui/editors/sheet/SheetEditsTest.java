package org.tiltyard.ui.editors.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.edit.RuleSteps;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.editors.sheet.parts.Fold;

/** An edit that changes which editors a row has leaves the others as they are. */
final class SheetEditsTest extends InTheWindow {
    private void reveal(String path) {
        interact(() -> models.selection().reveal(ValuePath.parse(path)));
    }

    private void edit(String... changes) {
        interact(() -> models.draft().edit(Packs.changes(changes)));
    }

    private TextInputControl field(String path) {
        return read(() -> lookup(fieldOf(path)).queryTextInputControl());
    }

    private List<String> toolsOf(String fold) {
        return read(() -> lookup(fold + " > .fold-heading .list-tool").queryAll().stream()
                .map(Node::getAccessibleText)
                .toList());
    }

    @Test
    void aNewEntryLeavesTheFocusAndTheTypingInAnotherField() {
        reveal("bots.novice.reaction");
        TextInputControl reaction = field("bots.novice.reaction");
        write("0.3");

        edit("bots.novice.rules.16={'action': 'wait'}");

        assertThat(textOf("#bots_novice_rules_16")).contains("Wait");
        assertThat(field("bots.novice.reaction")).isSameAs(reaction);
        write("3\n");
        assertThat(edited("bots.novice.reaction")).isEqualTo(0.33);
    }

    @Test
    void anOpenEntryAndItsRefusedTextMoveUpWhenTheOneBeforeGoes() {
        reveal("bots.novice.rules.2.chance");
        reveal("bots.novice.rules.3.chance");
        write("often\n");

        edit("bots.novice.rules.1=null");

        assertThat(field("bots.novice.rules.1.chance").getText()).isEqualTo("0.1");
        assertThat(field("bots.novice.rules.2.chance").getText()).isEqualTo("often");
        assertThat(read(() -> lookup("#bots_novice_rules_3")
                        .queryAs(Fold.class)
                        .open()
                        .get()))
                .isFalse();
        assertThat(read(() -> lookup("#bots_novice_rules_15").tryQuery())).isEmpty();
    }

    @Test
    void aGroupsToolsAndTheRowsPresetsFollowWhatItHolds() {
        reveal("moves.heavy.evasion");
        assertThat(toolsOf("#moves_heavy_evasion")).containsExactly("Add Evasion");
        assertThat(read(() -> lookup("#presets").tryQuery())).isPresent();

        edit("moves.heavy.evasion={'distance': 3, 'from': 0, 'until': 0.1}");

        assertThat(toolsOf("#moves_heavy_evasion")).containsExactly("Remove Evasion");
        assertThat(field("moves.heavy.evasion.distance").getText()).isEqualTo("3");
        assertThat(read(() -> lookup("#presets").tryQuery())).isEmpty();
    }

    @Test
    void aRulesStepsAreKeptInTheirNewOrder() {
        edit("damage-rules.own={'steps': {'low': 'base - 1', 'high': 'base + 1', 'damage': 'low + high'}}");
        reveal("damage-rules.own");
        Node low = read(() -> lookup("#damage-rules_own_steps_low").query());

        edit(
                "damage-rules.own.steps={'high': 'base + 1', 'half': 'base / 2', 'low': 'base - 1', 'damage': 'low + high'}");

        List<Node> steps = read(() -> List.copyOf(low.getParent().getChildrenUnmodifiable()));
        assertThat(steps)
                .extracting(step -> StringUtils.substringAfterLast(step.getId(), "_"))
                .containsExactly("high", "half", "low", "damage");
    }

    @Test
    void aClickOnAStepsToolTakesTheNameThatWasBeingTypedAndMovesTheStep() {
        edit("damage-rules.own={'steps': {'low': 'base - 1', 'high': 'base + 1', 'damage': 'low + high'}}");
        reveal("damage-rules.own.steps.high");
        typeInto("#damage-rules_own_steps_high .name", "most");

        clickOn("#damage-rules_own_steps_high .button");

        assertThat(read(() -> RuleSteps.of(models.draft().edited(), ValuePath.parse("damage-rules.own"))
                        .names()))
                .containsExactly("most", "low", "damage");
    }

    @Test
    void hintsFollowAnEdit() {
        reveal("moves.heavy.damage");
        assertThat(textOf("#moves_heavy_damage .insight")).doesNotContain("1 hit to fell");

        edit("moves.heavy.damage=9000");

        assertThat(textOf("#moves_heavy_damage .insight")).contains("1 hit to fell");
    }

    @Test
    void theKeyboardGoesWithAnEntryThatItMovesUp() {
        reveal("bots.novice.rules.3");
        String moved = textOf("#bots_novice_rules_3 > .fold-heading .summary");

        push(KeyCode.TAB).push(KeyCode.SPACE);

        assertThat(textOf("#bots_novice_rules_2 > .fold-heading .summary")).isEqualTo(moved);
        assertThat(read(() ->
                        lookup("#bots_novice_rules_2 > .fold-heading").query().isFocused()))
                .isTrue();
    }

    @Test
    void aTypeKeepsTheKeyboardWhenItBringsOtherFields() {
        reveal("bots.novice.rules.1.when.1.type");

        edit("bots.novice.rules.1.when.1={'type': 'is', 'cue': 'airborne'}");

        assertThat(read(() -> stage.getScene().getFocusOwner()))
                .isSameAs(read(() ->
                        lookup("#bots_novice_rules_1_when_1_type .combo-box").query()));
        assertThat(read(() -> lookup("#bots_novice_rules_1_when_1_cue").tryQuery()))
                .isPresent();
    }

    @Test
    void theLinesOfALongGroupAreEvenlySpaced() {
        reveal("scenarios.skirmish.red.1.x");

        List<Bounds> lines = read(() -> {
            stage.getScene().getRoot().layout();
            return lookup("#scenarios_skirmish_red_1 .field").queryAll().stream()
                    .map(field -> field.localToScene(field.getLayoutBounds()))
                    .sorted(Comparator.comparingDouble(Bounds::getMinY))
                    .limit(16)
                    .toList();
        });

        assertThat(IntStream.range(1, 16)
                        .mapToObj(line ->
                                lines.get(line).getMinY() - lines.get(line - 1).getMaxY()))
                .containsOnly(3.0);
    }

    @Test
    void aNewStatMarksNoRowAsEdited() {
        edit("stats.luck={'default': 1}");
        assertThat(read(() -> models.valueEditor().hasChangesIn(ValuePath.parse("moves.heavy.stats"))))
                .isFalse();

        edit("moves.heavy.stats.luck=2");
        assertThat(read(() -> models.valueEditor().hasChangesIn(ValuePath.parse("moves.heavy.stats"))))
                .isTrue();
    }
}
