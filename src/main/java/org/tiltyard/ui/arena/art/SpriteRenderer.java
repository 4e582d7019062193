package org.tiltyard.ui.arena.art;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import org.tiltyard.ui.arena.art.Artwork.Part;

/** Turns artwork into an image. It uses Java 2D, because a JavaFX snapshot would wait for the frame that is being rendered. */
final class SpriteRenderer {
    private static final double OUTLINE = 6;
    private static final double THINNEST_OUTLINE_PIXELS = 0.8;
    private static final Color INK = Tone.INK.colour(Color.BLACK, Color.BLACK);
    private static final Color SHADE = Color.web("#2a1f4d");

    static {
        // Java 2D only fills images here, and must not start a second window toolkit beside JavaFX's.
        System.setProperty("java.awt.headless", "true");
    }

    private SpriteRenderer() {}

    static List<Part> partsOf(Art art) {
        return art instanceof Look look ? look.build().partsWith(look.crest()) : Artwork.of((Prop) art);
    }

    /** @param radius in pixels */
    static Sprite.Rendered render(Sprite sprite, double radius) {
        double scale = radius / Artwork.RADIUS;
        AffineTransform toPixels = AffineTransform.getScaleInstance(sprite.mirrored() ? -scale : scale, scale);
        List<Part> parts = partsOf(sprite.art()).stream()
                .map(part -> part.transformed(toPixels))
                .toList();
        double outline = Math.max(THINNEST_OUTLINE_PIXELS, OUTLINE * scale);
        Rectangle2D bounds = parts.stream()
                .map(part -> part.shape().getBounds2D())
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
        int margin = (int) Math.ceil(outline) + 1;
        int left = (int) Math.floor(bounds.getX()) - margin;
        int top = (int) Math.floor(bounds.getY()) - margin;
        int width = (int) Math.ceil(bounds.getMaxX()) + margin - left;
        int height = (int) Math.ceil(bounds.getMaxY()) + margin - top;

        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = picture.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-left, -top);
        // The whole figure has a heavier line than the parts inside it, which keeps its silhouette clear when it is
        // small.
        parts.forEach(part -> outline(graphics, sprite, part, outline));
        for (Part part : parts) {
            outline(graphics, sprite, part, 0.6 * OUTLINE * scale);
            fill(graphics, sprite, part);
        }
        graphics.dispose();

        WritableImage image = new WritableImage(width, height);
        int[] pixels = picture.getRGB(0, 0, width, height, null, 0, width);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return new Sprite.Rendered(image, left / radius, top / radius, width / radius, height / radius);
    }

    private static void outline(Graphics2D graphics, Sprite sprite, Part part, double pixels) {
        if (part.tone().isSolid()) {
            graphics.setColor(awt(sprite.finish() == Sprite.Finish.GHOST ? sprite.team() : INK));
            graphics.setStroke(new BasicStroke((float) (2 * pixels), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(part.shape());
        }
    }

    private static void fill(Graphics2D graphics, Sprite sprite, Part part) {
        Color own = part.tone().colour(sprite.team(), sprite.accent());
        Color colour = switch (sprite.finish()) {
            case PLAIN -> own;
            case FLASH -> part.tone().isSolid() ? own.interpolate(Color.WHITE, 0.6) : own;
            case FALLEN -> own.deriveColor(0, 0.4, 0.8, 1);
            case GHOST ->
                part.tone() == Tone.INK ? sprite.team() : sprite.team().interpolate(Color.WHITE, 0.8);
        };
        graphics.setColor(awt(colour));
        graphics.fill(part.shape());
        if (part.tone().isSolid() && sprite.finish() == Sprite.Finish.PLAIN) {
            graphics.setColor(awt(colour.interpolate(SHADE, 0.26)));
            graphics.fill(part.shade());
        }
    }

    private static java.awt.Color awt(Color colour) {
        return new java.awt.Color((float) colour.getRed(), (float) colour.getGreen(), (float) colour.getBlue(), (float)
                colour.getOpacity());
    }
}
