package org.tiltyard.schema.problem;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.tiltyard.schema.text.Names;

/**
 * Something wrong with a designer's input.
 *
 * @param path the value at fault, or empty
 * @param place where it was written, such as {@code moves.json:12}, or empty while that is not known
 * @param character where in the value's text the fault is, from 1; 0 when it is the value as a whole
 */
public record Problem(Severity severity, String place, String path, String message, int character) {
    public Problem(Severity severity, String place, String path, String message) {
        this(severity, place, path, message, 0);
    }

    public enum Severity {
        ERROR,
        WARNING
    }

    public static Problem error(String path, String message) {
        return new Problem(Severity.ERROR, "", path, message);
    }

    public static Problem warning(String path, String message) {
        return new Problem(Severity.WARNING, "", path, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public Problem at(String newPlace) {
        return new Problem(severity, newPlace, path, message, character);
    }

    public Problem about(String newPath) {
        return new Problem(severity, place, newPath, message, character);
    }

    public Problem saying(String newMessage) {
        return new Problem(severity, place, path, newMessage, character);
    }

    public Problem atCharacter(int newCharacter) {
        return new Problem(severity, place, path, message, newCharacter);
    }

    public Problem asWarning() {
        return new Problem(Severity.WARNING, place, path, message, character);
    }

    @Override
    public String toString() {
        return inOneLine(Names.of(severity));
    }

    /** For a view in which every problem is an error. */
    public String withoutSeverity() {
        return inOneLine("");
    }

    private String inOneLine(String severityWord) {
        return Stream.of(place, severityWord, path, character > 0 ? "character " + character : "", message)
                .filter(part -> !part.isEmpty())
                .collect(joining(": "));
    }

    /** Its message, after its path if it has one. */
    public String withItsPath() {
        return (path.isEmpty() ? "" : path + ": ") + message;
    }
}
