package org.tiltyard.ui.panels.problems;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.TextAreaSkin;
import javafx.scene.input.KeyCode;
import org.apache.commons.text.WordUtils;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.draft.DiskWatch;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.draft.DraftCheck;
import org.tiltyard.ui.widgets.Panel;

/** What is broken on disk, and the edited pack's warnings, grouped by kind. A click opens a problem's value and its lines. */
public final class ProblemsPanel implements Panel {
    private static final int MOST_UNFOLDED = 3;
    private static final int MESSAGE_COLUMNS = 46;

    private final Draft draft;
    private final DraftCheck check;
    private final DiskWatch disk;
    private final Consumer<ValuePath> reveal;
    private final TreeView<ProblemGroup> tree = new TreeView<>(new TreeItem<>());
    private final TextArea excerpt = new TextArea();
    private final SplitPane node = new SplitPane(tree, excerpt);
    private final BackgroundTask reader = new BackgroundTask(Platform::runLater);
    private List<Problem> problems = List.of();
    private List<Problem> listed = List.of();

    public ProblemsPanel(Draft draft, DraftCheck check, DiskWatch disk, Consumer<ValuePath> reveal) {
        this.draft = draft;
        this.disk = disk;
        this.reveal = reveal;
        this.check = check;
        gather();
        check.problems().addListener((property, was, is) -> gather());
        disk.problems().addListener((property, was, is) -> gather());

        tree.setId("problems");
        tree.setShowRoot(false);
        tree.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        tree.setCellFactory(view -> new ProblemCell());
        tree.getSelectionModel().selectedItemProperty().addListener((property, was, item) -> {
            if (item != null) {
                showLines(item.getValue().first());
            }
        });
        // Opening a value takes the focus, so the arrow keys alone do not.
        tree.setOnMouseClicked(mouse -> openChosen());
        tree.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                openChosen();
            }
        });
        excerpt.setId("problem-excerpt");
        excerpt.setEditable(false);
        // A text control that gets its skin while a split pane takes it in is left with JavaFX's black text.
        excerpt.setSkin(new TextAreaSkin(excerpt));
        excerpt.setPromptText("Click a problem to see its place.");
        node.setDividerPositions(0.58);
    }

    @Override
    public String title() {
        return "Problems";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        if (!listed.equals(problems)) {
            listed = problems;
            tree.getSelectionModel().clearSelection();
            tree.getRoot()
                    .getChildren()
                    .setAll(ProblemGroup.of(problems).stream()
                            .map(ProblemsPanel::itemOf)
                            .toList());
            excerpt.clear();
        }
    }

    @Override
    public int count() {
        return problems.size();
    }

    @Override
    public boolean isUsed() {
        return !problems.isEmpty();
    }

    @Override
    public boolean isCalledFor() {
        return !disk.problems().get().isEmpty();
    }

    @Override
    public void close() {
        reader.cancel();
    }

    private void gather() {
        problems = Stream.concat(disk.problems().get().stream(), check.problems().getValue().stream())
                .toList();
    }

    private static TreeItem<ProblemGroup> itemOf(ProblemGroup group) {
        TreeItem<ProblemGroup> item = new TreeItem<>(group);
        if (group.problems().size() > 1) {
            item.getChildren()
                    .setAll(group.problems().stream()
                            .map(problem -> new TreeItem<>(new ProblemGroup(List.of(problem))))
                            .toList());
            item.setExpanded(group.problems().size() <= MOST_UNFOLDED);
        }
        return item;
    }

    /** The value may be one that the pack does not know, and then the nearest that holds it is opened. */
    private void openChosen() {
        Stream.ofNullable(tree.getSelectionModel().getSelectedItem())
                .map(item -> ValuePath.parse(item.getValue().first().path()))
                .flatMap(own -> Stream.iterate(own, path -> !path.isTable(), ValuePath::parent))
                .filter(path -> draft.edited().cursorIfAny(path).isPresent())
                .findFirst()
                .ifPresent(reveal);
    }

    private void showLines(Problem problem) {
        FileSet files = disk.problems().get().contains(problem)
                ? draft.stored().onDisk()
                : FileSet.of(check.checked().files());
        reader.start((cancelled, window) -> {
            String text = Stream.of(
                            WordUtils.wrap(problem.message(), MESSAGE_COLUMNS, "\n", false),
                            problem.place(),
                            Excerpt.at(problem.place(), files))
                    .filter(part -> !part.isEmpty())
                    .collect(joining("\n"));
            window.execute(() -> excerpt.setText(text));
        });
    }
}
