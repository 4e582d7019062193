package org.tiltyard.ui.lab;

import javafx.beans.property.BooleanProperty;

/** Gives a new result the arena's room when it does not fit under the arena, and gives that back when the Lab is left. */
final class ResultRoom {
    private final BooleanProperty largeTabs;
    private boolean resultIsNew;
    private boolean borrowed;
    private boolean keepsFight;

    ResultRoom(BooleanProperty largeTabs) {
        this.largeTabs = largeTabs;
        largeTabs.addListener((property, was, is) -> borrowed = false);
    }

    /** The next result stays under the arena, whether or not it fits. */
    void keepFightOnShow() {
        largeTabs.set(false);
        keepsFight = true;
    }

    void noteNewResult() {
        resultIsNew = !keepsFight;
        keepsFight = false;
    }

    /** To be called while the Lab is on show. */
    void makeRoomFor(PageView view) {
        if (!resultIsNew) {
            return;
        }
        resultIsNew = false;
        view.getScene().getRoot().applyCss();
        view.getScene().getRoot().layout();
        if (view.isVisible() && !view.fits() && !largeTabs.get()) {
            largeTabs.set(true);
            borrowed = true;
        }
    }

    void giveBack() {
        if (borrowed) {
            largeTabs.set(false);
        }
    }
}
