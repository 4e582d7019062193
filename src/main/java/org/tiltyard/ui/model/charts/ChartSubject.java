package org.tiltyard.ui.model.charts;

import java.util.List;

/** What a chart of the fight can show. */
public enum ChartSubject {
    DPS("DPS", "Damage a turn"),
    HEALTH("Health", "Strength"),
    BLUE_BY_MOVE("Blue's DPS by source", "Blue's damage a turn, by source"),
    BLUE_BY_UNIT("Blue's DPS by unit", "Blue's damage a turn, by unit"),
    RED_BY_MOVE("Red's DPS by source", "Red's damage a turn, by source"),
    RED_BY_UNIT("Red's DPS by unit", "Red's damage a turn, by unit"),
    GAUGES("Gauges of the selected unit"),
    EFFECTS("Stacks of effects");

    /** Those that the window starts with, as far as it has room. */
    public static final List<ChartSubject> USUAL = List.of(DPS, HEALTH, BLUE_BY_MOVE, GAUGES);

    private final String title;
    private final String titleInTurns;

    ChartSubject(String title) {
        this(title, title);
    }

    ChartSubject(String title, String titleInTurns) {
        this.title = title;
        this.titleInTurns = titleInTurns;
    }

    String titleInTurns() {
        return titleInTurns;
    }

    public String title() {
        return title;
    }
}
