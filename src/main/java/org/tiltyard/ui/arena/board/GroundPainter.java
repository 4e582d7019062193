package org.tiltyard.ui.arena.board;

import java.util.Comparator;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.paint.Color;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.space.Arena;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.space.Wall;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.ScreenPen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.widgets.Palette;

/**
 * The paving, walls and water. The flagstones lie on a grid of meters, so they also show the scale. All of it is upright
 * rectangles, which the software renderer fills faster than it would copy an image of the ground.
 */
final class GroundPainter {
    private static final double FEWEST_PIXELS_A_STONE = 16;
    /** Below this size a stone has no weeds or chips. */
    private static final double FEWEST_PIXELS_FOR_DETAIL = 26;

    /** Weeds and chips are most of the ground's rectangles, and a larger fight needs the time for its figures. */
    private static final int MOST_UNITS_FOR_DETAIL = 60;

    private static final double KERB = 0.3;
    private static final double WALL_FACE = 0.28;
    private static final int MOST_RIPPLES = 120;

    private final Pen pen;
    private final Palette palette;
    private final Arena arena;
    private final Bounds inView;
    private final int stone;
    private final double pixel;
    private final Color joint;
    private final boolean detailed;

    private GroundPainter(Shown shown) {
        pen = shown.pen();
        palette = shown.palette();
        arena = shown.world().terrain().arena();
        inView = pen.groundInView();
        stone = stoneAt(pen.scale());
        pixel = 1 / pen.scale();
        detailed = stone * pen.scale() >= FEWEST_PIXELS_FOR_DETAIL
                && shown.fight().match().setup().entrants().size() <= MOST_UNITS_FOR_DETAIL;
        joint = shaded(palette.ground(), palette.isLight() ? 0.15 : 0.42);
    }

    static void paint(Shown shown) {
        GroundPainter ground = new GroundPainter(shown);
        ground.surroundings();
        ground.paving();
        RoutePainter.paint(shown);
        List<Wall> walls = shown.world().terrain().walls();
        walls.stream().filter(wall -> wall.kind() == Wall.Kind.WATER).forEach(ground::water);
        List<Wall> solid =
                walls.stream().filter(wall -> wall.kind() == Wall.Kind.WALL).toList();
        solid.forEach(ground::wallShadow);
        solid.stream().sorted(Comparator.comparingDouble(Wall::south)).forEach(ground::wall);
    }

    /** The side of a flagstone in meters: the first of 1, 2, 5, 10, 20 and so on that is not too fine to see. */
    static int stoneAt(double pixelsAMeter) {
        int stone = 1;
        for (int step = 0; stone * pixelsAMeter < FEWEST_PIXELS_A_STONE; step++) {
            stone = step % 3 == 1 ? stone * 5 / 2 : stone * 2;
        }
        return stone;
    }

    /** The joints' colour under all the paving, and a low wall around it. */
    private void surroundings() {
        ScreenPen screen = pen.screen();
        if (new BoundingBox(0, 0, arena.width(), arena.height()).contains(inView)) {
            screen.box(0, 0, screen.width(), screen.height(), joint);
            return;
        }
        outside(palette.isLight() ? shaded(palette.moss(), 0.04) : shaded(palette.moss(), 0.62));
        pen.rectangle(0, 0, arena.width(), arena.height(), joint);
        double kerb = Math.max(KERB, 4 * pixel);
        wall(new Wall(-kerb, -1.5 * kerb, arena.width() + 2 * kerb, 1.5 * kerb, Wall.Kind.WALL));
        wall(new Wall(-kerb, -kerb, kerb, arena.height() + 2 * kerb, Wall.Kind.WALL));
        wall(new Wall(arena.width(), -kerb, kerb, arena.height() + 2 * kerb, Wall.Kind.WALL));
        wall(new Wall(-kerb, arena.height(), arena.width() + 2 * kerb, 1.5 * kerb, Wall.Kind.WALL));
    }

    /** Only the strips round the arena, since every pixel that is filled twice costs the software renderer. The kerb hides their seams. */
    private void outside(Color colour) {
        double left = inView.getMinX() - pixel;
        double top = inView.getMinY() - pixel;
        double width = inView.getWidth() + 2 * pixel;
        double height = inView.getHeight() + 2 * pixel;
        pen.rectangle(left, top, Math.max(0, -left), height, colour);
        pen.rectangle(left, top, width, Math.max(0, -top), colour);
        pen.rectangle(arena.width(), top, Math.max(0, left + width - arena.width()), height, colour);
        pen.rectangle(left, arena.height(), width, Math.max(0, top + height - arena.height()), colour);
    }

    /** Each block of two by two squares is one slab, two long stones either way, or four small ones. */
    private void paving() {
        int block = 2 * stone;
        for (int y = firstOf(inView.getMinY(), block); y < Math.min(arena.height(), inView.getMaxY()); y += block) {
            for (int x = firstOf(inView.getMinX(), block); x < Math.min(arena.width(), inView.getMaxX()); x += block) {
                double cut = chance(x, y, 1);
                int across = cut < 0.4 ? block : stone;
                int down = cut < 0.15 || cut > 0.75 ? block : stone;
                for (int top = y; top < y + block; top += down) {
                    for (int left = x; left < x + block; left += across) {
                        flagstone(
                                left,
                                top,
                                Math.min(across, arena.width() - left),
                                Math.min(down, arena.height() - top));
                    }
                }
            }
        }
    }

