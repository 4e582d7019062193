package org.tiltyard.ui.editors.grid;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.tiltyard.io.export.Sheet;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.editors.rows.RowCommand;
import org.tiltyard.ui.editors.rows.RowCommands;
import org.tiltyard.ui.model.editing.SheetLayout;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** The grid's mouse and keys, which work as a spreadsheet's do. */
final class GridInput {
    private static final int ROWS_A_PAGE = 10;

    private final RowCommands rowCommands;
    private final FieldEditors fields;
    private final ContextMenu menu = new ContextMenu();
    private final GridView grid;
    private final ValueEditor valueEditor;
    private final GridWork work;
    private final Offer offer;
    private final CellEditor editor;
    private final CellPicker picker;
    private boolean sweeping;

    GridInput(FieldEditors fields, RowCommands rowCommands, GridView grid, GridWork work, Offer offer) {
        this.work = work;
        this.fields = fields;
        this.rowCommands = rowCommands;
        this.grid = grid;
        this.offer = offer;
        valueEditor = fields.valueEditor();
        editor = new CellEditor(grid, offer, valueEditor);
        picker = new CellPicker(grid, offer);
        grid.addEventFilter(MouseEvent.MOUSE_PRESSED, this::mousePressed);
        grid.addEventFilter(
                MouseEvent.MOUSE_DRAGGED,
                mouse -> cellUnder(mouse)
                        .filter(cell -> sweeping)
                        .ifPresent(cell -> moveTo(cell.row(), cell.place(), true)));
        grid.addEventFilter(MouseEvent.MOUSE_CLICKED, mouse -> {
            if (mouse.getClickCount() == 2 && sweeping) {
                edit(Optional.empty());
            }
        });
        grid.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (moves(key) || (key.isShortcutDown() ? isShortcut(key) : edits(key))) {
                key.consume();
            }
        });
        grid.addEventFilter(KeyEvent.KEY_TYPED, key -> {
            if (!key.isShortcutDown() && !key.isAltDown() && key.getCharacter().matches("[^\\p{Cntrl}\\s]+")) {
                edit(Optional.of(key.getCharacter()));
            }
        });
        grid.setOnContextMenuRequested(this::showMenu);
    }

    /** Their keys work only in the grid, so they are no shortcuts of the window's. */
    List<MenuAction> actions() {
        return List.of(
                new MenuAction("Copy the cells", this::copy),
                new MenuAction("Paste into the cells", this::paste),
                new MenuAction("Back to the default", this::clear),
                new MenuAction("Select the whole column", this::selectColumns));
    }

    /** The grid, under its editors. */
    Node node() {
        return new StackPane(grid, editor, picker);
    }

    void dropEdit() {
        editor.drop();
    }

    Optional<String> verdictOnTyping() {
        return editor.verdict();
    }

    /** A number's own commands come first. */
    private void showMenu(ContextMenuEvent request) {
        menu.hide();
        menu.getItems()
                .setAll(grid.cursorId()
                        .flatMap(id -> grid.cells().cursor(id, grid.cursorColumn()))
                        .map(cursor -> fields.numberMenu().itemsFor(cursor, grid))
                        .orElse(List.of()));
        if (!menu.getItems().isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        actions().forEach(action -> menu.getItems().add(action.menuItem()));
        menu.show(grid.getScene().getWindow(), request.getScreenX(), request.getScreenY());
    }

    private void mousePressed(MouseEvent mouse) {
        Optional<GridCell> pressed = cellUnder(mouse);
        sweeping = pressed.isPresent() && mouse.isPrimaryButtonDown();
        pressed.filter(cell -> sweeping || !grid.selection().get().contains(cell.row(), cell.place()))
                .ifPresent(cell -> moveTo(cell.row(), cell.place(), mouse.isShiftDown()));
        pressed.ifPresent(cell -> grid.requestFocus());
    }

    private static Optional<GridCell> cellUnder(MouseEvent mouse) {
        return Stream.iterate(mouse.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .filter(GridCell.class::isInstance)
                .map(GridCell.class::cast)
                .findFirst();
    }

    private boolean moves(KeyEvent key) {
        CellRange at = grid.selection().get();
        int far = grid.getItems().size() + grid.cells().columns().size();
        int step = key.isShortcutDown() ? far : 1;
        boolean extend = key.isShiftDown();
        switch (key.getCode()) {
            case UP -> moveTo(at.row() - step, at.column(), extend);
            case DOWN -> moveTo(at.row() + step, at.column(), extend);
            case LEFT -> moveTo(at.row(), at.column() - step, extend);
            case RIGHT -> moveTo(at.row(), at.column() + step, extend);
            case PAGE_UP -> moveTo(at.row() - ROWS_A_PAGE, at.column(), extend);
            case PAGE_DOWN -> moveTo(at.row() + ROWS_A_PAGE, at.column(), extend);
            case HOME -> moveTo(at.row(), 0, extend);
            case END -> moveTo(at.row(), far, extend);
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean isShortcut(KeyEvent key) {
        switch (key.getCode()) {
            case C -> copy();
            case V -> paste();
            case SPACE -> selectColumns();
            case A -> selectAllRows(0, grid.cells().columns().size() - 1);
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean edits(KeyEvent key) {
        switch (key.getCode()) {
            case ENTER, F2, SPACE -> edit(Optional.empty());
            case DELETE, BACK_SPACE -> clear();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void moveTo(int row, int column, boolean extend) {
        grid.select(grid.selection().get().movedTo(row, column, extend));
    }

    private void selectColumns() {
        selectAllRows(
                grid.selection().get().anchorColumn(), grid.selection().get().column());
    }

    private void selectAllRows(int fromColumn, int toColumn) {
        grid.selection().set(new CellRange(Math.max(0, grid.getItems().size() - 1), fromColumn, 0, toColumn));
    }

    private void edit(Optional<String> typed) {
        grid.select(grid.selection().get());
        grid.cursorId().ifPresent(id -> {
            String column = grid.cursorColumn();
            if (column.equals(Sheet.ID) && typed.isEmpty()) {
                rowCommands.ask(RowCommand.RENAME, grid, grid.cells().table().path(id));
            }
            grid.cells()
                    .cursor(id, column)
                    .ifPresent(cursor -> edit(cursor, grid.cells().text(id, column), typed));
        });
    }

    private void edit(ValueCursor cursor, String text, Optional<String> typed) {
        Runnable typing = () -> editor.open(cursor, text, typed);
        if (SheetLayout.isFolded(cursor) || cursor.shape().is(Shape.Changes.class)) {
            fields.selection().reveal(cursor.path());
        } else if (typed.isPresent()) {
            typing.run();
        } else {
            cursor.shape()
                    .accept(new Shape.Cases<Runnable>() {
                        @Override
                        public Runnable flag(Shape.Flag shape) {
                            return () -> offer.make(() -> Variant.of(cursor.path(), !Boolean.parseBoolean(text)));
                        }

                        @Override
                        public Runnable choice(Shape.Choice shape) {
                            return () -> picker.open(
                                    cursor, text, List.copyOf(shape.options().keySet()));
                        }

                        @Override
                        public Runnable reference(Shape.Reference shape) {
                            return () -> picker.open(cursor, text, valueEditor.idsFor(cursor.path(), shape));
                        }

                        @Override
                        public Runnable otherwise(Shape shape) {
                            return typing;
                        }
                    })
                    .run();
        }
    }

    private void clear() {
        Block selected = grid.selected();
        offer.makeFor(selected.size(), selected::cleared);
    }

    private void copy() {
        Block selected = grid.selected();
        SlowJob job = () -> {
            String text = selected.copied();
            return () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        };
        work.start(selected.size(), job, offer::explain);
    }

    private void paste() {
        try {
            paste(Block.linesOf(
                    requireNonNullElse(Clipboard.getSystemClipboard().getString(), "")));
        } catch (BadInput noCells) {
            offer.explain(noCells);
        }
    }

    /** One value fills the whole selection. */
    private void paste(List<List<String>> lines) {
        boolean isOneValue = lines.size() == 1 && lines.get(0).size() == 1;
        Block block = isOneValue ? grid.selected() : grid.onward();
        List<List<String>> texts = isOneValue
                ? Collections.nCopies(
                        block.ids().size(),
                        Collections.nCopies(block.columns().size(), lines.get(0).get(0)))
                : lines;
        offer.makeFor(texts.stream().mapToLong(List::size).sum(), () -> block.pasted(texts));
    }
}
