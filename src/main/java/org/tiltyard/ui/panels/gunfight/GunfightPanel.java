package org.tiltyard.ui.panels.gunfight;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.io.export.GunfightJournal;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.orders.Order;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.Fight;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.PartColumn;
import org.tiltyard.ui.widgets.Unrolling;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.SaveForm;

/** A fight in turns: everyone's state, a person's orders, and the log of every roll. */
public final class GunfightPanel implements Panel {
    private final Draft draft;
    private final Selection selection;
    private final FightPlayer fightPlayer;
    private final ViewOptions options;
    private final Label turn = Widgets.label("", Styles.TEXT_BOLD);
    private final Button next = Widgets.button("Next turn", this::nextTurn);
    private final Button control = Widgets.button("", this::toggleControl);
    private final VBox cards = new VBox();
    private final OrderPad orders = new OrderPad(this::give);
    private final RollLog log = new RollLog();
    private final Unrolling rolls = new Unrolling(log);
    private final Label placeholder =
            new Label("This tab follows fights in turns. Choose a scenario with gunfighters in it.");
    private final GradualFill fill = new GradualFill();
    private final PartColumn parts;
    private final HBox content;
    private final StackPane node;
    private @Nullable Sight shown;

    /** All that the panel's content depends on. */
    private record Sight(Fight fight, Replay replay, long tick, int selected, Palette palette) {}

    public GunfightPanel(Draft draft, FightPlayer fightPlayer, Selection selection, ViewOptions options) {
        this.draft = draft;
        this.selection = selection;
        this.options = options;
        this.fightPlayer = fightPlayer;
        Button journal =
                Widgets.named(Widgets.button("Journal…", this::exportJournal), "Export the fight so far as Markdown");
        Button playOn = Widgets.button("Play on", fightPlayer::togglePlaying);
        playOn.textProperty().bind(fightPlayer.playing().map(playing -> playing ? "Pause" : "Play on"));
        turn.setId("turn");
        next.setId("next-turn");
        control.setId("gunfight-control");
        journal.setId("journal");
        ScrollPane roster = new ScrollPane(cards);
        roster.setId("roster");
        roster.setFitToWidth(true);
        Node buttons = Widgets.row(turn, Widgets.spacer(), control, next, playOn, journal);
        parts = PartColumn.of(fill, buttons, orders, rolls);
        VBox table = parts.node();
        table.getStyleClass().add("gunfight-table");
        table.setMinWidth(0);
        VBox.setVgrow(rolls, Priority.ALWAYS);
        HBox.setHgrow(table, Priority.ALWAYS);
        content = new HBox(roster, table);
        node = new StackPane(placeholder, content);
        node.setId("gunfight");
        node.getStylesheets()
                .add(requireNonNull(GunfightPanel.class.getResource("gunfight.css"))
                        .toExternalForm());
        placeholder.visibleProperty().bind(content.visibleProperty().not());
    }

    @Override
    public String title() {
        return "Gunfight";
    }

    @Override
    public Node node() {
        parts.refresh();
        return node;
    }

    @Override
    public boolean isUsed() {
        return gunfight().isPresent();
    }

    @Override
    public String menu() {
        return "Match/Gunfight";
    }

    @Override
    public List<MenuAction> actions() {
        return List.of(
                MenuAction.pressing("Take control, or let go", control),
                MenuAction.pressing("Next turn", next),
                new MenuAction("Export the journal…", this::exportJournal));
    }

    @Override
    public boolean isCalledFor() {
        return gunfight().isPresent();
    }

    @Override
    public void refresh() {
        if (!fill.isDone()) {
            return;
        }
        Fight fight = fightPlayer.b();
        Sight sight = new Sight(
                fight,
                fightPlayer.replay(),
                fight.world().tick(),
                selection.unitIndex().get(),
                options.palette());
        if (!sight.equals(shown)) {
            shown = sight;
            content.setVisible(gunfight().isPresent());
            gunfight().ifPresent(this::show);
        }
    }

    private void show(Gunfight gunfight) {
        List<Gunfighter> fighters = gunfight.fighters();
        cards.getChildren()
                .setAll(fighters.stream()
                        .limit(FighterCard.MOST_SHOWN)
                        .map(this::cardOf)
                        .toList());
        Match match = fightPlayer.b().match();
        Optional<Gunfighter> asked = asked().filter(fighter -> !match.isOver());
        turn.setText(heading(match, asked));
        next.setDisable(match.isOver() || fightPlayer.b().playback().awaitsPress());
        orders.show(asked, fighters);
        if (log.getItems().isEmpty()) {
            rolls.startAgain();
        }
        log.show(gunfight.log());
        Optional<Gunfighter> selected = selected();
        control.setText(
                selected.map(fighter -> (fighter.isControlled() ? "Let go of " : "Take control of ") + fighter.title())
                        .orElse("Take control"));
        control.setDisable(match.isOver()
                || selected.filter(fighter -> !fighter.isDefeated()).isEmpty());
    }

    private static String heading(Match match, Optional<Gunfighter> asked) {
        long played = match.world().tick();
        if (match.isOver()) {
            return ResultText.result(match.winner()) + " in " + Numbers.counted(played, "turn");
        }
        return asked.map(fighter -> "Turn " + (played + 1) + ": " + fighter.title() + "'s order")
                .orElse(played == 0 ? "Before the first turn" : "Turn " + played);
    }

    private FighterCard cardOf(Gunfighter fighter) {
        FighterCard card = new FighterCard(
                fighter, fighter.index() == selection.unitIndex().get(), options.palette());
        card.setOnMouseClicked(mouse -> {
            selection.selectUnit(fighter.index());
            refresh();
        });
        return card;
    }

    /** The selected fighter comes first. After a step back nobody waits, yet a recorded order can be replaced. */
    private Optional<Gunfighter> asked() {
        return Stream.concat(selected().stream(), gunfight().stream().flatMap(gunfight -> gunfight.fighters().stream()))
                .filter(fighter -> fighter.isControlled() && !fighter.isDefeated())
                .min(Comparator.comparing(fighter -> !fighter.awaitsPress()));
    }

    private Optional<Gunfighter> selected() {
        return selection.unit().filter(Gunfighter.class::isInstance).map(Gunfighter.class::cast);
    }

    private Optional<Gunfight> gunfight() {
        return Gunfight.in(fightPlayer.b().world());
    }

    private void nextTurn() {
        fightPlayer.step(1);
        refresh();
    }

    private void toggleControl() {
        selected()
                .ifPresent(fighter -> fightPlayer.press(
                        fighter.index(),
                        Press.of(fighter.isControlled() ? Press.RELEASE_CONTROL : Press.TAKE_CONTROL)));
        refresh();
    }

    private void give(Gunfighter fighter, Order order) {
        fightPlayer.order(fighter.index(), order.press());
        refresh();
    }

    private void exportJournal() {
        gunfight().ifPresent(gunfight -> {
            Matchup matchup = fightPlayer.replay().matchup();
            byte[] journal = GunfightJournal.of(matchup.title(), fightPlayer.b().match(), gunfight)
                    .getBytes(UTF_8);
            String name = matchup.scenarioId() + "-" + fightPlayer.replay().seed() + "-journal.md";
            SaveForm.show(node, "Export the journal as Markdown", draft, name, () -> journal);
        });
    }
}
