package org.tiltyard.ui.arena.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Stall;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.ViewOptions;

/** The window's arena. It shows the fights that are playing, takes the keyboard when clicked, and zooms, pans and selects. */
public final class Arenas extends ArenaBoard {
    private static final double ZOOM_PER_PIXEL_SCROLLED = 1.004;
    /** When the time on show leaps by more than this, the camera cuts to the new place. */
    private static final double LEAP_SECONDS = 3;

    private final ScenarioSelection scenarios;
    private final FightPlayer fightPlayer;
    private final Selection selection;
    private final List<Consumer<Shown>> overlays = new ArrayList<>();
    private DoubleSupplier wantedTurn = () -> 0;
    private Supplier<String> hint = () -> "";
    private Point2D draggedFrom = Point2D.ZERO;
    private double lastSeconds;
    private @Nullable Match ended;
    private String stallWords = "";

    public Arenas(
            ScenarioSelection scenarios,
            FightPlayer fightPlayer,
            Selection selection,
            ViewOptions options,
            List<StylePainter> painters) {
        super(options, painters, selection::selectUnit);
        this.scenarios = scenarios;
        this.fightPlayer = fightPlayer;
        this.selection = selection;
        listenTo(saved(), "arena-a");
        listenTo(edited(), "arena-b");
        sentence().setId("parting-words");
        sentence().setCursor(Cursor.HAND);
        sentence().setOnMouseClicked(mouse -> fightPlayer.jumpToParting());
        setId("arenas");
        setAccessibleText("Arena");
        setFocusTraversable(true);
        addEventFilter(MouseEvent.MOUSE_PRESSED, mouse -> requestFocus());
        scenarios.sides().addListener((property, was, is) -> {
            if (!was.b().scenarioId().equals(is.b().scenarioId())) {
                camera().follow();
                cut();
            }
        });
    }

    /** Draws more over B's field, each frame. */
    public void addOverlay(Consumer<Shown> overlay) {
        overlays.add(overlay);
    }

    /** Says how far the ground should be turned on the screen. */
    public void turnBy(DoubleSupplier radians) {
        wantedTurn = radians;
    }

    /** Says what to tell the person who is playing, above B's field. */
    public void hintBy(Supplier<String> words) {
        hint = words;
    }

    public void showWholeArena() {
        camera().hold(Framing.wholeArena(fightPlayer.b()), edited().getWidth(), edited().getHeight());
    }

    /** Lists the camera's commands and the arena's switches. */
    public void addCommands(Commands commands) {
        ViewOptions options = options();
        commands.add(
                "View",
                new MenuAction("Follow the fight", "Shortcut+0", camera()::follow),
                new MenuAction("Show the whole arena", "Shortcut+9", this::showWholeArena),
                new MenuAction("Lay A over B as a ghost", "Shortcut+G", this::toggleGhost).tickedWhen(this::showsGhost),
                MenuAction.toggle("Legend", "", options.legend()).remembered("view.legend"),
                MenuAction.toggle("Turn to the lock while playing", "", options.turnsToLock())
                        .remembered("view.turnsToLock"));
        commands.add(
                "View/Overlays",
                MenuAction.toggle("Reach", "", options.reach()).remembered("view.reach"),
                MenuAction.toggle("Arcs", "", options.arcs()).remembered("view.arcs"),
                MenuAction.toggle("Sight and leash", "", options.sight()).remembered("view.sight"),
                MenuAction.toggle("Brain states and bot rules", "", options.thoughts())
                        .remembered("view.thoughts"));
        commands.add(
                "View/Overlays",
                MenuAction.toggle("Shake", "", options.shake()).remembered("view.shake"),
                MenuAction.toggle("Tinted edges", "", options.tints()).remembered("view.tints"));
    }

    private boolean showsGhost() {
        return options().ghost().get() && fightPlayer.comparing().get();
    }

    /** There is no ghost without an A, so asking for one starts the comparison. */
    private void toggleGhost() {
        options().ghost().set(!showsGhost());
        fightPlayer.comparing().set(true);
    }

    /** What is on show. */
    public Moment moment() {
        boolean comparing = fightPlayer.comparing().get();
        String words = fightPlayer.partingWords();
        String parting = words.isEmpty() ? "" : words + ".";
        String stall = stallOf(fightPlayer.b().match());
        Captions captions = new Captions(
                scenarios.captionOfA(),
                scenarios.captionOfB(comparing),
                hint.get(),
                stall.isEmpty() ? (comparing ? partingLead() : "") : (comparing ? "B stalled." : "The fight stalled."),
                stall.isEmpty() ? parting : stall);
        return new Moment(
                fightPlayer.a(),
                fightPlayer.b(),
                selection.unitIndex().get(),
                Clock.seconds(fightPlayer.time()) + fightPlayer.secondsSinceEnd(),
                captions);
    }

    public void draw(double realSeconds) {
        Moment moment = moment();
        if (fightPlayer.isCatchingUp()
                || Math.abs(moment.seconds() - lastSeconds) > LEAP_SECONDS * fightPlayer.pace()) {
            cut();
        }
        lastSeconds = moment.seconds();
        Shown shown = draw(moment, wantedTurn.getAsDouble(), realSeconds);
        overlays.forEach(overlay -> overlay.accept(shown));
    }

    private String partingLead() {
        OptionalLong parting = fightPlayer.preview().parting();
        if (parting.isPresent()) {
            return "They part at " + Numbers.fixed(Clock.seconds(parting.getAsLong()), 2) + " s.";
        }
        return fightPlayer.preview().stale() ? "Comparing A with B…" : "No difference between A and B so far.";
    }

    /** Why a fight that is over has stalled, or else empty. It is worked out once, and not at every frame. */
    private String stallOf(Match match) {
        if (!match.isOver()) {
            ended = null;
            stallWords = "";
        } else if (!match.equals(ended)) {
            ended = match;
            stallWords = match.stall().map(Stall::inWords).orElse("");
        }
        return stallWords;
    }

    private void listenTo(ArenaView view, String id) {
        view.setId(id);
        view.setOnScroll(scroll -> camera().zoom(
                        Math.pow(ZOOM_PER_PIXEL_SCROLLED, scroll.getDeltaY()),
                        scroll.getX() - view.getWidth() / 2,
                        scroll.getY() - view.getHeight() / 2));
        view.setOnMousePressed(mouse -> draggedFrom = new Point2D(mouse.getX(), mouse.getY()));
        view.setOnMouseDragged(this::pan);
        view.setOnMouseClicked(mouse -> click(view, mouse));
    }

    private void pan(MouseEvent mouse) {
        if (!mouse.isStillSincePress()) {
            camera().pan(mouse.getX() - draggedFrom.getX(), mouse.getY() - draggedFrom.getY());
            draggedFrom = new Point2D(mouse.getX(), mouse.getY());
        }
    }

    private void click(ArenaView view, MouseEvent mouse) {
        if (mouse.isStillSincePress()) {
            Optional<Unit> clicked = view.unitAt(mouse.getX(), mouse.getY());
            clicked.ifPresent(unit -> selection.selectUnit(unit.index()));
            if (clicked.isEmpty() && mouse.getClickCount() == 2) {
                camera().follow();
            }
        }
    }
}
