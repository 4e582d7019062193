package org.tiltyard.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.Widgets;

/** The panels under the arena, one at a time. Those that the pack has no use for are left out. */
final class Tabs extends TabPane {
    /** The digits 9 and 0 belong to the camera. */
    private static final int TABS_WITH_KEYS = 8;

    private final Map<Panel, Tab> tabs = new LinkedHashMap<>();
    private final Set<Panel> calledFor = new HashSet<>();
    private Panel front;

    Tabs(List<Panel> panels) {
        front = panels.get(0);
        for (Panel panel : panels) {
            Tab tab = new Tab(panel.title());
            // Styling and laying out every panel would take most of the time to start, so each waits until it is first
            // shown.
            tab.selectedProperty().addListener((property, was, is) -> {
                if (is) {
                    front = panel;
                    tab.setContent(panel.node());
                    // A tab pane would also lay its hidden panels out each time that its size changes.
                    tab.getContent().managedProperty().bind(tab.selectedProperty());
                    // Now, since the next frame has enough to do in laying it out.
                    tab.getContent().applyCss();
                    panel.onShow();
                } else {
                    panel.onHide();
                }
            });
            tabs.put(panel, tab);
        }
        showThoseInUse();
        setId("tabs");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        getStyleClass().add(Styles.DENSE);
    }

    /** Takes the panels that are not in front out of the window, so that a change of theme need not style them all at once. */
    void releaseHidden() {
        tabs.values().stream().filter(tab -> !tab.isSelected()).forEach(tab -> tab.setContent(null));
    }

    Panel front() {
        return front;
    }

    /** The title of a hidden or unknown panel changes nothing. */
    void bringToFront(String title) {
        inUse().stream()
                .filter(panel -> panel.title().equals(title))
                .forEach(panel -> getSelectionModel().select(tabs.get(panel)));
    }

    /** Adds each panel's actions, which first bring it to the front, and a command to show each tab. */
    void addCommands(Commands commands) {
        for (Panel panel : tabs.keySet()) {
            commands.addChanging(
                    panel.menu(),
                    () -> !panel.isUsed()
                            ? List.of()
                            : panel.actions().stream()
                                    .map(action -> action.doneBy(deed -> doInFront(panel, deed)))
                                    .toList());
        }
        commands.addChanging("View/Show tab", () -> {
            List<Panel> panels = inUse();
            return IntStream.range(0, panels.size())
                    .mapToObj(place -> new MenuAction(
                            panels.get(place).title(),
                            place < TABS_WITH_KEYS ? "Shortcut+" + (place + 1) : "",
                            () -> bringToFront(panels.get(place).title())))
                    .toList();
        });
    }

    void refresh() {
        showThoseInUse();
        tabs.forEach((panel, tab) -> {
            if (!panel.isCalledFor()) {
                calledFor.remove(panel);
            } else if (calledFor.add(panel)) {
                bringToFront(panel.title());
            }
            int count = panel.count();
            tab.setText(panel.title() + (count == 0 ? "" : " (" + Numbers.count(count) + ")"));
        });
        front.refresh();
    }

    void close() {
        tabs.keySet().forEach(Panel::close);
    }

    /** Bringing a panel up is work enough for one frame. */
    private void doInFront(Panel panel, Runnable deed) {
        boolean wasInFront = panel.equals(front);
        bringToFront(panel.title());
        panel.refresh();
        SlowWork.deferredWhile(() -> !wasInFront, deed).run();
    }

    private List<Panel> inUse() {
        return tabs.keySet().stream().filter(Panel::isUsed).toList();
    }

    /** Tabs are added and removed one by one, which leaves the others' content as it is. */
    private void showThoseInUse() {
        List<Tab> wanted = inUse().stream().map(tabs::get).toList();
        if (wanted.equals(getTabs())) {
            return;
        }
        if (!wanted.contains(getSelectionModel().getSelectedItem())) {
            getSelectionModel().selectFirst();
        }
        Widgets.arrange(getTabs(), wanted);
    }
}
