package org.tiltyard.ui.model.charts;

import java.util.List;

/** What a chart of the fight can show. */
public enum ChartSubject {
    DPS("DPS"),
    HEALTH("Health"),
    BLUE_BY_MOVE("Blue's DPS by source"),
    BLUE_BY_UNIT("Blue's DPS by unit"),
    RED_BY_MOVE("Red's DPS by source"),
    RED_BY_UNIT("Red's DPS by unit"),
    GAUGES("Gauges of the selected unit"),
    EFFECTS("Stacks of effects");

    /** Those that the window starts with, as far as it has room. */
    public static final List<ChartSubject> USUAL = List.of(DPS, HEALTH, BLUE_BY_MOVE, GAUGES);

    private final String title;

    ChartSubject(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
