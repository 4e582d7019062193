package org.tiltyard.ui.model.charts;

/** What a chart of the fight can show. The first few are those that the window starts with. */
public enum ChartSubject {
    DPS("DPS"),
    HEALTH("Health"),
    BLUE_BY_MOVE("Blue's DPS by source"),
    GAUGES("Gauges of the selected unit"),
    BLUE_BY_UNIT("Blue's DPS by unit"),
    RED_BY_MOVE("Red's DPS by source"),
    RED_BY_UNIT("Red's DPS by unit"),
    EFFECTS("Stacks of effects");

    private final String title;

    ChartSubject(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
