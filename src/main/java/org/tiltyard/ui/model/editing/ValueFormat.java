package org.tiltyard.ui.model.editing;

import static java.util.stream.Collectors.joining;

import java.util.OptionalDouble;
import org.tiltyard.schema.shape.Notation;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Frames;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.space.Geometry;

/**
 * How the editors write and read values. Any time can be typed in frames or in seconds, with its unit.
 *
 * @param inFrames whether times are shown in frames, in which case a time that is typed with no unit is in frames too
 */
public record ValueFormat(Frames frames, boolean inFrames) {
    /** Enough for any step, and few enough to drop the error of adding doubles. */
    private static final int DECIMALS = 9;

    private static final int PERCENT = 100;

    public boolean countsFrames(Shape shape) {
        return inFrames && Frames.suit(shape);
    }

    public String symbol(Shape shape) {
        return countsFrames(shape) ? Frames.SYMBOL : shape.symbol();
    }

    /** The value without its unit. {@link #parse} reads it back. */
    public String text(Value value, Shape shape) {
        if (SheetLayout.isWords(shape)) {
            return value.elements().stream().map(Value::text).collect(joining(", "));
        }
        return countsFrames(shape) && value.number().isPresent()
                ? Numbers.plain(frames.count(value.number().getAsDouble()))
                : value.text();
    }

    /** For a place where no unit stands beside the value. Frames are marked, so that they cannot pass for seconds. */
    public String markedText(Value value, Shape shape) {
        return text(value, shape) + (countsFrames(shape) && value.number().isPresent() ? Frames.SYMBOL : "");
    }

    /** A number with its unit, as it reads in a sentence. */
    public String amount(double value, Quantity unit) {
        if (unit == Quantity.SECONDS && inFrames) {
            return Numbers.plain(frames.count(value)) + Frames.SYMBOL;
        }
        return switch (unit) {
            case SHARE -> Numbers.rounded(value * PERCENT, DECIMALS) + "%";
            case DEGREES, FACTOR, PERCENT, POINTS_A_SECOND, TIMES_A_SECOND -> Numbers.plain(value) + unit.symbol();
            default -> (Numbers.plain(value) + " " + unit.symbol()).strip();
        };
    }

    /** Whether a typed number is a count of frames, by its own unit or for the lack of one. */
    public boolean isInFrames(String typed, Shape shape) {
        return Frames.suit(shape)
                && (Frames.countIn(typed).isPresent()
                        || (inFrames && !Notation.stripped(typed).endsWith(shape.symbol())));
    }

    /** @throws BadInput when the text is no value of this shape */
    public Value parse(String typed, Shape shape) {
        if (!isInFrames(typed, shape)) {
            return Value.parse(typed, shape);
        }
        OptionalDouble count = Frames.countIn(typed);
        Value value = count.isPresent() ? Value.of(count.getAsDouble()) : Value.parse(typed, shape);
        return value.number().isPresent()
                ? Value.of(frames.seconds(value.number().getAsDouble()))
                : value;
    }

    /** A number moved by some steps of an arrow key, within its limits. A time that is shown in frames moves by frames. */
    public double stepped(double from, int steps, Shape.Numeric shape) {
        double moved = countsFrames(shape)
                ? frames.seconds(Math.rint(frames.count(from)) + steps)
                : Numbers.round(from + shape.step() * steps, DECIMALS);
        return steps == 0
                ? from
                : Geometry.clamp(
                        shape.storableFrom(from, moved), shape.storable(shape.min()), shape.storable(shape.max()));
    }
}
