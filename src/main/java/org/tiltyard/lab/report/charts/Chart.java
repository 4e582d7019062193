package org.tiltyard.lab.report.charts;

public interface Chart {
    String title();

    void draw(Surface surface);

    /** The height below which its lines would crowd each other. */
    default double leastHeight() {
        return 110;
    }
}
