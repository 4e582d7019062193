package org.tiltyard.tools;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.io.packs.Template;
import org.tiltyard.io.state.StateFolder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.DrivenWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.editors.link.LinkForm;
import org.tiltyard.ui.widgets.pictures.Pictures;

/** Renews {@code screenshots/}, with no display. The arguments name the pictures to take, and none means all. */
public final class Screenshots extends DrivenWindow {
    private static final int MILLIS_TO_SETTLE = 1500;
    private static final int CURVE_MATCHES = 400;

    /** The scenes that show a starter game, and its name. The others show the shipped pack. */
    private static final Map<String, String> TEMPLATES = Map.of("boss", "boss", "waves", "tower-defence");

    private final Map<String, Runnable> scenes = Map.ofEntries(
            Map.entry("start", this::start),
            Map.entry("comparison", this::comparison),
            Map.entry("finder", this::finder),
            Map.entry("bandit-camp", this::camp),
            Map.entry("frame-meter", this::frameMeter),
            Map.entry("lane-battle", this::laneBattle),
            Map.entry("gunfight", this::gunfight),
            Map.entry("xml-editor", this::xmlEditor),
            Map.entry("table", this::table),
            Map.entry("link", this::link),
            Map.entry("damage-rule", this::damageRule),
            Map.entry("scaling", this::scaling),
            Map.entry("scenario-editor", this::scenarioEditor),
            Map.entry("boss", this::boss),
            Map.entry("waves", this::waves),
            Map.entry("sweep", this::sweep),
            Map.entry("exploit", this::exploit),
            Map.entry("matrix", this::matrix));

    private int matches;

    private Screenshots() {}

    public static void main(String[] names) throws Throwable {
        startHeadless();
        Screenshots tool = new Screenshots();
        try {
            for (String name : names.length == 0 ? tool.scenes.keySet() : List.of(names)) {
                tool.take(name);
            }
        } finally {
            Platform.exit();
        }
    }

    @Override
    protected Dimension2D size() {
        return new Dimension2D(1600, 900);
    }

    @Override
    protected int forecastMatches() {
        return matches;
    }

    private void take(String name) throws Throwable {
        // The comparison needs enough matches for its curve to be smooth.
        matches = name.equals("comparison") ? 2000 : 100;
        useEmptyState();
        open(
                TEMPLATES.containsKey(name)
                        ? Template.named(TEMPLATES.get(name))
                                .createIn(Files.createTempDirectory(Path.of("target"), name))
                        : Packs.SHIPPED_FOLDER);

        scenes.get(name).run();
        await(
                "the forecast",
                () -> models.forecast()
                        .latest()
                        .get()
                        .filter(result -> result.b().matches() >= forecastMatches())
                        .isPresent());
        sleep(MILLIS_TO_SETTLE);
        Files.write(
                Path.of("screenshots", name + ".png"),
                read(() -> Pictures.png(frontScene().snapshot(null))));
        closeWindows();
    }

    /** A window would otherwise offer to bring back the edits that an earlier one left, and that question would be the picture. */
    static void useEmptyState() throws IOException {
        System.setProperty(
                StateFolder.PROPERTY,
                Files.createTempDirectory(Path.of("target"), "state").toString());
    }

    /** That of a form, while one is up. */
    private Scene frontScene() {
        return lookup(".dialog-pane").tryQuery().map(Node::getScene).orElse(stage.getScene());
    }

