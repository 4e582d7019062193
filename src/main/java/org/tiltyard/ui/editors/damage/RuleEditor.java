package org.tiltyard.ui.editors.damage;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.combat.odds.BlowOdds;
import org.tiltyard.combat.odds.Distribution;
import org.tiltyard.combat.odds.Explanation;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.lab.report.charts.ChanceChart;
import org.tiltyard.pack.edit.Mentions;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.edit.RuleSteps;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.charts.ChartView;
import org.tiltyard.ui.model.damage.RulePreview;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.Part;
import org.tiltyard.ui.widgets.PartColumn;
import org.tiltyard.ui.widgets.Widgets;

/** A damage rule as a list of steps, under what it comes to for two units. */
public final class RuleEditor extends VBox {
    private final DamageRules rules;
    private final ValuePath rule;
    private final Label use = Widgets.note(Styles.TEXT_MUTED, "detail");
    private final Hyperlink makeDefault = new Hyperlink("Make it the default rule");
    private final PairPicker pair;
    private final Label summary = Widgets.note("rule-summary");
    private final Label remarks = Widgets.note(Styles.TEXT_MUTED, "detail");
    private final Label pointedAt = Widgets.label("", Styles.TEXT_MUTED, "detail");
    private final ChartView chart;
    private final StackPane spread;
    private final Map<Object, StepEditor> steps = new HashMap<>();
    private final PartColumn column;
    private List<BlowOdds.Step> worked = List.of();

    RuleEditor(DamageRules rules, ValuePath rule, GradualFill fill) {
        this.rules = rules;
        this.rule = rule;
        pair = new PairPicker(rules.preview(), rules.valueEditor(), this::refresh);
        chart = new ChartView("damage-spread", rules.options());
        chart.onPointedAt(pointedAt::setText);
        pointedAt.setMouseTransparent(true);
        spread = new StackPane(chart, pointedAt);
        spread.setAlignment(Pos.TOP_RIGHT);
        spread.managedProperty().bind(spread.visibleProperty());
        spread.setVisible(false);
        makeDefault.managedProperty().bind(makeDefault.visibleProperty());
        makeDefault.setOnAction(event -> makeDefault());
        summary.setId("rule-summary");
        column = new PartColumn(fill, this::plans);
        column.node().getStyleClass().add("steps");
        VBox outcome = new VBox(pair, summary, spread, remarks);
        outcome.getStyleClass().add("outcome");
        getChildren().addAll(use, makeDefault, outcome, column.node(), Widgets.row(addButton(), usualRulesButton()));
        getStyleClass().add("rule-editor");
        getStylesheets()
                .add(requireNonNull(RuleEditor.class.getResource("damage.css")).toExternalForm());
    }

    public void refresh() {
        Pack pack = rules.valueEditor().edited();
        if (!pack.has(rule)) {
            return;
        }
        boolean isDefault = rule.id().equals(DamageRuleRow.DEFAULT);
        int uses = isDefault ? 0 : Mentions.of(pack, rule).size();
        use.setText(
                isDefault
                        ? "It applies to every fighter and troop for which no other rule is named."
                        : useInWords(uses));
        makeDefault.setVisible(uses == 0 && !pack.has(DamageRuleRow.TABLE.path(DamageRuleRow.DEFAULT)));
        column.refresh();
        pair.refresh();
        rules.preview().show(rule.id(), this::show);
    }

    /** Puts the keyboard on a step's formula. Returns whether the path is that of one of its steps. */
    public boolean focus(ValuePath path) {
        Optional<StepEditor> found =
                steps.values().stream().filter(step -> step.path().equals(path)).findFirst();
        found.ifPresent(StepEditor::takeTheKeyboard);
        return found.isPresent();
    }

    private List<Part.Plan> plans() {
        List<String> names = rules.valueEditor().edited().has(rule) ? written().names() : List.of();
        return names.stream().map(this::planFor).toList();
    }

    /** The name is not the key, since an editor may take another. */
    private Part.Plan planFor(String name) {
        Object key = steps.entrySet().stream()
                .filter(made -> made.getValue().name().equals(name))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(Object::new);
        return new Part.Plan(key, () -> partFor(key, name));
    }

    private Part partFor(Object key, String name) {
        StepEditor step = new StepEditor(rules.valueEditor(), rule, name);
        steps.put(key, step);
        step.show(worked);
        return new Part() {
            @Override
            public Node node() {
                return step;
            }

            @Override
            public void refresh() {
                step.refresh(written());
            }

            @Override
            public void dispose() {
                steps.remove(key);
            }
        };
    }

    private static String useInWords(int uses) {
        return uses == 0
                ? "Nothing uses it yet. Choose it as the damage rule of a unit, a move, a projectile or a scenario."
                : "It is named in " + Numbers.counted(uses, "place") + ".";
    }

    private void show(RulePreview.Result result) {
        Optional<Explanation> explanation = result.explanation();
        pair.offer(result.attacks());
        summary.setText(explanation
                .map(found -> StringUtils.capitalize(found.blow().inWords()) + "\nTo fell it: " + found.countInWords())
                .orElse(result.remark()));
        summary.pseudoClassStateChanged(StepEditor.REFUSED, explanation.isEmpty());
        remarks.setText(explanation
                .map(found -> (result.remark() + " " + String.join(" ", found.caveats())).strip())
                .orElse(""));
        Optional<Distribution> damage =
                explanation.map(found -> found.blow().damage()).filter(Distribution::varies);
        damage.ifPresent(values -> chart.show(new ChanceChart("The damage of a hit", values.chances())));
        spread.setVisible(damage.isPresent());
        worked = explanation.map(found -> found.blow().steps()).orElse(List.of());
        steps.values().forEach(step -> step.show(worked));
    }

    private Button addButton() {
        Button add = Widgets.button("Add a step", () -> {
            RuleSteps written = written();
            String name = written.freeName(StepEditor.UNNAMED);
            if (rules.attempt(
                    this,
                    written.adding(written.names().indexOf(DamageRuleRow.DAMAGE), name, "base")
                            .edit())) {
                rules.selection().reveal(written.pathOf(name));
            }
        });
        add.setId("add-step");
        return add;
    }

    private MenuButton usualRulesButton() {
        MenuButton menu = new MenuButton("Add a usual rule");
        menu.setId("usual-rules");
        rules.usualRules(this, () -> rule).forEach(action -> menu.getItems().add(action.menuItem()));
        return menu;
    }

    private void makeDefault() {
        if (rules.attempt(this, RowEdits.rename(rules.valueEditor().edited(), rule, DamageRuleRow.DEFAULT))) {
            rules.selection().scrollTo(DamageRuleRow.TABLE.path(DamageRuleRow.DEFAULT));
        }
    }

    private RuleSteps written() {
        return RuleSteps.of(rules.valueEditor().edited(), rule);
    }
}
