package org.tiltyard.ui.lab;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.lab.forms.TargetForm;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.model.fight.SharedMatches;
import org.tiltyard.ui.model.response.NumberFocus;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.PartColumn;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.RefusalNote;

/** The Lab tab: the chosen study's form above its last result. */
public final class LabPanel implements Panel {
    /** Room for "Cancel", so that the form does not shift while a study runs. */
    private static final double RUN_WIDTH = 64;

    private static final double GAP = 4;

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final Selection selection;
    private final StudyRunner runner;
    private final StudyRuns runs;
    private final ComboBox<Study> studies = Widgets.named(new DropDown<>(), "Study");
    private final FlowPane form = new FlowPane(10, 4);
    private final Button run = Widgets.button("Run", this::runOrCancel);
    private final RefusalNote problem = new RefusalNote(form);
    private final Label stale = Widgets.note(Styles.WARNING);
    private final Label purpose = Widgets.note(Styles.TEXT_MUTED);

    private final StudyForms forms;

    private final PageView view;
    private final ResultRoom room;
    private final GradualFill fill = new GradualFill();
    private final PartColumn parts;
    private final VBox node;
    private boolean suggested;
    private boolean asked;

    public LabPanel(
            Draft draft,
            ScenarioSelection scenarios,
            FightPlayer fightPlayer,
            ValueEditor valueEditor,
            Selection selection,
            SharedMatches shared,
            NumberFocus focus,
            Destinations destinations,
            ViewOptions options) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.selection = selection;
        runner = new StudyRunner(shared);
        runs = new StudyRuns(draft, scenarios, runner, destinations);
        forms = StudyForms.of(draft, scenarios, fightPlayer, valueEditor, selection);

