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
    private static final double FRAMES_FROM = 2;
    private static final double LONGEST_PART_OF_A_MOVE = 60;
    private static final double SLOWEST_ATTACK = 15;
    static final double FASTEST_ATTACK = 0.05;
    private static final double LONGEST_DISTANCE = 50;
    private static final double HIGHEST_SPEED = 20;

    private UnitCheck() {}

    /** A question with a remedy, for the middle one of a field's values. */
    static Optional<String> questionOf(String field, Shape.Numeric shape, Mapping mapping, Survey.Trial trial) {
        double value = trial.median();
        String named = mapping.isConverted() ? "" : UsualNames.unitOf(Address.of(mapping.from(), false));
        Optional<String> question = switch (shape.unit()) {
            case SECONDS -> ofATime(field, shape, value, named, trial.isWhole() && !mapping.isConverted());
            case METERS ->
                askIf(
                        value > LONGEST_DISTANCE || UsualNames.PIXELS.contains(named),
                        "has " + shown(value)
                                + " m: are these pixels or other small units? If so, give it the length of one as its scale.");
            case METERS_A_SECOND ->
                askIf(
                        value > HIGHEST_SPEED || UsualNames.PIXELS.contains(named),
                        "moves at " + shown(value) + " m/s: are these pixels, or a rating? If so, give it a scale.");
            default -> Optional.empty();
        };
        return question.map(text -> "With \"" + mapping.from() + "\" as " + field + ", a typical row " + text);
    }

    /** @param named the unit that the game's name for it ends in, if any */
    private static Optional<String> ofATime(
            String field, Shape.Numeric shape, double value, String named, boolean isWhole) {
        boolean isCooldown = field.equals(UsualNames.COOLDOWN);
        boolean isPartOfAMove = shape.max() <= LONGEST_PART_OF_A_MOVE;
        boolean saysTicks = UsualNames.TICKS.contains(named);
        boolean looksLikeTicks = isCooldown
                ? value > SLOWEST_ATTACK || (isWhole && value >= TICKS_FROM)
                : isPartOfAMove && isWhole && value >= FRAMES_FROM;
        String time = (isCooldown ? "attacks every " : "lasts ") + shown(value) + " s: ";
        if (!saysTicks && (value >= MILLISECONDS_FROM || UsualNames.MILLISECONDS.contains(named))) {
            return Optional.of(time + "are these milliseconds? If so, give it the scale 0.001.");
        }
        if (saysTicks || looksLikeTicks) {
            return Optional.of(time + "are these ticks or frames? If so, give it the length of one as its scale.");
        }
        return askIf(
                isCooldown && value > 0 && value < FASTEST_ATTACK,
                time + "is this a percentage, or a rate in other units? If so, give it a scale.");
    }

    private static Optional<String> askIf(boolean isDoubtful, String question) {
        return isDoubtful ? Optional.of(question) : Optional.empty();
    }

    private static String shown(double value) {
        return value >= 1000 ? Numbers.count(Math.round(value)) : Numbers.plain(Numbers.significant(value, 3));
    }

    /** A small whole number of seconds or the like is more often a round fraction than all that the game can store. */
    static boolean looksWhole(Shape.Numeric shape, Mapping mapping, Survey.Trial trial) {
        boolean isSmooth = Set.of(Quantity.SECONDS, Quantity.METERS_A_SECOND, Quantity.FACTOR, Quantity.SHARE)
                .contains(shape.unit());
        double theirs = mapping.inverse() ? mapping.scale() / trial.median() : trial.median() / mapping.scale();
        boolean countsTicks = UsualNames.TICKS.contains(UsualNames.unitOf(Address.of(mapping.from(), false)));
        return trial.isWhole()
                && !trial.numbers().isEmpty()
                && !shape.whole()
                && !(isSmooth && theirs < TICKS_FROM && !countsTicks);
    }
}
