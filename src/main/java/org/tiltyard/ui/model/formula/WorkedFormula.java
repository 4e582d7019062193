package org.tiltyard.ui.model.formula;

import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.WaveRow;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;

/**
 * What the formula at a path comes to.
 *
 * @param level the one at which the fight on show uses the row
 * @param byLevel its value at that level and at some around it. One at which it cannot be worked out is left out
 * @param readsTheWave whether it is worked out again for each repeat of a wave, of which these values are the first's
 */
public record WorkedFormula(int level, SortedMap<Integer, Double> byLevel, boolean readsTheWave) {
    private static final int FEWEST_LEVELS = 10;
    private static final int MOST_POINTS = 20;
    /** How many significant digits of a worked number are shown. */
    public static final int DIGITS = 8;

    public static WorkedFormula at(Pack pack, ValuePath path, int level) {
        int highest = Math.min(Placement.HIGHEST_LEVEL, Math.max(FEWEST_LEVELS, 2 * level));
        int step = (highest + MOST_POINTS - 1) / MOST_POINTS;
        SortedMap<Integer, Double> byLevel = new TreeMap<>();
        IntStream.concat(IntStream.of(level), IntStream.iterate(1, each -> each <= highest, each -> each + step))
                .forEach(each ->
                        pack.workedCursor(path, each).get().number().ifPresent(value -> byLevel.put(each, value)));
        boolean readsTheWave = path.table().equals(Scenario.TABLE.name())
                && Formula.parse(pack.cursor(path).get().text()).names().contains(WaveRow.WAVE);
        return new WorkedFormula(level, byLevel, readsTheWave);
    }

    public boolean variesWithLevel() {
        return Set.copyOf(byLevel.values()).size() > 1;
    }

    /** Such as "= 116.64 at level 3". */
    public String inWords(Shape shape) {
        Double value = byLevel.get(level);
        return value == null
                ? ""
                : inWords(value, shape)
                        + (variesWithLevel() ? " at level " + level : "")
                        + (readsTheWave ? " in its first wave" : "");
    }

    /** A formula counts in the field's own unit, even while times are shown in frames, so the unit is always given. */
    public static String inWords(double value, Shape shape) {
        double taken = shape.as(Shape.Numeric.class)
                .map(numeric -> numeric.nearest(value))
                .orElse(value);
        return ("= " + shortened(taken) + " " + shape.symbol()).strip();
    }

    public static String shortened(double value) {
        return Numbers.plain(value == Math.rint(value) ? value : Numbers.significant(value, DIGITS));
    }
}
