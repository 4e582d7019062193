package org.tiltyard.ui.panels;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.Phase;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.ui.arena.ScreenPen;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.Fight;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.FrameHistory;
import org.tiltyard.ui.widgets.Drawing;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** The frame meter, with its key and the ways to get about in it. */
public final class FramesPanel implements Panel {
    private static final String HINT =
            "+n: the attacker was free n frames sooner. A click opens a move, and a double click goes to that tick.";
    private static final int NARROWEST_CELL = 1;
    private static final int USUAL_CELL = 6;
    private static final int WIDEST_CELL = 10;
    private static final int TICKS_BEFORE_A_LOCKDOWN = 30;

    private final FightPlayer fightPlayer;
    private final Selection selection;
    private final ViewOptions options;
    private final Node arenas;
    private final Drawing drawing = new Drawing();
    private final Slider zoom =
            Widgets.named(new Slider(NARROWEST_CELL, WIDEST_CELL, USUAL_CELL), "The width of a tick");
    private final Label pointedAt = Widgets.label(HINT, "detail", Styles.TEXT_MUTED);
    private final Label advantage = Widgets.label("", "figure");
    private final Label exchange = Widgets.label("", Styles.TEXT_MUTED);
    private final Map<Team, Button> lockdowns = new EnumMap<>(Team.class);
    private final VBox node;

    public FramesPanel(FightPlayer fightPlayer, Selection selection, ViewOptions options, Node arenas) {
        this.arenas = arenas;
        this.fightPlayer = fightPlayer;
        this.selection = selection;
        this.options = options;
        ScrollPane scroll = new ScrollPane(drawing);
        scroll.setFitToWidth(true);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        drawing.setId("frame-meter");
        drawing.setOnMouseClicked(
                mouse -> meter().under(mouse).ifPresent(mouse.getClickCount() == 1 ? this::open : this::goTo));
        drawing.setOnMouseMoved(mouse -> pointedAt.setText(
                meter().under(mouse).map(FramesPanel::describe).orElse(HINT)));
        drawing.setOnMouseExited(mouse -> pointedAt.setText(HINT));
        advantage.setId("advantage");
        advantage.setMinWidth(Region.USE_PREF_SIZE);
        exchange.setId("exchange");
        node = new VBox(2, Widgets.row(advantage, exchange), scroll, legend(), tools());
        node.getStyleClass().add("charts");
    }

    @Override
    public String title() {
        return "Frames";
    }

