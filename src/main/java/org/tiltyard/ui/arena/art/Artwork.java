package org.tiltyard.ui.arena.art;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.tiltyard.schema.text.Names;

/** The shapes in {@code artwork.txt}, whose first lines describe the format. */
final class Artwork {
    /** How many of the artwork's units make a figure's radius. */
    static final double RADIUS = 100;

    private static final Pattern COMMAND = Pattern.compile("([A-Z])([^A-Z]*)");
    private static final Map<String, List<Part>> PIECES = read();

    /**
     * One shape in one material.
     *
     * @param shade the side of the shape that is turned from the light, which comes from behind it and above
     */
    record Part(Tone tone, Shape shape, Shape shade) {
        static Part of(Tone tone, Shape shape) {
            Rectangle2D bounds = shape.getBounds2D();
            double depth = 0.2 * Math.min(bounds.getWidth(), bounds.getHeight());
            Area shade = new Area(shape);
            shade.subtract(shade.createTransformedArea(AffineTransform.getTranslateInstance(-0.6 * depth, -depth)));
            return new Part(tone, shape, shade);
        }

        /** Scaled about the origin, and then moved. */
        Part placed(double x, double y, double scale) {
            return transformed(new AffineTransform(scale, 0, 0, scale, x, y));
        }

        Part transformed(AffineTransform transform) {
            return new Part(tone, transform.createTransformedShape(shape), transform.createTransformedShape(shade));
        }
    }

    private Artwork() {}

    /** The piece that has a constant's name. */
    static List<Part> of(Enum<?> piece) {
        return requireNonNull(PIECES.get(Names.of(piece)), () -> "There is no artwork for " + piece);
    }

    private static Map<String, List<Part>> read() {
        Map<String, List<Part>> pieces = new HashMap<>();
        List<Part> piece = new ArrayList<>();
        for (String line : text().lines().toList()) {
            if (line.startsWith("[")) {
                piece = new ArrayList<>();
                pieces.put(line.substring(1, line.length() - 1), piece);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                int space = line.indexOf(' ');
                Tone tone = Tone.valueOf(line.substring(0, space).toUpperCase(Locale.ROOT));
                piece.add(Part.of(tone, path(line.substring(space))));
            }
        }
        return pieces;
    }

    private static String text() {
        try {
            return IOUtils.toString(requireNonNull(Artwork.class.getResource("artwork.txt")), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Shape path(String text) {
        Path2D path = new Path2D.Double();
        for (MatchResult command : COMMAND.matcher(text).results().toList()) {
            double[] n = Stream.of(command.group(2).split(" "))
                    .filter(word -> !word.isEmpty())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (command.group(1)) {
                case "M" -> path.moveTo(n[0], n[1]);
                case "L" -> path.lineTo(n[0], n[1]);
                case "Q" -> path.quadTo(n[0], n[1], n[2], n[3]);
                case "Z" -> path.closePath();
                case "O" -> path.append(new Ellipse2D.Double(n[0] - n[2], n[1] - n[3], 2 * n[2], 2 * n[3]), false);
                case "R" -> path.append(new RoundRectangle2D.Double(n[0], n[1], n[2], n[3], n[4], n[4]), false);
                default -> throw new IllegalStateException("The artwork has an unknown command: " + command.group());
            }
        }
        return path;
    }
}
