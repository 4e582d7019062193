package org.tiltyard.ui.editors.damage;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.ui.model.damage.RulePreview;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.LevelField;
import org.tiltyard.ui.widgets.Picker;
import org.tiltyard.ui.widgets.Widgets;

/** Chooses the two units, their levels and the attack that a rule is worked out for. */
final class PairPicker extends VBox {
    private final RulePreview preview;
    private final ValueEditor valueEditor;
    private final Runnable onPick;
    private final Picker attacker;
    private final Picker target;
    private final Picker attack;
    private final LevelField level =
            new LevelField("The attacker's level", typed -> change(pair -> pair.withAttacker(pair.attacker(), typed)));
    private final LevelField targetLevel =
            new LevelField("The target's level", typed -> change(pair -> pair.withTarget(pair.target(), typed)));
    private final HBox attackLine;
    private List<String> attacks = List.of();

    PairPicker(RulePreview preview, ValueEditor valueEditor, Runnable onPick) {
        this.preview = preview;
        this.valueEditor = valueEditor;
        this.onPick = onPick;
        attacker = unitPicker(
                "Attacker", RulePreview.Pair::attacker, (pair, unit) -> pair.withAttacker(unit, pair.level()));
        target = unitPicker(
                "Target", RulePreview.Pair::target, (pair, unit) -> pair.withTarget(unit, pair.targetLevel()));
        attack = new Picker(
                "Attack",
                () -> attacks,
                Names::spoken,
                () -> preview.pair()
                        .map(RulePreview.Pair::attack)
                        .filter(attacks::contains)
                        .or(() -> attacks.stream().findFirst())
                        .orElse(""),
                id -> change(pair -> pair.withAttack(id)));
        attackLine = line("with", attack);
        attackLine.managedProperty().bind(attackLine.visibleProperty());
        attackLine.setVisible(false);
        Button swap = Widgets.iconButton(Feather.REPEAT, "Swap the two", () -> change(RulePreview.Pair::swapped));
        swap.setId("swap-pair");
        HBox first = line("", attacker, Widgets.label("level", Styles.TEXT_MUTED), level);
        swap.getStyleClass().add("lead");
        first.getChildren().set(0, swap);
        getChildren()
                .addAll(first, attackLine, line("on", target, Widgets.label("level", Styles.TEXT_MUTED), targetLevel));
        getStyleClass().add("pair");
        managedProperty().bind(visibleProperty());
    }

    void refresh() {
        Optional<RulePreview.Pair> pair = preview.pair();
        setVisible(pair.isPresent());
        pair.ifPresent(shown -> {
            attacker.follow();
            target.follow();
            level.show(shown.level());
            targetLevel.show(shown.targetLevel());
        });
    }

    /** @param ids those of the attacker's attacks */
    void offer(List<String> ids) {
        attacks = ids;
        attackLine.setVisible(ids.size() > 1);
        attack.follow();
    }

    private Picker unitPicker(
            String name,
            Function<RulePreview.Pair, ValuePath> side,
            BiFunction<RulePreview.Pair, ValuePath, RulePreview.Pair> choosing) {
        Picker picker = new Picker(
                name,
                () -> preview.units().stream().map(ValuePath::toString).toList(),
                this::titleOf,
                () -> preview.pair().map(side).map(ValuePath::toString).orElse(""),
                unit -> change(pair -> choosing.apply(pair, ValuePath.parse(unit))));
        picker.setId("rule-" + Names.kebab(name));
        return picker;
    }

    private String titleOf(String unit) {
        Pack pack = valueEditor.edited();
        return !unit.isEmpty() && pack.has(ValuePath.parse(unit)) ? pack.titleOf(ValuePath.parse(unit)) : unit;
    }

    private boolean change(UnaryOperator<RulePreview.Pair> change) {
        preview.pair().map(change).ifPresent(preview::pick);
        onPick.run();
        return true;
    }

    private static HBox line(String lead, Picker picker, Node... rest) {
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setPrefWidth(0);
        HBox.setHgrow(picker, Priority.ALWAYS);
        HBox line = Widgets.row(Widgets.label(lead, Styles.TEXT_MUTED, "lead"), picker);
        line.getChildren().addAll(rest);
        return line;
    }
}
