package org.tiltyard.ui.editors.xml;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Unrolling;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** The XML source beside the attacks' timeline and the file's problems. It and the property sheet follow each other. */
final class XmlEditor {
    private static final int LINES_ABOVE = 2;
    private static final int LINE_NUMBER_DIGITS = 4;

    private final Draft draft;
    private final Selection selection;
    private final SourceText source;
    private final AttackTimeline timeline;
    private final CodeArea area = new CodeArea();
    private final Unrolling lines = new Unrolling(new VirtualizedScrollPane<>(area));
    private final ComboBox<String> files = new DropDown<>();
    private final ListView<SourceText.Mark> problems = new ListView<>();
    private final Label status = Widgets.note("problem");
    private final Typing typing = new Typing(this::showTyped);
    private final BackgroundTask writing = new BackgroundTask(Platform::runLater);
    private final SplitPane node = new SplitPane();
    private PackFolder opened;
    private String shownFile = "";
    private boolean stale = true;
    private boolean unrevealed = true;
    private boolean awaitsText;
    private boolean following;

    XmlEditor(
            Draft draft,
            ScenarioSelection scenarios,
            FightPlayer fightPlayer,
            Selection selection,
            ViewOptions options) {
        this.draft = draft;
        this.selection = selection;
        opened = draft.stored();
        source = new SourceText(draft);
        timeline = new AttackTimeline(scenarios, fightPlayer, selection, options);
        layOut();
        listen();
    }

    Node node() {
        return node;
    }

    void refresh() {
        if (stale && !typing.isUnderWay() && !awaitsText) {
            stale = false;
            followDraft();
        }
        if (unrevealed && !typing.isUnderWay() && !awaitsText) {
            unrevealed = false;
            selection.row().get().flatMap(source::reveal).ifPresent(this::showFrom);
        }
        timeline.draw();
    }

    void close() {
        typing.close();
        writing.cancel();
        area.dispose();
    }

    private void layOut() {
        area.setId("xml-source");
        area.setParagraphGraphicFactory(XmlEditor::lineNumber);
        files.setPromptText("This pack has no XML files");
        problems.setId("xml-problems");
        problems.setPlaceholder(new Label("This file has no problems."));
        problems.setCellFactory(view -> problemCell());
        Button discard = Widgets.button("Discard my typing", () -> {
            source.discardTyping();
            show();
        });
        Widgets.showWhile(discard, status.visibleProperty());

        VBox.setVgrow(problems, Priority.ALWAYS);
        problems.setPrefHeight(0);
        timeline.setMinHeight(0);
        node.getItems().addAll(lines, new VBox(4, Widgets.row(files, discard), status, timeline, problems));
        node.setDividerPositions(0.64);
        node.getStylesheets()
                .add(requireNonNull(XmlEditor.class.getResource("xml.css")).toExternalForm());
    }

    /** The library's own numbers lay the whole text out again each time that a line comes into view. */
    private static Node lineNumber(int line) {
        return Widgets.label(StringUtils.leftPad(Integer.toString(line + 1), LINE_NUMBER_DIGITS), "lineno");
    }

    private static ListCell<SourceText.Mark> problemCell() {
        ListCell<SourceText.Mark> cell =
                new TextFieldListCell<>(Widgets.shownAs(mark -> mark.problem().toString()));
        cell.setWrapText(true);
        cell.setPrefWidth(0);
        return cell;
    }

