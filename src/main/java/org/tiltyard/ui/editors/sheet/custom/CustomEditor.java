package org.tiltyard.ui.editors.sheet.custom;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.schema.layout.SideBySide;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.model.editing.SheetLayout;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.Part;

/** An editor that is made for one kind of row. It stands above the row's sections. */
public interface CustomEditor extends Part {
    /** The fields that it edits in full, which the sheet then leaves out. */
    default Set<ValuePath> replaces() {
        return Set.of();
    }

    /** Puts the keyboard on a value that it edits. Returns whether it did. */
    default boolean focus(ValuePath value) {
        return false;
    }

    /**
     * Picks the editors for a row. A new one is registered here.
     *
     * @param editors makes the editors of single values, which the sheet then keeps up to date
     */
    static List<CustomEditor> of(ValueCursor row, SheetEditors editors, GradualFill fill) {
        ValueEditor valueEditor = editors.fields().valueEditor();
        List<CustomEditor> custom = new ArrayList<>(List.of(new SentencesEditor(row.path(), editors.fields())));
        if (row.path().table().equals(MoveRow.TABLE.name())) {
            custom.add(new MoveDiagram(valueEditor, row.path()));
        }
        if (SheetLayout.markOn(row, SideBySide.class).isPresent()) {
            custom.add(new RowsSideBySide(valueEditor, row, editors));
        }
        if (row.path().table().equals(LookupRow.TABLE.name())) {
            custom.add(new LookupEditor(row.path(), editors));
        }
        if (row.path().table().equals(DamageRuleRow.TABLE.name())) {
            custom.add(new RuleStepsEditor(
                    row.path(), editors.fields().damageRules().editorOf(row.path(), fill)));
        }
        return custom;
    }
}
