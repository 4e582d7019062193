package org.tiltyard.ui.editor;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.ui.model.Session;

/** Every table and row of the pack, with a search. Changed rows are marked. */
public final class RowTree extends VBox {
    private final Session session;
    private final TextField search = new TextField();
    private final TreeView<ValuePath> tree = new TreeView<>(new TreeItem<>());
    private final Set<ValuePath> expanded =
            new HashSet<>(Set.of(ValuePath.of(Tables.ALL.get(0).name())));
    private List<ValuePath> listed = List.of();
    private boolean following;

    public RowTree(Session session) {
        this.session = session;
        search.setId("search");
        search.setPromptText("Search rows");
        search.textProperty().addListener((property, was, is) -> refresh());
        tree.setId("rows");
        tree.setShowRoot(false);
        tree.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        tree.setCellFactory(view -> new RowCell());
        tree.getSelectionModel().selectedItemProperty().addListener((property, was, item) -> choose(item));
        VBox.setVgrow(tree, Priority.ALWAYS);
        VBox.setMargin(search, new Insets(6));
        getChildren().addAll(search, tree);
        session.draft().onChange(this::refresh);
        session.selectedRow().addListener((property, was, is) -> followSelection());
        refresh();
    }

    private void choose(@Nullable TreeItem<ValuePath> item) {
        if (!following && item != null && item.getValue().isRow()) {
            session.selectedRow().set(Optional.of(item.getValue()));
        }
    }

    private void refresh() {
        Pack pack = session.draft().edited();
        List<ValuePath> rows = Tables.ALL.stream()
                .flatMap(table -> pack.ids(table).stream().map(table::path))
                .filter(row -> matches(pack, row))
                .toList();
        if (!rows.equals(listed)) {
            listed = rows;
            Map<ValuePath, TreeItem<ValuePath>> tables = new LinkedHashMap<>();
            rows.forEach(row -> tables.computeIfAbsent(row.parent(), this::tableItem)
                    .getChildren()
                    .add(new TreeItem<>(row)));
            following = true;
            tree.getRoot().getChildren().setAll(tables.values());
            following = false;
            followSelection();
        }
        tree.refresh();
    }

    private boolean matches(Pack pack, ValuePath row) {
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        return wanted.isEmpty()
                || (row + " " + pack.titleOf(row)).toLowerCase(Locale.ROOT).contains(wanted);
    }

    private TreeItem<ValuePath> tableItem(ValuePath table) {
        TreeItem<ValuePath> item = new TreeItem<>(table);
        item.setExpanded(expanded.contains(table) || !search.getText().isBlank());
        item.expandedProperty().addListener((property, was, is) -> {
            if (is) {
                expanded.add(table);
            } else {
                expanded.remove(table);
            }
        });
        return item;
    }

    private void followSelection() {
        following = true;
        tree.getRoot().getChildren().stream()
                .flatMap(table -> table.getChildren().stream())
                .filter(item -> session.selectedRow().get().equals(Optional.of(item.getValue())))
                .findFirst()
                .ifPresentOrElse(tree.getSelectionModel()::select, tree.getSelectionModel()::clearSelection);
        following = false;
    }

    private static Optional<String> whyUnusable(Pack pack, ValuePath path) {
        try {
            if (path.isRow()) {
                pack.row(Tables.named(path.table()), path.id());
            }
            return Optional.empty();
        } catch (BadInput unusable) {
            return Optional.of(unusable.getMessage());
        }
    }

    private final class RowCell extends TreeCell<ValuePath> {
        @Override
        protected void updateItem(@Nullable ValuePath path, boolean empty) {
            super.updateItem(path, empty);
            Pack pack = session.draft().edited();
            if (path == null || empty || (path.isRow() && !pack.has(path))) {
                setText(null);
                setTooltip(null);
                return;
            }
            boolean changed =
                    session.draft().changes().changes().keySet().stream().anyMatch(path::covers);
            Optional<String> reason = whyUnusable(pack, path);
            setTooltip(reason.map(Tooltip::new).orElse(null));
            setText((reason.isPresent() ? "⚠ " : "")
                    + (path.isRow()
                            ? pack.titleOf(path)
                            : Tables.named(path.table()).title())
                    + (changed ? " ●" : ""));
        }
    }
}
