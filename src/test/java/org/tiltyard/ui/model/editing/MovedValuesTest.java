package org.tiltyard.ui.model.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.pack.edit.RuleSteps;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.Value;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.shell.Models;

/** Whatever points at a value follows it when an entry moves or a row is renamed. */
final class MovedValuesTest {
    private static final ValuePath RULES = ValuePath.parse("bots.plain.rules");

    private Models models;
    private ValueEditor editor;

    @BeforeEach
    void open(@TempDir Path folder) {
        models = Models.of(Packs.copyOfShipped(folder), 1, report -> {});
        models.draft().edit(Packs.changes("""
            bots.plain={'rules': [{'action': 'heal', 'chance': 0.1}, {'action': 'dodge', 'chance': 0.2},
                {'action': 'guard', 'chance': 0.3}]}"""));
        models.draft().saver().save();
        editor = models.valueEditor();
    }

    @AfterEach
    void close() {
        models.close();
    }

    private static ValuePath chanceOf(int place) {
        return ValuePath.parse(RULES + "." + place + ".chance");
    }

    private ListEdits rules() {
        return new ListEdits(editor.edited(), RULES);
    }

    @Test
    void anEntryThatOnlyMovedHasNoSavedValueToGoBackTo() {
        editor.edit(rules().remove(0));
        editor.edit(rules().moveUp(1));
        assertThat(editor.changedFrom(chanceOf(1))).isEmpty();
        assertThat(editor.changedFrom(chanceOf(2))).isEmpty();
        assertThat(editor.hasChangesIn(RULES.element(0))).isFalse();
        assertThat(editor.hasChangesIn(RULES)).isTrue();
    }

    @Test
    void anEntryThatMovedAndChangedIsResetToItsOwnSavedValue() {
        editor.edit(rules().remove(0));
        editor.set(chanceOf(2), Value.of(0.9), null);
        editor.reset(chanceOf(2));
        assertThat(editor.valueAt(chanceOf(2))).isEqualTo(Value.of(0.3));
    }

    @Test
    void aCopyIsTheNewEntryAndNotTheOneThatItFollows() {
        editor.edit(rules().append());
        assertThat(editor.hasChangesIn(RULES.element(2))).isFalse();
        assertThat(editor.hasChangesIn(RULES.element(3))).isTrue();
    }

    @Test
    void anEntryThatBecomesLikeItsNeighbourStaysItself() {
        models.pins().toggle(chanceOf(1));
        editor.edit(Packs.changes(RULES + ".1.action='dodge'", RULES + ".1.chance=0.2"));
        assertThat(models.pins().paths()).containsExactly(chanceOf(1));
        assertThat(editor.changedFrom(chanceOf(1))).contains(Value.of(0.1));
        assertThat(editor.changedFrom(chanceOf(2))).isEmpty();
    }

    @Test
    void aPinAndTheCurveFollowTheirEntryAndNeverPassToAnother() {
        models.pins().toggle(chanceOf(2));
        models.numberFocus().path().set(Optional.of(chanceOf(2)));
        editor.edit(rules().moveUp(1));
        assertThat(models.pins().paths()).containsExactly(chanceOf(1));
        assertThat(models.numberFocus().path().get()).contains(chanceOf(1));

        editor.edit(rules().remove(0));
        assertThat(models.pins().paths()).isEmpty();
        assertThat(models.numberFocus().path().get()).isEmpty();
        models.draft().undo();
        models.draft().undo();
        assertThat(models.pins().paths()).containsExactly(chanceOf(2));
    }

    @Test
    void aPinAndTheSheetFollowARenamedRowThereAndBack() {
        ValuePath heavy = ValuePath.parse("moves.heavy");
        models.pins().toggle(heavy.child("damage"));
        models.selection().row().set(Optional.of(heavy));
        models.draft().rename(heavy, "smash");
        assertThat(models.pins().paths()).containsExactly(ValuePath.parse("moves.smash.damage"));
        assertThat(models.selection().row().get()).contains(ValuePath.parse("moves.smash"));

        models.draft().undo();
        assertThat(models.pins().paths()).containsExactly(heavy.child("damage"));
        assertThat(models.selection().row().get()).contains(heavy);
    }

    @Test
    void aRowThatIsRenamedAndThenEditedKeepsItsSavedValuesAndItsPins() {
        ValuePath damage = ValuePath.parse("moves.heavy.damage");
        models.pins().toggle(damage);
        models.draft().rename(damage.row(), "smash");
        editor.set(damage.inRow("smash"), Value.of(1), null);
        assertThat(editor.changedFrom(damage.inRow("smash"))).contains(Value.of(90));
        models.draft().revertAll();
        assertThat(models.pins().paths()).containsExactly(damage);
    }

    @Test
    void theNextWindowHasNoPinOfAnEntryThatWasRemoved() {
        WindowMemory memory = WindowMemory.fleeting();
        models.pins().rememberIn(memory);
        models.pins().toggle(chanceOf(1));
        models.pins().toggle(chanceOf(3));
        editor.edit(rules().remove(0));
        models.draft().saver().save();
        Pins next = new Pins(models.draft());
        next.rememberIn(memory);
        assertThat(next.paths()).containsExactly(chanceOf(2));
    }

    @Test
    void refusedTextFollowsItsValueUntilThatChanges() {
        RefusedTyping refused = editor.refusedTyping();
        refused.keep(chanceOf(2), "often");
        editor.edit(rules().remove(0));
        assertThat(refused.paths()).containsExactly(chanceOf(1));
        editor.set(chanceOf(1), Value.of(0.7), null);
        models.draft().undo();
        assertThat(refused.paths()).isEmpty();
    }

    @Test
    void refusedTextFollowsARenamedStep() {
        ValuePath rule = ValuePath.parse("damage-rules.own");
        editor.edit(Packs.changes(rule + "={'steps': {'step': '1', 'damage': 'base'}}"));
        RuleSteps steps = RuleSteps.of(editor.edited(), rule);
        editor.refusedTyping().keep(steps.pathOf("step"), "target.luck");
        editor.edit(steps.renaming("step", "bonus").edit());
        assertThat(editor.refusedTyping().textFor(steps.pathOf("bonus"))).contains("target.luck");
    }
}
