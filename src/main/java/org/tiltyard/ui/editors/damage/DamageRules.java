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
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.ui.model.damage.RulePreview;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** What the window offers for damage rules: an editor for each, and commands that start one. */
public record DamageRules(ValueEditor valueEditor, Selection selection, RulePreview preview, ViewOptions options) {
    private static final String REFUSAL = "That would break the pack";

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
        return Dialogs.attempt(owner, REFUSAL, () -> valueEditor.edit(edit));
    }

    /** Every scenario may go by the rule, and is checked with it, so that is done in the background. */
    private void add(UsualRule usual, ValuePath rule, Node owner) {
        Pack pack = valueEditor.edited();
        Supplier<Runnable> check = valueEditor.editLater(() -> usual.addTo(pack, rule));
        SlowJob job = () -> {
            Runnable edit = check.get();
            return () -> {
                if (Dialogs.attempt(owner, REFUSAL, edit)) {
                    selection.scrollTo(rule);
                }
            };
        };
        job.start(() -> {}, refusal -> Dialogs.showRefusal(owner, REFUSAL, refusal));
    }

    private ValuePath subject() {
        return selection
                .row()
                .get()
                .filter(row -> row.table().equals(DamageRuleRow.TABLE.name()))
                .orElse(DamageRuleRow.TABLE.path(DamageRuleRow.DEFAULT));
    }
}
