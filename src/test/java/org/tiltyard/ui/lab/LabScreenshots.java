package org.tiltyard.ui.lab;

import java.io.IOException;
import javafx.geometry.Dimension2D;
import org.junit.jupiter.api.Test;

final class LabScreenshots extends InTheLab {
    @Override
    protected Dimension2D size() {
        return new Dimension2D(1600, 900);
    }

    @Override
    protected int forecastMatches() {
        return 1000;
    }

    @Test
    void sweep() throws IOException {
        clickOn("Captain");
        openStudy("Sweep");
        pauseAt(6);
        runStudy();
        screenshot("sweep");
    }

    @Test
    void matrix() throws IOException {
        openStudy("Matrix");
        typeInto("#lab-entries", "swordsman spinner archer dasher ghost shotgunner bandit wolf");
        pauseAt(6);
        runStudy();
        screenshot("matrix");
    }
}