    private void listen() {
        draft.onChange(() -> {
            stale = true;
            if (typing.isUnderWay()) {
                typing.read(source.reading(area.getText()));
            }
        });
        selection.row().addListener((property, was, is) -> unrevealed |= !following);

        area.plainTextChanges().subscribe(change -> {
            if (!following) {
                // A text that is still being written would replace what has just been typed.
                writing.cancel();
                stale |= awaitsText;
                awaitsText = false;
                typing.read(source.reading(area.getText()));
            }
        });
        area.focusedProperty().addListener((property, was, is) -> typing.takeNow());
        area.currentParagraphProperty().addListener((property, was, is) -> selectRowAtCaret());
        area.setOnMouseClicked(mouse -> selectRowAtCaret());
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, this::selectWordOnDoubleClick);
        files.setOnAction(event -> {
            if (!following && files.getValue() != null) {
                source.choose(files.getValue());
                showFrom(0);
            }
        });
        problems.getSelectionModel().selectedItemProperty().addListener((property, was, mark) -> {
            if (mark != null && !following && !typing.isUnderWay()) {
                area.selectRange(mark.from(), mark.to());
                area.requestFollowCaret();
            }
        });
    }

    /** Writing the sheet's edits into the text is slow, so it is done in the background. */
    private void followDraft() {
        if (!Objects.equals(draft.stored().folder(), opened.folder())) {
            source.discardTyping();
            unrevealed = true;
        }
        opened = draft.stored();
        Pack edited = draft.edited();
        if (draft.hasXmlAsEdited()) {
            follow(draft.text(), edited);
            return;
        }
        awaitsText = true;

        Supplier<PackSource> written = draft.editedSourceLater();
        writing.startUrgently((cancelled, window) -> {
            try {
                PackSource text = written.get();
                window.execute(() -> follow(text, edited));
            } finally {
                window.execute(() -> awaitsText = false);
            }
        });
    }

    private void follow(PackSource text, Pack edited) {
        source.follow(text, edited);
        show();
    }

    private void showTyped() {
        show();
        selectRowAtCaret();
    }

    private void selectRowAtCaret() {
        if (!following && !typing.isUnderWay()) {
            following = true;
            source.rowAt(area.getCaretPosition())
                    .ifPresent(row -> selection.row().set(Optional.of(row)));
            following = false;
        }
    }

    /** The area's own double click goes by the caret, which the right half of a letter puts after it. */
    private void selectWordOnDoubleClick(MouseEvent mouse) {
        if (mouse.isPrimaryButtonDown() && mouse.getClickCount() == 2) {
            area.hit(mouse.getX(), mouse.getY()).getCharacterIndex().ifPresent(offset -> {
                Word word = Word.at(area.getText(), offset);
                area.selectRange(word.from(), word.to());
                mouse.consume();
            });
        }
    }

    private void showFrom(int offset) {
        show();
        following = true;
        area.moveTo(offset);
        scrollToCaret();
        following = false;
    }

    private void scrollToCaret() {
        area.showParagraphAtTop(Math.max(0, area.getCurrentParagraph() - LINES_ABOVE));
    }

    /** It shows the change, unless somebody is typing, whose next key must not land in another value. */
    private void retype(String text) {
        Retyping change = Retyping.between(area.getText(), text);
        int caret = change.moved(area.getCaretPosition());
        boolean keepsItsPlace = area.isFocused() || area.getLength() == 0;
        area.replaceText(change.from(), change.to(), change.text());
        area.getUndoManager().forgetHistory();
        if (keepsItsPlace) {
            area.moveTo(caret);
        }
        if (!area.isFocused()) {
            scrollToCaret();
        }
    }

    private void show() {
        following = true;
        String text = source.text();
        if (!source.file().equals(shownFile)) {
            shownFile = source.file();
            lines.startAgain();
        }
        if (!text.equals(area.getText())) {
            retype(text);
        }
        List<SourceText.Mark> marks = source.marks();
        area.setStyleSpans(0, Highlighting.of(text, marks));
        area.setEditable(!source.file().isEmpty());
        problems.getItems().setAll(marks);
        if (!files.getItems().equals(source.files())) {
            files.getItems().setAll(source.files());
        }
        files.setValue(source.file().isEmpty() ? null : source.file());
        files.setDisable(source.isBroken());
        draft.brokenTyping().set(source.isBroken());
        status.setText(source.isBroken() ? "The source is broken. The match and Save keep the last good text." : "");
        following = false;
    }
}