    @Override
    public String menu() {
        return "Match/Frames";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public boolean isUsed() {
        return !fightPlayer.b().frames().fighters().isEmpty();
    }

    @Override
    public List<MenuAction> actions() {
        return Stream.of(Team.values())
                .map(team ->
                        new MenuAction("Go to " + Names.of(team) + "'s longest lock-down", () -> goToLockdown(team)))
                .toList();
    }

    @Override
    public void refresh() {
        showLastExchange();
        FrameMeter meter = meter();
        drawing.setPrefHeight(meter.height());
        meter.draw(new ScreenPen(drawing.cleared(), options.palette(), drawing.getWidth(), drawing.getHeight()));
        lockdowns.forEach((team, button) -> {
            Optional<String> length = fightPlayer
                    .preview()
                    .lockdownOf(team)
                    .map(spell -> Numbers.fixed(fightPlayer.b().world().clock().secondsAt(spell.ticks()), 2) + " s");
            button.setText(StringUtils.capitalize(Names.of(team)) + " " + length.orElse("none"));
            button.setDisable(length.isEmpty());
        });
    }

    private Node legend() {
        FlowPane legend = new FlowPane(10, 0);
        Stream.of(Phase.values())
                .skip(1)
                .map(FrameMeter.Look::of)
                .forEach(look -> legend.getChildren().add(key(look.letter() + " " + look.name(), look.colour())));
        legend.getChildren().addAll(key("hit-stop", FrameMeter.HIT_STOP), pointedAt);
        pointedAt.prefWidthProperty().bind(legend.widthProperty());
        return legend;
    }

    private void showLastExchange() {
        Optional<FrameHistory.Advantage> last =
                fightPlayer.b().frames().lastExchangeOf(selection.unitIndex().get());
        advantage.setText(last.map(held -> ResultText.signed(held.ticks(), 0)
                        + (Math.abs(held.ticks()) == 1 ? " frame" : " frames")
                        + (held.guarded() ? " on guard" : " on hit"))
                .orElse("No exchange yet"));
        exchange.setText(last.map(this::wordsFor).orElse(""));
    }

    /** Such as "Hero's Heavy against Captain, at 1.10 s. Captain could act first." */
    private String wordsFor(FrameHistory.Advantage held) {
        Fight fight = fightPlayer.b();
        IntFunction<String> title =
                unit -> fight.unit(unit).orElseThrow().spec().title();
        String first = held.ticks() == 0
                ? "Both could act at once."
                : title.apply(held.ticks() > 0 ? held.attacker() : held.defender()) + " could act first.";
        return title.apply(held.attacker()) + "'s " + held.move() + " against " + title.apply(held.defender()) + ", at "
                + Numbers.fixed(fight.world().clock().secondsAt(held.tick()), 2) + " s. " + first;
    }

    private Node tools() {
        HBox tools = Widgets.row(Widgets.label("Longest lock-down", "lead"));
        for (Team team : Team.values()) {
            Button button = Widgets.named(Widgets.button("", () -> goToLockdown(team)), "Go to the end of it");
            button.setId("lockdown-" + Names.of(team));
            button.getStyleClass().add(Styles.SMALL);
            lockdowns.put(team, button);
            tools.getChildren().add(button);
        }
        zoom.setBlockIncrement(1);
        zoom.getStyleClass().add(Styles.SMALL);
        tools.getChildren().addAll(Widgets.spacer(), Widgets.label("Zoom", "lead"), zoom);
        return tools;
    }

    private FrameMeter meter() {
        Fight fight = fightPlayer.b();
        return new FrameMeter(
                fight.frames(),
                fight.frames().lastTick(),
                drawing.getWidth(),
                zoom.getValue(),
                fightPlayer.preview().lockdowns());
    }

    private void open(FrameMeter.Place place) {
        Optional.ofNullable(place.run().move())
                .ifPresent(move -> selection.row().set(Optional.of(MoveRow.TABLE.path(move.name()))));
        arenas.requestFocus();
    }

    private void goTo(FrameMeter.Place place) {
        fightPlayer.step((int) (place.tick() - fightPlayer.b().world().tick()));
    }

    /** To its end and zoomed out, since the meter shows what has already happened. */
    private void goToLockdown(Team team) {
        fightPlayer.preview().lockdownOf(team).ifPresent(spell -> {
            fightPlayer.playing().set(false);
            fightPlayer.seek(spell.until());
            selection.selectUnit(spell.unit());
            zoom.setValue(Math.min(USUAL_CELL, meter().cellToFit(spell.ticks() + TICKS_BEFORE_A_LOCKDOWN)));
            // There, the arrow keys step.
            arenas.requestFocus();
        });
    }

    private static String describe(FrameMeter.Place place) {
        Move move = place.run().move();
        return place.fighter().spec().title() + " " + place.fighter().name() + ", tick " + place.tick() + ": "
                + (move == null ? "" : move.title() + ", ")
                + FrameMeter.Look.of(place.run().phase()).name() + " for "
                + Numbers.counted(place.run().length(), "tick")
                + (place.run().phase() == Phase.FREE ? dodgeOf(place.fighter()) : "");
    }

    /** What a gap must be long enough for. */
    private static String dodgeOf(Fighter fighter) {
        return Optional.ofNullable(fighter.moves().dodge())
                .map(dodge -> dodge.row().evasion())
                .map(evasion -> fighter.duration(evasion.from()))
                .map(wait -> ". Its dodge is safe after "
                        + Numbers.counted(
                                -Math.floorDiv(-wait, fighter.world().clock().tick()), "tick"))
                .orElse("");
    }

    private static Label key(String text, Color colour) {
        Label key = Widgets.label(text, "detail");
        key.setGraphic(new Rectangle(9, 9, colour));
        return key;
    }
}
