package org.tiltyard.ui.arena.art;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.paint.Color;

/** The images of the sprites that were drawn lately. Use it on the window's thread. */
public final class SpriteCache {
    private static final int IMAGES_KEPT = 800;
    private static final long NANOS_A_FRAME = 6_000_000;

    private static final Map<Sized, Sprite.Rendered> IMAGES = new LinkedHashMap<>(IMAGES_KEPT, 0.75f, true);
    /** A crowd asks for the same few hundreds of times in one frame. */
    private static final Map<Sized, Optional<Sprite.Rendered>> STAND_INS = new HashMap<>();

    private static long nanosLeft = Long.MAX_VALUE;
    private static long putOff;

    private record Sized(Sprite sprite, double radius) {}

    private SpriteCache() {}

    /** Reads the artwork and starts Java 2D, which the first frame would otherwise wait for. Any thread may call it. */
    public static void prepare() {
        SpriteRenderer.render(Sprite.of(Prop.SHIELD, Color.WHITE), 8);
    }

    /**
     * Draws a live frame, which may spend only a little time on new images. A new scenario needs dozens, so they come in over
     * several frames, with the same sprite at another size standing in where there is one. A saved picture waits for them all.
     *
     * @return whether any image was put off
     */
    public static boolean hurried(Runnable frame) {
        long before = putOff;
        nanosLeft = NANOS_A_FRAME;
        try {
            frame.run();
        } finally {
            nanosLeft = Long.MAX_VALUE;
            STAND_INS.clear();
        }
        return putOff != before;
    }

    /** Grows whenever an image is put off, so that what is painted only once can tell that it must be painted again. */
    public static long timesPutOff() {
        return putOff;
    }

    /** @param radius in pixels */
    static Optional<Sprite.Rendered> imageOf(Sprite sprite, double radius) {
        Sized wanted = new Sized(sprite, radius);
        Sprite.Rendered image = IMAGES.get(wanted);
        if (image != null) {
            return Optional.of(image);
        }
        if (nanosLeft <= 0) {
            putOff++;
            return STAND_INS.computeIfAbsent(wanted, SpriteCache::standInFor);
        }
        long start = System.nanoTime();
        image = SpriteRenderer.render(sprite, radius);
        nanosLeft -= System.nanoTime() - start;
        IMAGES.put(wanted, image);
        if (IMAGES.size() > IMAGES_KEPT) {
            IMAGES.remove(IMAGES.keySet().iterator().next());
        }
        return Optional.of(image);
    }

    /** The same figure in the same colours: as nearly as possible the same sprite, and then the same size. */
    private static Optional<Sprite.Rendered> standInFor(Sized wanted) {
        Sprite sprite = wanted.sprite();
        return IMAGES.entrySet().stream()
                .filter(kept -> kept.getKey().sprite().art().equals(sprite.art())
                        && kept.getKey().sprite().team().equals(sprite.team()))
                .min(Map.Entry.comparingByKey(
                        Comparator.comparing((Sized kept) -> !kept.sprite().equals(sprite))
                                .thenComparingDouble(kept -> Math.abs(kept.radius() - wanted.radius()))))
                .map(Map.Entry::getValue);
    }
}
