package org.tiltyard.ui.widgets;

import java.util.function.IntConsumer;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.pack.scenario.Placement;

/** A small field for a unit's level. The up and down keys step it, and anything but a level goes back to what it was. */
public final class LevelField extends TextField {
    private final IntConsumer chosen;
    private int level = 1;

    public LevelField(String name, IntConsumer chosen) {
        this.chosen = chosen;
        Widgets.named(this, name);
        getStyleClass().add("level");
        show(level);
        Widgets.commitOnEnterOrLeave(
                this, () -> choose(NumberUtils.toInt(getText().strip())));
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                choose(level + (key.getCode() == KeyCode.UP ? 1 : -1));
                key.consume();
            }
        });
    }

    public int level() {
        return level;
    }

    /** Tells nobody. */
    public void show(int shown) {
        level = shown;
        setText(Integer.toString(shown));
    }

    private void choose(int wanted) {
        boolean isNew = wanted != level && wanted >= 1 && wanted <= Placement.HIGHEST_LEVEL;
        show(isNew ? wanted : level);
        if (isNew) {
            chosen.accept(level);
        }
    }
}