    private void flagstone(int x, int y, double width, double height) {
        double gap = Math.max(0.6 * pixel, 0.03 * stone);
        if (width <= gap || height <= gap) {
            return;
        }
        double moss =
                Geometry.clamp(1.5 * patchAt(x + width / 2, y + height / 2) - 0.75 + 0.2 * chance(x, y, 2), 0, 0.6);
        double wear = (chance(x, y, 3) + patchAt(y + 31, x + 17)) * (palette.isLight() ? 0.026 : 0.085);
        Color colour = shaded(palette.ground().interpolate(palette.moss(), moss), wear);
        pen.rectangle(x + gap / 2, y + gap / 2, width - gap, height - gap, colour);
        if (detailed && width >= stone && height >= stone) {
            pen.rectangle(
                    x + gap / 2,
                    y + gap / 2,
                    width - gap,
                    gap,
                    colour.interpolate(Color.WHITE, palette.isLight() ? 0.25 : 0.035));
            double along = x + (0.15 + 0.55 * chance(x, y, 4)) * width;
            chip(x + (chance(x, y, 10) < 0.5 ? 0 : width), y + (chance(x, y, 11) < 0.5 ? 0 : height), gap);
            if (chance(x, y, 5) < 1.3 * moss) {
                weed(along, y + height);
            } else if (chance(x, y, 6) < 0.3) {
                double down = y + (0.2 + 0.5 * chance(x, y, 7)) * height;
                pen.rectangle(along, down, 0.13 * stone, 0.04 * stone, joint);
                pen.rectangle(along + 0.1 * stone, down + 0.07 * stone, 0.06 * stone, 0.04 * stone, joint);
            }
        }
    }

    /** Wears away the corners where stones meet. */
    private void chip(double x, double y, double gap) {
        if (x > 0 && y > 0 && x < arena.width() && y < arena.height()) {
            pen.square(x, y, 1.4 * gap, joint);
        }
    }

    private void weed(double x, double foot) {
        Color colour = palette.moss().deriveColor(0, 1.5, palette.isLight() ? 0.85 : 1.3, 1);
        for (int blade = 0; blade < 3; blade++) {
            double height = stone * (blade == 1 ? 0.19 : 0.11);
            pen.rectangle(x + 0.07 * stone * blade, foot - height, 0.04 * stone, height, colour);
        }
    }

    private void water(Wall water) {
        Color colour = palette.water();
        double bank = Math.min(0.22, water.height() / 4);
        pen.rectangle(water.x(), water.y(), water.width(), water.height(), colour);
        pen.rectangle(water.x(), water.y(), water.width(), bank, shaded(colour, 0.35));
        pen.rectangle(water.x(), water.y(), Math.min(bank / 2, water.width()), water.height(), shaded(colour, 0.2));
        Color ripple = colour.interpolate(Color.WHITE, palette.isLight() ? 0.55 : 0.2);
        double length = Math.min(0.45, water.width() / 3);
        for (int each = 0; each < Math.min(MOST_RIPPLES, water.width() * water.height()); each++) {
            pen.rectangle(
                    water.x() + bank + chance(each, 0, 8) * Math.max(0, water.width() - length - 2 * bank),
                    water.y() + 2 * bank + chance(each, 0, 9) * (water.height() - 3 * bank),
                    length,
                    Math.max(pixel, 0.04),
                    ripple);
        }
    }

    private void wallShadow(Wall wall) {
        pen.rectangle(
                wall.x() + 0.14, wall.y() + 0.18, wall.width(), wall.height(), Palette.faded(Palette.OUTLINE, 0.25));
    }

    /** Its south face shows, inside the rectangle that bodies cannot enter. */
    private void wall(Wall wall) {
        Color top = palette.wall();
        double face = Math.min(WALL_FACE, 0.4 * wall.height());
        double height = wall.height() - face;
        pen.rectangle(
                wall.x() - pixel,
                wall.y() - pixel,
                wall.width() + 2 * pixel,
                wall.height() + 2 * pixel,
                shaded(top, 0.7));
        pen.rectangle(wall.x(), wall.y(), wall.width(), wall.height(), shaded(top, 0.35));
        pen.rectangle(wall.x(), wall.y(), wall.width(), height, top);
        pen.rectangle(
                wall.x(), wall.y(), wall.width(), Math.min(height, 1.5 * pixel), top.interpolate(Color.WHITE, 0.3));
        for (double x = wall.x() + stone; x < Math.min(wall.east() - 0.2, inView.getMaxX()); x += stone) {
            pen.rectangle(x, wall.y(), pixel, height, shaded(top, 0.22));
        }
        for (double y = wall.y() + stone; y < Math.min(wall.y() + height - 0.2, inView.getMaxY()); y += stone) {
            pen.rectangle(wall.x(), y, wall.width(), pixel, shaded(top, 0.22));
        }
    }

    private static int firstOf(double edge, int block) {
        return ((int) Math.max(0, edge / block)) * block;
    }

    private static Color shaded(Color colour, double share) {
        return colour.interpolate(Palette.OUTLINE, share);
    }

    /** From 0 to 1, changing slowly over the ground. */
    private static double patchAt(double x, double y) {
        return 0.5
                + 0.25 * Math.sin(0.47 * x + 1.9 * Math.sin(0.29 * y))
                + 0.25 * Math.sin(0.53 * y + 1.7 * Math.sin(0.37 * x + 2));
    }

    /** From 0 to 1, and always the same for one place and purpose. */
    private static double chance(int x, int y, int purpose) {
        return (Checksum.mix(Checksum.mix(Checksum.mix(purpose, x), y), 0) >>> 40) / (double) (1 << 24);
    }
}
