package org.tiltyard.ui.editors.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.TreeItem;
import org.tiltyard.schema.path.ValuePath;

/** The items of the tree of rows. Each is slow to make, so thousands are made over several steps, before the tree shows any. */
final class RowItems {
    private static final int PATHS_A_STEP = 1000;

    private final List<ValuePath> paths;
    private final Consumer<TreeItem<ValuePath>> setUp;
    private final TreeItem<ValuePath> root = new TreeItem<>();
    private final Map<ValuePath, TreeItem<ValuePath>> items = new HashMap<>();
    private int made;

    /** @param setUp is given each new item */
    RowItems(List<ValuePath> paths, Consumer<TreeItem<ValuePath>> setUp) {
        this.paths = paths;
        this.setUp = setUp;
    }

    List<ValuePath> paths() {
        return paths;
    }

    TreeItem<ValuePath> root() {
        return root;
    }

    Optional<TreeItem<ValuePath>> find(ValuePath path) {
        return Optional.ofNullable(items.get(path));
    }

    /** Returns whether any are still to make. */
    boolean makeMore() {
        int end = Math.min(paths.size(), made + PATHS_A_STEP);
        paths.subList(made, end).forEach(this::itemFor);
        made = end;
        return made < paths.size();
    }

    /** A value hangs straight from its row, however deep in it it lies. */
    private TreeItem<ValuePath> itemFor(ValuePath path) {
        TreeItem<ValuePath> known = items.get(path);
        if (known != null) {
            return known;
        }
        TreeItem<ValuePath> item = new TreeItem<>(path);
        setUp.accept(item);
        TreeItem<ValuePath> parent = path.isTable() ? root : itemFor(path.isRow() ? path.parent() : path.row());
        parent.getChildren().add(item);
        items.put(path, item);
        return item;
    }
}
