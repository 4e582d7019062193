package org.tiltyard.ui.editors.damage;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.edit.RuleSteps;
import org.tiltyard.pack.edit.UsualRule;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.ui.editors.SlowEdit;
import org.tiltyard.ui.model.damage.RulePreview;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** What the window offers for damage rules: an editor for each, and commands that start one. */
public record DamageRules(ValueEditor valueEditor, Selection selection, RulePreview preview, ViewOptions options) {
    public RuleEditor editorOf(ValuePath rule, GradualFill fill) {
        return new RuleEditor(this, rule, fill);
    }

    /** They build on the rule that is open, or else on the default one. */
    public void addCommands(Commands commands, Node owner) {
        List<MenuAction> actions = new ArrayList<>(usualRules(owner, this::subject));
        actions.add(new MenuAction("Write a damage rule of your own", () -> {
            ValuePath rule = subject();
            if (valueEditor.edited().has(rule) || attempt(owner, RowEdits.add(valueEditor.edited(), rule))) {
                selection.scrollTo(rule);
            }
        }));
        commands.add("Edit/Damage rule", actions);
    }

    List<MenuAction> usualRules(Node owner, Supplier<ValuePath> rule) {
        return Stream.of(UsualRule.values())
                .map(usual -> new MenuAction(
                                "Add " + usual.title().toLowerCase(Locale.ROOT), () -> add(usual, rule.get(), owner))
                        .enabledWhen(() -> usual.fits(RuleSteps.of(valueEditor.edited(), rule.get()))))
                .toList();
    }

    boolean attempt(Node owner, Variant edit) {
        return Dialogs.attempt(owner, ValueEditor.REFUSAL, () -> valueEditor.edit(edit));
    }

    private void add(UsualRule usual, ValuePath rule, Node owner) {
        new SlowEdit(valueEditor, owner, pack -> usual.addTo(pack, rule), () -> selection.scrollTo(rule)).start();
    }

    private ValuePath subject() {
        return selection
                .row()
                .get()
                .filter(row -> row.table().equals(DamageRuleRow.TABLE.name()))
                .orElse(DamageRuleRow.TABLE.path(DamageRuleRow.DEFAULT));
    }
}
