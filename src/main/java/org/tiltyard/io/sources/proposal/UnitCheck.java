package org.tiltyard.io.sources.proposal;

import java.util.Optional;
import java.util.Set;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;

/** Asks about a value that is absurd in our units, and so was probably written in others. */
final class UnitCheck {
    private static final double MILLISECONDS_FROM = 100;
    private static final double TICKS_FROM = 5;
    private static final double SLOWEST_ATTACK = 15;
    static final double FASTEST_ATTACK = 0.05;
    private static final double LONGEST_DISTANCE = 50;
    private static final double HIGHEST_SPEED = 20;

    private UnitCheck() {}

    /** A question with a remedy, for the middle one of a field's values. */
    static Optional<String> questionOf(String field, Shape.Numeric shape, Mapping mapping, Survey.Trial trial) {
        double value = trial.median();
        String shown = value >= 1000 ? Numbers.count(Math.round(value)) : Numbers.plain(Numbers.significant(value, 3));
        boolean isCooldown = field.equals(UsualNames.COOLDOWN);
        String time = (isCooldown ? "attacks every " : "lasts ") + shown + " s: ";
        return Optional.ofNullable(
                        switch (shape.unit()) {
                            case SECONDS -> {
                                if (value >= MILLISECONDS_FROM) {
                                    yield time + "are these milliseconds? If so, give it the scale 0.001.";
                                }
                                if (isCooldown
                                        && (value > SLOWEST_ATTACK
                                                || (value >= TICKS_FROM
                                                        && trial.isWhole()
                                                        && !mapping.isConverted()))) {
                                    yield time
                                            + "are these ticks or frames? If so, give it the length of one as its scale.";
                                }
                                yield isCooldown && value > 0 && value < FASTEST_ATTACK
                                        ? time
                                                + "is this a percentage, or a rate in other units? If so, give it a scale."
                                        : null;
                            }
                            case METERS ->
                                value > LONGEST_DISTANCE
                                        ? "has " + shown
                                                + " m: are these pixels or other small units? If so, give it the length of one as its scale."
                                        : null;
                            case METERS_A_SECOND ->
                                value > HIGHEST_SPEED
                                        ? "moves at " + shown
                                                + " m/s: are these pixels, or a rating? If so, give it a scale."
                                        : null;
                            default -> null;
                        })
                .map(question -> "With \"" + mapping.from() + "\" as " + field + ", a typical row " + question);
    }

    /** A small whole number of seconds or the like is more often a round fraction than all that the game can store. */
    static boolean looksWhole(Shape.Numeric shape, Mapping mapping, Survey.Trial trial) {
        boolean isSmooth = Set.of(Quantity.SECONDS, Quantity.METERS_A_SECOND, Quantity.FACTOR, Quantity.SHARE)
                .contains(shape.unit());
        double theirs = mapping.inverse() ? mapping.scale() / trial.median() : trial.median() / mapping.scale();
        return trial.isWhole() && !trial.numbers().isEmpty() && !shape.whole() && !(isSmooth && theirs < TICKS_FROM);
    }
}
