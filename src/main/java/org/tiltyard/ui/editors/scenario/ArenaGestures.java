package org.tiltyard.ui.editors.scenario;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import org.tiltyard.pack.edit.scenario.ScenarioEdits;
import org.tiltyard.pack.edit.scenario.WaveEdits;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.sim.space.Wall;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.board.ArenaView;
import org.tiltyard.ui.arena.board.Arenas;
import org.tiltyard.ui.editors.rows.RowTree;

/** The mouse in the arena while a scenario is arranged. A press that is on no piece is left to the camera. */
final class ArenaGestures {
    private static final double SNAP = 0.5;
    private static final double FINE_SNAP = 0.1;

    private enum Drag {
        NONE,
        MOVING,
        STRETCHING,
        DRAWING
    }

    private record Arrival(ValuePath unit, Point2D point) {}

    private final Arrangement arrangement;
    private final ArenaView view;
    private final Handles handles;
    private final RouteSketch route;
    private final BooleanSupplier arranging;
    private Drag drag = Drag.NONE;
    private Object gesture = new Object();
    private Point2D pressed = Point2D.ZERO;
    private Point2D grip = Point2D.ZERO;
    private Optional<Wall> sketch = Optional.empty();
    private Optional<Arrival> arrival = Optional.empty();

    ArenaGestures(Arrangement arrangement, Arenas arenas, BooleanSupplier arranging) {
        this.arrangement = arrangement;
        this.arranging = arranging;
        view = arenas.edited();
        route = new RouteSketch(arrangement);
        handles = new Handles(arrangement, arenas.camera());
    }

    /** @param dropped told when a unit from the tree has been let go, which can be done at any time */
    void listen(Arenas arenas, Runnable dropped) {
        view.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        view.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        view.addEventFilter(MouseEvent.MOUSE_RELEASED, mouse -> release());
        view.addEventFilter(MouseEvent.MOUSE_MOVED, mouse -> route.pointAt(snapped(groundUnder(mouse), mouse)));
        view.addEventFilter(MouseEvent.MOUSE_CLICKED, this::click);
        view.setOnMouseDragOver(mouse -> arrival = arrivalOf(mouse));
        view.setOnMouseDragExited(mouse -> arrival = Optional.empty());
        view.setOnMouseDragReleased(mouse -> arrivalOf(mouse).ifPresent(unit -> {
            place(unit);
            dropped.run();
        }));
        view.cursorProperty()
                .bind(arrangement
                        .tool()
                        .map(tool -> tool == Arrangement.Tool.MOVE ? Cursor.DEFAULT : Cursor.CROSSHAIR));
        arenas.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        arenas.addOverlay(this::paint);
    }

    private Optional<Arrival> arrivalOf(MouseDragEvent mouse) {
        return RowTree.unitDraggedIn(mouse).map(unit -> new Arrival(unit, snapped(groundUnder(mouse), mouse)));
    }

    private void place(Arrival unit) {
        arrival = Optional.empty();
        Point2D point = unit.point();
        arrangement.change(
                edits -> edits.place(unit.unit(), edits.teamAt(point.getX()), point.getX(), point.getY()),
                new Object());
    }

    private void press(MouseEvent mouse) {
        drag = Drag.NONE;
        if (!arranging.getAsBoolean() || !mouse.isPrimaryButtonDown() || route.isInHand()) {
            return;
        }
        gesture = new Object();
        pressed = groundUnder(mouse);
        if (arrangement.tool().get() != Arrangement.Tool.MOVE) {
            drag = Drag.DRAWING;
        } else if (handles.isOnCorner(pressed)) {
            drag = Drag.STRETCHING;
        } else {
            arrangement.chosen().set(handles.pieceAt(pressed));
            arrangement.chosen().get().ifPresent(piece -> {
                ValueCursor place = arrangement.edits().pack().cursor(piece);
                grip = pressed.subtract(
                        place.child("x").get().number().orElse(pressed.getX()),
                        place.child("y").get().number().orElse(pressed.getY()));
                drag = Drag.MOVING;
            });
        }
    }

