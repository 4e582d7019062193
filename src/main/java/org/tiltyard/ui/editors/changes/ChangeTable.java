package org.tiltyard.ui.editors.changes;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** Each changed path with its old and new value, and a button that reverts it. A click opens its row. */
final class ChangeTable extends TableView<ChangeTable.Line> {
    private final Draft draft;

    /** It is put into words only when it is in view, since there may be thousands. */
    record Line(Difference difference, Pack saved, Pack edited) {
        ValuePath path() {
            return difference.path();
        }

        PatchNote note() {
            return PatchNote.of(difference, saved, edited);
        }
    }

    ChangeTable(Draft draft, Selection selection) {
        this.draft = draft;
        setId("change-table");
        setPlaceholder(new Label("There are no unsaved changes. Edit a value, or load a variant."));
        getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        setFixedCellSize(24);

        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        getColumns()
                .addAll(List.of(
                        reverts(),
                        column("Path", 260, note -> note.path().toString()),
                        column("Row", 130, PatchNote::row),
                        column("Saved", 130, PatchNote::before),
                        column("Edited", 130, PatchNote::after),
                        column("Change", 80, PatchNote::change)));
        getSelectionModel().selectedItemProperty().addListener((property, was, line) -> {
            if (line != null && draft.edited().has(line.path().row())) {
                selection.row().set(Optional.of(line.path().row()));
            }
        });
    }

    void showChanges() {
        getItems()
                .setAll(Overrides.differences(draft.saved(), draft.edited()).stream()
                        .map(difference -> new Line(difference, draft.saved(), draft.edited()))
                        .toList());
    }

    private static TableColumn<Line, String> column(String title, double width, Function<PatchNote, String> text) {
        TableColumn<Line, String> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue().note())));
        return column;
    }

    private TableColumn<Line, ValuePath> reverts() {
        TableColumn<Line, ValuePath> column = new TableColumn<>();
        column.setMinWidth(36);
        column.setMaxWidth(36);
        column.setSortable(false);
        column.setCellValueFactory(
                cell -> new ReadOnlyObjectWrapper<>(cell.getValue().path()));
        column.setCellFactory(any -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable ValuePath path, boolean empty) {
                super.updateItem(path, empty);
                setGraphic(empty || path == null ? null : revertButton(path));
            }
        });
        return column;
    }

    private Button revertButton(ValuePath path) {
        Button button = Widgets.iconButton(
                Feather.ROTATE_CCW,
                "Revert " + path,
                () -> Dialogs.attempt(
                        this,
                        "This cannot be reverted alone: another change depends on it.",
                        () -> draft.revert(path)));
        button.setId("revert-" + String.join("_", path.steps()));
        button.getStyleClass().add("list-tool");
        return button;
    }
}
