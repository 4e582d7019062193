package org.tiltyard.ui.shell;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.InputEvent;
import javafx.scene.layout.Region;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.arena.action.FighterPainter;
import org.tiltyard.ui.arena.art.SpriteCache;
import org.tiltyard.ui.arena.board.Arenas;
import org.tiltyard.ui.arena.export.ArenaExports;
import org.tiltyard.ui.arena.gunfight.GunfighterPainter;
import org.tiltyard.ui.arena.mana.BeingPainter;
import org.tiltyard.ui.arena.play.Player;
import org.tiltyard.ui.arena.troop.TroopPainter;
import org.tiltyard.ui.charts.ResponseCurveView;
import org.tiltyard.ui.editors.changes.ChangesPanel;
import org.tiltyard.ui.editors.damage.DamageRules;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.editors.field.NumberMenu;
import org.tiltyard.ui.editors.field.Presets;
import org.tiltyard.ui.editors.grid.TablePanel;
import org.tiltyard.ui.editors.rows.RowCommands;
import org.tiltyard.ui.editors.rows.RowTree;
import org.tiltyard.ui.editors.rows.ScalingCommands;
import org.tiltyard.ui.editors.scenario.ScenarioPanel;
import org.tiltyard.ui.editors.sheet.RowSheet;
import org.tiltyard.ui.editors.sheet.parts.CurvePlace;
import org.tiltyard.ui.editors.xml.XmlPanel;
import org.tiltyard.ui.lab.Destinations;
import org.tiltyard.ui.lab.LabPanel;
import org.tiltyard.ui.model.charts.FightCharts;
import org.tiltyard.ui.model.draft.DraftCheck;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.panels.ChartsPanel;
import org.tiltyard.ui.panels.FaultBanner;
import org.tiltyard.ui.panels.ForecastTiles;
import org.tiltyard.ui.panels.FramesPanel;
import org.tiltyard.ui.panels.Inspector;
import org.tiltyard.ui.panels.LogPanel;
import org.tiltyard.ui.panels.TimelineBar;
import org.tiltyard.ui.panels.gunfight.GunfightPanel;
import org.tiltyard.ui.panels.problems.ProblemsPanel;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;

/** Builds the views of one window, and hands each the models that it uses. A new painter or tab is registered here. */
final class Views {
    private final Models models;
    private final ViewOptions options;
    private final FieldEditors fields;
    private final FramePace pace = new FramePace();

    final Arenas arenas;
    final FaultBanner fault;
    final Player player;
    final TimelineBar timeline;
    final ForecastTiles tiles;
    private final DraftCheck check;
    final Inspector inspector;
    final RowCommands rowCommands;
    final RowTree rows;
    final Region sheet;
    final LabPanel lab;
    final Tabs tabs;

    Views(Models models, ViewOptions options) {
        this.models = models;
        this.options = options;

        arenas = new Arenas(models.scenarios(), models.fightPlayer(), models.selection(), options, painters());
        arenas.addEventFilter(InputEvent.ANY, input -> pace.wake());
        arenas.layoutBoundsProperty().addListener((property, was, is) -> pace.wake());
        player = new Player(models.scenarios(), models.fightPlayer(), models.selection(), arenas, options);

        fault = new FaultBanner(models.fightPlayer(), models.selection());
        timeline = new TimelineBar(models.fightPlayer(), models.timeCursor(), options);
        tiles = new ForecastTiles(models.tileFigures(), options);

        inspector = new Inspector(models.fightPlayer(), models.selection(), options);

        rowCommands = new RowCommands(models.draft(), models.scenarios(), models.selection());
        rows = new RowTree(models.draft(), models.selection(), rowCommands);

        fields = new FieldEditors(
                models.valueEditor(),
                models.selection(),
                new NumberMenu(models.valueEditor(), models.pins(), models.numberFocus()),
                new DamageRules(models.valueEditor(), models.selection(), models.rulePreview(), options),
                options);
        check = new DraftCheck(models.draft());
        sheet = new RowSheet(
                fields,
                check.problems(),
                models.pins(),
                new CurvePlace(models.numberFocus(), new ResponseCurveView(models.response(), options)));

        lab = new LabPanel(
                models.draft(),
                models.scenarios(),
                models.fightPlayer(),
                models.valueEditor(),
                models.selection(),
                models.sharedMatches(),
                models.numberFocus(),
                new Destinations(
                        models.scenarios(), models.fightPlayer(), models.valueEditor(), models.selection(), options),
                options);
        tabs = new Tabs(panels());
        options.dark().addListener((property, was, is) -> tabs.releaseHidden());
        Stream.of(
                        options.dark(),
                        models.selection().row(),
                        tabs.getSelectionModel().selectedItemProperty())
                .forEach(view -> view.addListener(
                        (property, was, is) -> models.sharedMatches().pauseBriefly()));
        models.scenarios().onNewFight(sides -> models.sharedMatches().pauseBriefly());
    }

    static List<StylePainter> painters() {
        return List.of(new FighterPainter(), new TroopPainter(), new BeingPainter(), new GunfighterPainter());
    }

    /** Lets each view add its own commands. Their forms stand before the sheet, which is never taken out of the window. */
    void addCommands(Commands commands) {
        rowCommands.addCommands(commands, sheet);
        new ScalingCommands(models.draft(), fields, rowCommands, models.numberFocus()).addCommands(commands, sheet);
        fields.damageRules().addCommands(commands, sheet);
        new Presets(models.valueEditor(), models.selection()).addCommands(commands, sheet);
        new ArenaExports(arenas, models.draft(), models.fightPlayer(), models.timeCursor()).addCommands(commands);

        commands.add(
                "View",
                MenuAction.toggle(
                                "Times as frames",
                                "Shortcut+Shift+F",
                                models.valueEditor().timesAsFrames())
                        .remembered("view.frames"));
        tabs.addCommands(commands);
    }

    /** Runs once a frame. */
    void draw(double realSeconds) {
        FightPlayer fights = models.fightPlayer();
        pace.next(realSeconds, fights.time(), fights.playing().get() || fights.isCatchingUp())
                .ifPresent(seconds -> {
                    if (SpriteCache.hurried(() -> arenas.draw(seconds))) {
                        pace.wake();
                    }
                });
        timeline.draw();
    }

    /** What brings the text and the panels up to date, in parts that can each be given a frame of their own. */
    List<Runnable> refreshes() {
        return List.of(timeline::refreshText, fault::refresh, tiles::refresh, inspector::refresh, tabs::refresh);
    }

    /** Stops the views' background work. */
    void close() {
        check.close();
        tabs.close();
    }

    private List<Panel> panels() {
        ScenarioPanel scenario = new ScenarioPanel(
                models.draft(), models.scenarios(), models.fightPlayer(), fields, rowCommands, arenas, options);
        return List.of(
                new ChartsPanel(
                        new FightCharts(models.fightPlayer(), models.selection(), models.timeCursor()),
                        models.timeCursor(),
                        options),
                new TablePanel(fields, rowCommands),
                scenario,
                scenario.wavesPanel(),
                new ChangesPanel(models.draft(), models.scenarios(), models.fightPlayer(), models.selection()),
                new FramesPanel(models.fightPlayer(), models.selection(), options, arenas),
                new XmlPanel(models.draft(), models.scenarios(), models.fightPlayer(), models.selection(), options),
                new GunfightPanel(models.draft(), models.fightPlayer(), models.selection(), options),
                lab,
                new LogPanel(models.fightPlayer()),
                new ProblemsPanel(models.draft(), check, models.disk(), models.selection()::reveal));
    }
}