    private void link() {
        Path file = Path.of("target", "game", "units.csv");
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, """
name,hit_points,attack,reload_ms,range,speed,armor
Knight,100,10,1800,0,1.35,2/2
Pikeman,55,12,1500,0,1,0/0
Archer,30,4,2000,1-4,0.96,0/0
""");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        interact(() ->
                LinkForm.show(stage.getScene().getRoot(), file.toString(), Path.of("balance"), (link, pack) -> {}));
        interact(() -> lookup("#link-pack").queryTextInputControl().setText("balance"));
        awaitText("#link-summary", "3 rows");
    }

    private void start() {
        interact(window::showStart);
        await(
                "the pictures",
                () -> lookup("#start .image-view").queryAllAs(ImageView.class).stream()
                        .allMatch(picture -> picture.getImage() != null));
    }

    private void comparison() {
        edit("moves.heavy.damage=40");
        reveal("moves.heavy.damage");
        command("Compare A with B");
        pauseAt(22.3);
        await("the curve", () -> models.response().response().matches() >= CURVE_MATCHES);
    }

    private void finder() {
        command("Light theme");
        pauseAfter(ActionEvents.STRONG_BLOW, 7);
        command("Find anything…");
        write("heavy");
    }

    private void camp() {
        play("bandit-camp");
        pauseAfter(ActionEvents.STRONG_BLOW, 7);
    }

    private void frameMeter() {
        reveal("moves.light-three");
        command("Frames");
        pauseAfter(ActionEvents.STAGGER, 6);
    }

    private void laneBattle() {
        command("Light theme");
        play("lane-push");
        pauseAt(7);
        reveal("troops.leaper");
    }

    private void scaling() {
        edit("stats.armour={}");
        edit(
                "troops.knight={'health': '=100 * 1.08 ^ (level - 1)', 'damage': 10, 'stats': {'armour': 2}, 'tags': ['cavalry']}");
        edit("troops.elite={'basedOn': 'knight', 'health': '=value * 1.5'}");
        edit(
                "scenarios.joust={'blue': [{'unit': 'troops.elite', 'x': 8, 'y': 9, 'level': 3}], 'red': [{'unit': 'troops.knight', 'x': 15, 'y': 9, 'count': 2}]}");
        play("joust");
        pauseAt(7);
        reveal("troops.elite");
        command("Table");
    }

    private void damageRule() {
        edit("troops.pikeman={'health': 150, 'damage': 10}", "troops.knight={'health': 100, 'damage': 12}");
        edit("scenarios.joust={'blue': [{'unit': 'troops.pikeman', 'x': 8, 'y': 9}],"
                + " 'red': [{'unit': 'troops.knight', 'x': 15, 'y': 9}]}");
        play("joust");
        command("Add hit and crit rolls");
        command("Add flat armour");
        edit("troops.knight.stats.armour=2");
        pauseAt(7);
    }

    private void gunfight() {
        play("saloon-brawl");
        pauseAt(10);
        await("the panel", () -> lookup("#gunfight-control").tryQuery().isPresent());
        clickOn("#gunfight-control");
    }

    private void xmlEditor() {
        play("elemental-foes");
        reveal("monsters.2.attack.1");
        command("XML");
        pauseAt(1.3);
    }

    private void table() {
        pauseAt(4);
        edit("moves.heavy.damage=80", "moves.light-two.startup=0.2");
        reveal("moves.heavy");
        command("Table");
        awaitCell("light-one", "damage");
        sleep(500).drag(cellNode("light-one", "damage")).dropTo(cellNode("light-three", "staminaDamage"));
    }

    private void scenarioEditor() {
        play("bandit-camp");
        edit("scenarios.bandit-camp.walls.5={'x':8,'y':3,'width':3,'height':5,'kind':'water'}");
        command("Scenario");
        await(
                "the pieces",
                () -> lookup("#tabs").lookup("Bandit × 3").tryQuery().isPresent());
        clickOn(lookup("#tabs").lookup("Bandit × 3").<Node>query());
    }

    private void boss() {
        reveal("fighters.warden");
        pauseAfter(EventType.SUMMON, 0);
        pauseAt(read(() -> Clock.seconds(models.fightPlayer().time())) + 4);
    }

    private void waves() {
        command("Light theme");
        command("Waves");
        pauseAt(100);
    }

    private void sweep() {
        reveal("fighters.captain");
        command("Enlarge the tabs");
        command("Sweep…");
        runStudy();
    }

    private void matrix() {
        command("Enlarge the tabs");
        command("Matrix…");
        await("the form", () -> lookup("#lab-entries").tryQuery().isPresent());
        sleep(500);
        typeInto("#lab-entries", "swordsman spinner archer dasher ghost shotgunner bandit wolf");
        runStudy();
    }

    private void exploit() {
        command("Enlarge the tabs");
        command("Exploit…");
        runStudy();
    }

    private void runStudy() {
        command("Run or cancel");
        await("the study", () -> lookup("#run-study").queryButton().getText().equals("Run"));
    }

    private void play(String scenario) {
        interact(() -> models.scenarios().choose(scenario));
    }

    private void edit(String... assignments) {
        interact(() -> models.draft().edit(Packs.changes(assignments)));
    }

    private void reveal(String path) {
        interact(() -> models.selection().reveal(ValuePath.parse(path)));
    }

    /** Pauses a moment after the first event of a kind that comes after a time, or at that time if none does. */
    private void pauseAfter(EventType type, double from) {
        pauseAt(60);
        pauseAt(read(() -> models.fightPlayer().b().events().stream()
                .filter(event -> event.type().equals(type) && event.time() > from)
                .map(event -> event.time() + 0.1)
                .findFirst()
                .orElse(from)));
    }
}
