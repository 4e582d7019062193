package org.tiltyard.ui.arena.bands;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.ui.arena.art.Look;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Sprite;
import org.tiltyard.ui.arena.art.SpriteCache;
import org.tiltyard.ui.arena.labels.Lettering;
import org.tiltyard.ui.widgets.Palette;

/** The strip that names each kind of figure and, where there is room, the signs. A click on a kind selects one of its units. */
public final class Legend extends Band {
    private static final double LINE = 20;
    private static final int MOST_LINES = 2;
    private static final double COLUMN = 112;
    private static final double EDGE = 8;
    private static final double ICON = 8;
    private static final double SIZE = 10;
    private static final double MORE_WIDTH = 56;
    private static final List<Map.Entry<Prop, String>> SIGNS = List.of(
            Map.entry(Prop.WIND_UP, "wind-up"), Map.entry(Prop.SLASH, "strike"),
            Map.entry(Prop.SHIELD, "guard"), Map.entry(Prop.BROKEN_SHIELD, "stagger"));

    private List<Placed> placed = List.of();
    private double widthBeside;

    /** @param unit the index of one of its units, a standing one if there is any */
    public record Entry(Look look, Team team, String title, int standing, int total, int unit) {
        public Entry plus(Entry other) {
            return new Entry(
                    look,
                    team,
                    title,
                    standing + other.standing,
                    total + other.total,
                    standing > 0 ? unit : other.unit);
        }

        private String textWith(int count) {
            return total > 1 && count > 0 ? title + " ×" + count : title;
        }
    }

    private record Placed(Entry entry, Rectangle2D box) {}

    public Legend(IntConsumer unitClicked) {
        setOnMouseClicked(mouse -> placed.stream()
                .filter(each -> each.box().contains(mouse.getX(), mouse.getY()))
                .forEach(each -> unitClicked.accept(each.entry().unit())));
    }

    /** How wide it is while it stands beside the field, and 0 while it lies under it. */
    public double widthBeside() {
        return widthBeside;
    }

    /**
     * A long legend stands beside the field where it may, since height is scarcer than width.
     *
     * @param room the size of the whole arena
     */
    public void show(
            Palette palette, List<Entry> entries, boolean withSigns, Dimension2D room, boolean mayStandBeside) {
        canvasFor(palette, List.of(entries, withSigns, room, mayStandBeside, SpriteCache.timesPutOff()))
                .ifPresent(graphics -> {
                    int lines = Math.max(1, (int) (room.getHeight() / LINE) - 1);
                    int columns = Math.min((int) (room.getWidth() / 3 / COLUMN), (entries.size() + lines - 1) / lines);
                    boolean beside = mayStandBeside
                            && columns > 0
                            && entries.stream()
                                            .mapToDouble(entry -> widthOf(entry.textWith(entry.total())))
                                            .sum()
                                    > room.getWidth();
                    widthBeside = beside ? EDGE + columns * COLUMN : 0;
                    placed = beside ? inColumns(entries, columns, lines) : inLines(entries, room.getWidth());
                    fixHeight(
                            beside || placed.isEmpty()
                                    ? 0
                                    : placed.get(placed.size() - 1).box().getMaxY() + 2);
                    requestLayout();
                    placed.forEach(each -> entry(graphics, palette, each));
                    if (!placed.isEmpty()) {
                        ending(graphics, palette, entries.size() - placed.size(), withSigns);
                    }
                });
    }

    private static void entry(GraphicsContext graphics, Palette palette, Placed placed) {
        Entry entry = placed.entry();
        Rectangle2D box = placed.box();
        graphics.setGlobalAlpha(entry.standing() > 0 ? 1 : 0.4);
        item(
                graphics,
                Sprite.of(entry.look(), Palette.of(entry.team())),
                ICON,
                Lettering.fitted(entry.textWith(entry.standing()), SIZE, box.getWidth() - 2 * ICON - 4),
                box.getMinX(),
                box.getMinY(),
                palette.ink());
        graphics.setGlobalAlpha(1);
    }

    private void ending(GraphicsContext graphics, Palette palette, int leftOut, boolean withSigns) {
        Rectangle2D last = placed.get(placed.size() - 1).box();
        if (leftOut > 0) {
            write(
                    graphics,
                    "+" + leftOut + " more",
                    widthBeside > 0 ? last.getMinX() : last.getMaxX(),
                    (widthBeside > 0 ? last.getMaxY() : last.getMinY()) + LINE / 2,
                    SIZE,
                    palette.faint());
        } else if (withSigns && widthBeside == 0) {
            signs(graphics, palette, last);
        }
    }

    /** Where there are two columns and both sides fit, each side has its own. */
    private static List<Placed> inColumns(List<Entry> entries, int columns, int mostLines) {
        int ofFirstSide = (int) entries.stream()
                .takeWhile(entry -> entry.team() == entries.get(0).team())
                .count();
        boolean sideBySide = columns == 2 && Math.max(ofFirstSide, entries.size() - ofFirstSide) <= mostLines;
        int lines = sideBySide ? mostLines : Math.min(mostLines, (entries.size() + columns - 1) / columns);
        return IntStream.range(0, Math.min(entries.size(), columns * lines))
                .mapToObj(place -> {
                    int slot = sideBySide && place >= ofFirstSide ? lines + place - ofFirstSide : place;
                    int column = slot / lines;
                    return new Placed(
                            entries.get(place),
                            new Rectangle2D(EDGE + column * COLUMN, 2 + slot % lines * LINE, COLUMN, LINE));
                })
                .toList();
    }

    /** Each takes the room of its full count, so that nothing shifts as units fall. */
    private static List<Placed> inLines(List<Entry> entries, double room) {
        List<Placed> boxes = new ArrayList<>();
        double x = EDGE;
        int line = 0;
        for (Entry entry : entries) {
            double width = widthOf(entry.textWith(entry.total()));
            if (x > EDGE && x + width > room - (line == MOST_LINES - 1 ? MORE_WIDTH : 0)) {
                x = EDGE;
                line++;
            }
            if (line == MOST_LINES) {
                break;
            }
            boxes.add(new Placed(entry, new Rectangle2D(x, 2 + line * LINE, width, LINE)));
            x += width;
        }
        return boxes;
    }

    private void signs(GraphicsContext graphics, Palette palette, Rectangle2D last) {
        double x = getWidth()
                - SIGNS.stream().mapToDouble(sign -> widthOf(sign.getValue())).sum();
        if (x > last.getMaxX()) {
            for (Map.Entry<Prop, String> sign : SIGNS) {
                item(
                        graphics,
                        Sprite.of(sign.getKey(), Palette.BLUE),
                        ICON - 2,
                        sign.getValue(),
                        x,
                        last.getMinY(),
                        palette.faint());
                x += widthOf(sign.getValue());
            }
        }
    }

    private static void item(
            GraphicsContext graphics, Sprite icon, double radius, String text, double x, double top, Color colour) {
        icon.stamp(graphics, Math.rint(x + ICON), top + LINE / 2, radius);
        write(graphics, text, x + 2 * ICON + 3, top + LINE / 2, SIZE, colour);
    }

    private static double widthOf(String text) {
        return 2 * ICON + 3 + Lettering.widthOf(text, SIZE) + 9;
    }
}
