package org.tiltyard.ui.panels;

import java.util.List;
import javafx.scene.paint.Color;
import org.tiltyard.ui.widgets.Palette;

/** A unit's gauges keep one colour each, by their place in its readings, in tiles and charts alike. */
final class GaugeColours {
    private static final List<Color> IN_ORDER =
            List.of(Color.web("#d98cb3"), Palette.STAMINA, Palette.SPECIAL, Palette.GOLD, Palette.BLUE);

    private GaugeColours() {}

    static Color of(int place) {
        return IN_ORDER.get(place % IN_ORDER.size());
    }
}
