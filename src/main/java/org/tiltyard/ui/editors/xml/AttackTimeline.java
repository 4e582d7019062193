package org.tiltyard.ui.editors.xml;

import static java.util.stream.Collectors.joining;

import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.mana.BeingSpec;
import org.tiltyard.styles.mana.rows.AttackRow;
import org.tiltyard.styles.mana.rows.Measures;
import org.tiltyard.ui.arena.ScreenPen;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Drawing;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.ViewOptions;

/** A bar for each attack of the selected row: its warm-up, cooldown and reuse, on one scale of seconds. */
final class AttackTimeline extends Drawing {
    private static final double MARGIN = 10;
    private static final double LINE = 34;
    private static final double BAR = 11;
    private static final List<String> PHASES = List.of("warm-up", "cooldown", "reuse");
    private static final List<Color> COLOURS = List.of(Palette.GOLD, Palette.SPECIAL, Palette.STAMINA);

    private final ScenarioSelection scenarios;
    private final FightPlayer fightPlayer;
    private final Selection selection;
    private final ViewOptions options;

    AttackTimeline(ScenarioSelection scenarios, FightPlayer fightPlayer, Selection selection, ViewOptions options) {
        this.scenarios = scenarios;
        this.fightPlayer = fightPlayer;
        this.selection = selection;
        this.options = options;
        // Drawing on a canvas of no height stops JavaFX from repainting the rest of the tab.
        setPrefHeight(LINE);
    }

    void draw() {
        ScreenPen pen = new ScreenPen(cleared(), options.palette(), getWidth(), getHeight());
        try {
            selection
                    .row()
                    .get()
                    .filter(row -> Tables.OF_UNITS.contains(Tables.named(row.table())))
                    .map(row -> Tables.rulebook(
                                    scenarios.sides().get().b().rules(),
                                    fightPlayer.b().world().clock(),
                                    null)
                            .spec(row))
                    .filter(BeingSpec.class::isInstance)
                    .map(BeingSpec.class::cast)
                    .ifPresentOrElse(
                            breed -> drawAttacks(pen, breed),
                            () -> say(pen, "Select a monster, an item or a character.", MARGIN));
        } catch (BadInput unusable) {
            say(pen, "This row cannot fight. See its problems below.", MARGIN);
        }
    }

    private void drawAttacks(ScreenPen pen, BeingSpec breed) {
        for (int phase = 0; phase < PHASES.size(); phase++) {
            double left = MARGIN + 84 * phase;
            pen.box(left, MARGIN - 4, 8, 8, COLOURS.get(phase));
            pen.text(PHASES.get(phase), left + 12, MARGIN, 11, pen.palette().ink(), TextAlignment.LEFT);
        }
        int longest = breed.attacks().stream()
                .mapToInt(attack -> attack.row().cycleTicks())
                .max()
                .orElse(1);
        double pixelsATick = (getWidth() - 2 * MARGIN) / longest;
        setPrefHeight(LINE * (breed.attacks().size() + 1));
        for (int place = 0; place < breed.attacks().size(); place++) {
            AttackRow row = breed.attacks().get(place).row();
            List<Integer> ticks = List.of(row.warmuptime(), row.cooldowntime(), row.reusetime());
            double y = LINE * (place + 1) - 4;
            say(
                    pen,
                    (place + 1) + ". " + row.animation() + ":  "
                            + ticks.stream()
                                    .map(each -> Numbers.plain(Measures.seconds(each)))
                                    .collect(joining(" + ")) + " s",
                    y);
            double x = MARGIN;
            for (int phase = 0; phase < ticks.size(); phase++) {
                pen.box(x, y + 9, ticks.get(phase) * pixelsATick, BAR, COLOURS.get(phase));
                x += ticks.get(phase) * pixelsATick;
            }
        }
    }

    private static void say(ScreenPen pen, String text, double y) {
        pen.text(text, MARGIN, y, 11, pen.palette().ink(), TextAlignment.LEFT);
    }
}
