package org.tiltyard.ui.editors.sheet.custom;

import java.util.Set;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.editors.damage.RuleEditor;

/** Stands a damage rule's editor in the sheet, in place of its plain list of steps. */
record RuleStepsEditor(ValuePath rule, RuleEditor node) implements CustomEditor {
    @Override
    public void refresh() {
        node.refresh();
    }

    @Override
    public Set<ValuePath> replaces() {
        return Set.of(rule.child(DamageRuleRow.STEPS));
    }

    @Override
    public boolean focus(ValuePath value) {
        return node.focus(value);
    }
}