        focus.onQuestion((question, number) -> {
            switch (question) {
                case SWEEP -> open(forms.sweep(), () -> forms.sweep().vary(number));
                case TUNE -> open(forms.tune(), () -> forms.tune().vary(number));
            }
        });
        view = new PageView(draft, options, this::follow);
        room = new ResultRoom(options.largeTabs());
        studies.setId("study");
        studies.setConverter(Widgets.shownAs(Study::name));
        studies.getItems().setAll(forms.all());
        studies.setVisibleRowCount(forms.all().size());
        studies.valueProperty().addListener((property, was, is) -> showStudy());
        run.setId("run-study");
        run.getStyleClass().add(Styles.ACCENT);
        run.setMinWidth(RUN_WIDTH);
        run.textProperty().bind(runner.running().map(busy -> busy ? "Cancel" : "Run"));
        problem.node().setId("lab-problem");
        stale.setId("lab-stale");
        form.getChildren().add(Widgets.row(enlarger(options.largeTabs()), studies, run, auditButton()));
        form.addEventHandler(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof TextField field && !runner.isRunning()) {
                Widgets.settle(field);
                runOrCancel();
            }
        });
        VBox.setVgrow(view, Priority.ALWAYS);
        parts = PartColumn.of(fill, new VBox(GAP, form, runner.status(), problem.node(), stale, purpose), view);
        node = parts.node();
        node.setSpacing(GAP);
        node.getStyleClass().add("charts");
        studies.getSelectionModel().selectFirst();
        draft.onOpen(this::forgetResults);
    }

    @Override
    public String title() {
        return "Lab";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void onShow() {
        // The form comes at once, since a command may be about to put the keyboard in it.
        parts.refresh();
        fill.step();
    }

    @Override
    public String menu() {
        return "Lab";
    }

    @Override
    public void refresh() {
        asked = false;
        if (!suggested) {
            suggested = true;
            studies.getValue().suggest();
        }
        stale.setText(runs.remarkOn(studies.getValue()));
        if (runner.isRunning()) {
            runner.showProgress();
        } else {
            room.makeRoomFor(view);
        }
    }

    @Override
    public void onHide() {
        room.giveBack();
    }

    @Override
    public boolean isCalledFor() {
        return asked;
    }

    @Override
    public List<MenuAction> actions() {
        List<MenuAction> actions = new ArrayList<>();
        studies.getItems().forEach(study -> actions.add(new MenuAction(study.name() + "…", () -> choose(study))));
        actions.add(new MenuAction("Run or cancel", "F5", this::runOrCancel));
        actions.add(new MenuAction("Audit this scenario", () -> openAndRun(forms.audit(), () -> {})));
        actions.add(new MenuAction("New target…", () -> TargetForm.show(node, draft, scenarios, selection)));
        actions.add(new MenuAction("Save the report of a comparison…", () -> {
            studies.setValue(forms.compare());
            attempt(forms.compare()::saveReport);
        }));
        actions.add(new MenuAction("Save the chart as PNG…", () -> withResult(view::saveChart)));
        actions.add(new MenuAction("Save the result as CSV…", () -> withResult(view::saveResult)));
        return actions;
    }

    /** Brings this tab up under the fight, and plays some units against each other. */
    public void playMatrix(List<ValuePath> units) {
        room.keepFightOnShow();
        openAndRun(forms.matrix(), () -> forms.matrix().enter(units));
    }

    @Override
    public void close() {
        runner.cancel();
    }

    private static Button enlarger(BooleanProperty large) {
        Button button = Widgets.iconButton(
                Feather.MAXIMIZE_2, "Enlarge the tabs, or show the fight again", () -> large.set(!large.get()));
        button.setId("enlarge");
        return button;
    }

    /** The keyboard goes to the form, where Enter runs it. */
    private void choose(Study study) {
        studies.setValue(study);
        form.applyCss();
        requireNonNullElse(form.lookup(".text-field"), run).requestFocus();
    }

    private void open(Study study, Runnable fillIn) {
        studies.setValue(study);
        fillIn.run();
        asked = true;
    }

    private void openAndRun(Study study, Runnable fillIn) {
        open(study, fillIn);
        attempt(() -> start(study));
    }

    private Button auditButton() {
        Button button = Widgets.named(
                Widgets.button("Audit", () -> openAndRun(forms.audit(), () -> {})),
                "Look for all that may be wrong with this scenario");
        button.setId("audit");
        Widgets.showWhile(button, studies.valueProperty().map(study -> !study.equals(forms.audit())));
        return button;
    }

    private void follow(Pick pick) {
        if (pick instanceof Pick.BanTest ban) {
            // The button that was pressed goes with its page, and the focus would fall into a row's title.
            run.requestFocus();
            openAndRun(forms.sensitivity(), () -> forms.sensitivity().ban(ban.row()));
            return;
        }
        attempt(() -> runs.follow(studies.getValue(), pick));
    }

    /** A study that is running goes on, and its result waits for it to be chosen again. */
    private void showStudy() {
        suggested = false;
        problem.clear();
        showRefusalOf(studies.getValue());
        // The chooser stays, or it would lose the keyboard's focus with each choice.
        form.getChildren().remove(1, form.getChildren().size());
        form.getChildren().addAll(studies.getValue().fields());
        showPage();
    }

    /** They are about the rows of another pack. */
    private void forgetResults() {
        runs.forget();
        forms.all().forEach(Study::forget);
        suggested = false;
        showPage();
    }

    private void showPage() {
        purpose.setText(result().isEmpty() ? studies.getValue().purpose() : "");
        view.setVisible(result().isPresent());
        result().ifPresent(view::show);
    }

    private Optional<Page> result() {
        return runs.resultOf(studies.getValue());
    }

    private void withResult(Runnable deed) {
        if (result().isPresent()) {
            deed.run();
        } else {
            problem.show(BadInput.of("There is no result to save yet. Run the study first."));
        }
    }

    private void runOrCancel() {
        if (runner.isRunning()) {
            close();
        } else {
            attempt(() -> start(studies.getValue()));
        }
    }

    private void start(Study study) {
        runs.start(study, this::showResultOf, this::showRefusalOf);
    }

    private void showResultOf(Study study) {
        if (study.equals(studies.getValue())) {
            showPage();
            room.noteNewResult();
        }
    }

    /** That of a study which is not on show waits until it is. */
    private void showRefusalOf(Study study) {
        if (study.equals(studies.getValue())) {
            runs.takeRefusalOf(study).ifPresent(problem::show);
        }
    }

    private void attempt(Runnable deed) {
        problem.clear();
        try {
            deed.run();
        } catch (BadInput refusal) {
            problem.show(refusal);
        }
    }
}
