package org.tiltyard.ui.editors.sheet.custom;

import java.util.Set;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.editors.lookup.LookupCurve;
import org.tiltyard.ui.editors.lookup.LookupTable;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.model.formula.LookupGrid;

/**
 * A lookup's values as a grid, under their curve where the keys are numbers. It follows their keys itself, so that a drag outlives a
 * change of key.
 */
final class LookupEditor implements CustomEditor {
    private final ValuePath row;
    private final LookupCurve curve;
    private final LookupTable table;
    private final VBox node;

    LookupEditor(ValuePath row, SheetEditors editors) {
        this.row = row;
        curve = new LookupCurve(editors.fields().valueEditor(), editors.fields().options(), row);
        table = new LookupTable(editors.fields().valueEditor(), row, editors::addWithCurveIn);
        node = new VBox(curve, table);
        node.getStyleClass().add("lookup");
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        curve.refresh();
        table.refresh();
    }

    @Override
    public Set<ValuePath> replaces() {
        return Set.of(row.child(LookupGrid.VALUES));
    }
}
