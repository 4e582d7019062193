package org.tiltyard.ui.panels.gunfight;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.tiltyard.styles.gunfight.fight.LogEntry;
import org.tiltyard.styles.gunfight.state.Modifier;
import org.tiltyard.styles.gunfight.terms.Occasion;

/** Every roll of the fight, newest last. Resting the mouse on a line shows its modifiers. */
final class RollLog extends TableView<LogEntry> {

    RollLog() {
        setId("roll-log");
        getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);

        setPrefHeight(0);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setRowFactory(table -> new Line());
        // The order pad takes rows away when it appears.
        heightProperty().addListener((property, was, is) -> showNewest());
        column("Turn", 31, LogEntry::turn);
        column("Fighter", 96, entry -> entry.fighter().title());
        column("Roll", 29, LogEntry::roll);
        column("Net", 35, LogEntry::modifiedRoll);
        column("Target", 42, LogEntry::targetNumber);
        getColumns().forEach(column -> column.setMaxWidth(column.getMinWidth()));
        TableColumn<LogEntry, LogEntry> story = new TableColumn<>("Result");
        story.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        story.setCellFactory(column -> new Story());
        story.setSortable(false);
        getColumns().add(story);
    }

    void show(List<LogEntry> log) {
        if (!getItems().equals(log)) {
            getItems().setAll(log);
        }
        showNewest();
    }

    private void showNewest() {
        Platform.runLater(() -> scrollTo(getItems().size() - 1));
    }

    private void column(String title, double width, Function<LogEntry, @Nullable Object> value) {
        TableColumn<LogEntry, String> column = new TableColumn<>(title);
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(Objects.toString(value.apply(cell.getValue()), "")));
        column.setPrefWidth(width);
        column.setMinWidth(width);
        column.setSortable(false);
        getColumns().add(column);
    }

    /** A roll's result and then its narration, on as many lines as they need. */
    private static final class Story extends TableCell<LogEntry, LogEntry> {
        private final Text result = new Text();
        private final Text narration = new Text();
        private final TextFlow lines = new TextFlow(result, narration);

        Story() {
            result.getStyleClass().add("result");
            narration.getStyleClass().add("narration");
            setGraphic(lines);
        }

        @Override
        protected void updateItem(@Nullable LogEntry entry, boolean empty) {
            super.updateItem(entry, empty);
            result.setText(entry == null || entry.result().isEmpty() ? "" : entry.result() + ". ");
            narration.setText(entry == null ? "" : entry.narration());
        }

        @Override
        protected double computePrefHeight(double width) {
            double room = getTableColumn().getWidth() - snappedLeftInset() - snappedRightInset();
            return snappedTopInset() + lines.prefHeight(room) + snappedBottomInset();
        }
    }

    private static final class Line extends TableRow<LogEntry> {
        private static final Set<Occasion> HARMFUL =
                EnumSet.of(Occasion.HIT, Occasion.WOUND, Occasion.BLOW, Occasion.DEAD, Occasion.UNCONSCIOUS);

        private final Tooltip details = new Tooltip();

        @Override
        protected void updateItem(@Nullable LogEntry entry, boolean empty) {
            super.updateItem(entry, empty);
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("harmful"), entry != null && HARMFUL.contains(entry.occasion()));
            setTooltip(entry == null ? null : details);
            if (entry != null) {
                details.setText(Stream.of(entry.summary(), Modifier.listed(entry.modifiers()), entry.narration())
                        .filter(line -> !line.isEmpty())
                        .collect(joining("\n")));
            }
        }
    }
}