    /** A click adds a point to the route in hand, and a double click bends a finished route. */
    private void click(MouseEvent mouse) {
        if (!arranging.getAsBoolean() || mouse.getButton() != MouseButton.PRIMARY || !mouse.isStillSincePress()) {
            return;
        }
        Point2D point = snapped(groundUnder(mouse), mouse);
        if (route.isInHand()) {
            route.click(point);
            mouse.consume();
        } else if (mouse.getClickCount() == 2
                && handles.pieceAt(groundUnder(mouse)).isEmpty()) {
            Function<ScenarioEdits, Variant> bend = edits ->
                    new WaveEdits(edits).bendRoute(new RoutePoint(point.getX(), point.getY()), SNAP + handles.slack());
            if (!bend.apply(arrangement.edits()).isEmpty()) {
                arrangement.change(bend, new Object());
                mouse.consume();
            }
        }
    }

    private void drag(MouseEvent mouse) {
        if (drag == Drag.NONE) {
            return;
        }
        mouse.consume();
        if (mouse.isStillSincePress()) {
            return;
        }
        Point2D point = snapped(groundUnder(mouse).subtract(drag == Drag.MOVING ? grip : Point2D.ZERO), mouse);
        switch (drag) {
            case MOVING ->
                arrangement.changeChosen((edits, piece) -> edits.move(piece, point.getX(), point.getY()), gesture);
            case STRETCHING ->
                arrangement.changeChosen(
                        (edits, piece) -> edits.stretch(piece, point.getX(), point.getY(), snapOf(mouse)), gesture);
            default -> sketch = Optional.of(between(snapped(pressed, mouse), point, snapOf(mouse)));
        }
    }

    private void release() {
        sketch.ifPresent(wall -> {
            arrangement.change(edits -> edits.build(wall), gesture);
            arrangement.tool().set(Arrangement.Tool.MOVE);
        });
        sketch = Optional.empty();
        drag = Drag.NONE;
    }

    private void key(KeyEvent key) {
        if (!arranging.getAsBoolean()) {
            return;
        }
        if (key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE) {
            arrangement.removeChosen();
        } else if (key.getCode() == KeyCode.ENTER) {
            route.finish();
        } else if (key.getCode() == KeyCode.ESCAPE) {
            sketch = Optional.empty();
            drag = Drag.NONE;
            arrangement.tool().set(Arrangement.Tool.MOVE);
        }
    }

    /** A straight stroke makes a wall of the least thickness. */
    private Wall between(Point2D one, Point2D other, double least) {
        return new Wall(
                Math.min(one.getX(), other.getX()),
                Math.min(one.getY(), other.getY()),
                Math.max(least, Math.abs(one.getX() - other.getX())),
                Math.max(least, Math.abs(one.getY() - other.getY())),
                arrangement.tool().get() == Arrangement.Tool.WATER ? Wall.Kind.WATER : Wall.Kind.WALL);
    }

    private void paint(Shown shown) {
        if (arranging.getAsBoolean()) {
            handles.paint(shown);
        }
        route.paint(shown.pen());
        sketch.ifPresent(wall -> Handles.outline(shown.pen(), wall));
        arrival.ifPresent(unit -> handles.paintArrival(shown, unit.unit(), unit.point()));
    }

    private Point2D groundUnder(MouseEvent mouse) {
        Point2D pixel = view.sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
        return view.groundAt(pixel.getX(), pixel.getY());
    }

    private static Point2D snapped(Point2D point, MouseEvent mouse) {
        double snap = snapOf(mouse);
        return new Point2D(Math.round(point.getX() / snap) * snap, Math.round(point.getY() / snap) * snap);
    }

    private static double snapOf(MouseEvent mouse) {
        return mouse.isShiftDown() ? FINE_SNAP : SNAP;
    }
}
