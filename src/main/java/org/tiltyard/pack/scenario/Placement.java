package org.tiltyard.pack.scenario;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Orders;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;

/** One unit of a scenario, or a formation of several alike. */
public record Placement(
        @Field(help = "Its row, such as fighters.hero.", refers = Shape.Reference.ANY_UNIT, required = true)
        String unit,

        @Field(
                help = "From the arena's west edge to it, or to its formation's centre. A route replaces it.",
                unit = Quantity.METERS,
                required = true,
                unless = "route")
        double x,

        @Field(
                help = "From the arena's north edge. A route replaces it.",
                unit = Quantity.METERS,
                required = true,
                unless = "route")
        double y,

        @Field(help = "How many there are. Only in a wave may it be 0.", max = Scenario.MOST_UNITS, initial = "1")
        int count,

        @Field(
                help = "What \"level\" is in the formulas of its rows.",
                min = 1,
                max = Placement.HIGHEST_LEVEL,
                initial = "1")
        int level,

        @Field(
                help = "When its first unit enters, from the start of its wave or else of the match.",
                unit = Quantity.SECONDS)
        double at,

        @Field(help = "The time from one of its units entering to the next.", unit = Quantity.SECONDS)
        double every,

        @Field(help = "One of the scenario's routes. It enters at the first point, and leaks at the last.") @Nullable
        String route,

        @Field(help = "With a route, it stops to fight the enemies that it meets. Otherwise it attacks nothing.")
        boolean fights,

        @Field(help = "The lives that each takes when it reaches the end of its route.", initial = "1")
        int leakCost,

        @Field(help = "How several stand. A row runs west to east, and a column north to south.")
        Formation formation,

        @Field(help = "The width of a grid, in units. At 0 it is about square.", max = Scenario.MOST_UNITS)
        int columns,

        @Field(help = "From centre to centre in the formation.", unit = Quantity.METERS, initial = "1.5")
        double gap,

        @Field(help = "Its side loses when it falls, where the victory is \"marked\".")
        boolean marked,

        @Field(help = "The stance that it starts in.", refers = "stances") @Nullable
        String stance,

        @Field(help = "Plays it, in place of its own bot or brain.", refers = "bots") @Nullable
        String bot,

        @Field(help = "With no bot named here, a general bot of this skill plays it, in place of its own bot or brain.")
        @Nullable
        Skill skill,

        @Field(help = "Ids of moves, stances or abilities, or a gunfighter's actions, that it may not use.")
        List<String> banned,

        @Field(help = "With a script, it does only what that says.") @Nullable
        List<Press> script)
        implements Sentence {

    public static final int HIGHEST_LEVEL = 100_000;
    public static final Shape.Numeric LEVELS = new Shape.Numeric(true, Quantity.NUMBER, 1, HIGHEST_LEVEL);

    public enum Formation {
        GRID,
        ROW,
        COLUMN,
        RING
    }

    public record Point(double x, double y) {}

    /** Where each of its units stands, if it has no route. */
    public List<Point> points() {
        IntFunction<Point> place = switch (formation) {
            case GRID ->
                index -> inGrid(index, columns > 0 ? Math.min(columns, count) : (int) Math.ceil(Math.sqrt(count)));
            case ROW -> index -> inGrid(index, count);
            case COLUMN -> index -> inGrid(index, 1);
            case RING -> this::inRing;
        };
        return IntStream.range(0, count).mapToObj(place).toList();
    }

    public Orders orders(ValuePath path) {
        return new Orders(path, stance, bot, skill, script, banned);
    }

    private Point inGrid(int index, int width) {
        int depth = (count + width - 1) / width;
        int row = index / width;
        return new Point(x + (index % width - (width - 1) / 2.0) * gap, y + (row - (depth - 1) / 2.0) * gap);
    }

    private Point inRing(int index) {
        double radius = count == 1 ? 0 : gap / (2 * StrictMath.sin(Math.PI / count));
        double angle = 2 * Math.PI * index / count;
        return new Point(x + radius * StrictMath.cos(angle), y + radius * StrictMath.sin(angle));
    }

    @Override
    public String sentence(Wording wording) {
        ValuePath row = ValuePath.parse(unit);
        String title = row.isRow() ? wording.title(row.table(), row.id()) : unit;
        String where = route != null
                ? " along " + route
                : (count > 1 ? " in a " + Wording.of(formation) : "") + " at " + Numbers.plain(x) + ", "
                        + Numbers.plain(y);
        return (count == 1 ? title : count + " × " + title)
                + where
                + (at > 0 ? ", from " + Numbers.plain(at) + " s" : "")
                + (every > 0 && count > 1 ? ", one every " + Numbers.plain(every) + " s" : "")
                + (marked ? ", marked" : "")
                + (stance == null ? "" : ", starting in " + wording.title("stances", stance))
                + (bot == null ? "" : ", played by " + wording.title("bots", bot))
                + (bot != null || skill == null ? "" : ", played by the " + Wording.of(skill) + " general bot")
                + (script == null ? "" : ", following a script");
    }
}
