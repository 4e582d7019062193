package org.tiltyard.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/**
 * Where the parts lie. On the left are the rows and the inspector, over the tiles. In the middle is the fight, over the tabs.
 * On the right is the sheet. Only a person moves a divider, so the arena keeps its size whichever tab is in front.
 */
final class WindowLayout {
    private static final String FIGHT_SHARE = "layout.fight-share";
    private static final String SIDE_SHARES = "layout.sides";
    private static final String TAB = "layout.tab";

    /** At this height, the rows and the inspector both have room, one over the other. */
    private static final double TALL = 900;

    private final Views views;
    private final BooleanProperty leftShown = new SimpleBooleanProperty(true);
    private final BooleanProperty largeTabs;
    private final TabPane leftTabs = new TabPane(new Tab("Rows"), new Tab("Unit"));
    private final SplitPane leftStack = split(Orientation.VERTICAL);
    private final VBox left;
    private final VBox fight;
    private final SplitPane centre = split(Orientation.VERTICAL);
    private final SplitPane columns = new Columns();
    private double fightShare;

    /** The shares of the width that the left and the right column take. */
    private double[] sideShares;

    /** @param size the window's, which decides how large the parts are at first */
    WindowLayout(Views views, ViewOptions options, WindowMemory memory, Dimension2D size) {
        this.views = views;
        largeTabs = options.largeTabs();
        memory.text(TAB).ifPresent(views.tabs::bringToFront);
        fightShare = memory.numbers(FIGHT_SHARE, 1).map(share -> share[0]).orElse(usualFightShare(size.getHeight()));
        sideShares = memory.numbers(SIDE_SHARES, 2).orElse(usualSideShares(size.getWidth()));

        leftTabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        leftTabs.getStyleClass().add(Styles.DENSE);
        views.tiles.setMinHeight(Region.USE_PREF_SIZE);
        left = new VBox(leftTabs, views.tiles);
        left.setId("left");
        fight = new VBox(views.fault, views.arenas, views.timeline);
        columns.setId("columns");
        Stream.of(views.arenas, leftTabs, leftStack).forEach(part -> VBox.setVgrow(part, Priority.ALWAYS));
        Stream.of(left, leftTabs, leftStack, views.rows, views.inspector, fight, views.tabs, centre, views.sheet)
                .forEach(part -> part.setMinSize(0, 0));

        // Beginning with the wrong one would style the whole column twice as the window opens.
        arrangeLeft(size.getHeight() >= TALL);
        arrange();
        Runnable fitSoon = SlowWork.whenAsked(this::fitLeft);
        left.heightProperty().addListener((property, was, is) -> fitSoon.run());
        Stream.of(leftShown, largeTabs)
                .forEach(option -> option.addListener((property, was, is) -> {
                    noteShares();
                    arrange();
                }));
    }

    Node node() {
        return columns;
    }

    void addCommands(Commands commands) {
        commands.add("Edit", new MenuAction("Search the rows", "Shortcut+F", this::searchRows));
        commands.add(
                "View",
                MenuAction.toggle("Enlarge the tabs", "Shortcut+L", largeTabs),
                MenuAction.toggle("Left column", "Shortcut+Back Slash", leftShown)
                        .remembered("layout.left-shown"),
                new MenuAction("Reset the layout", this::reset));
    }

    /** On the arena or, while the tabs take its place, on those. */
    void focusTheMiddle() {
        (largeTabs.get() ? views.tabs : views.arenas).requestFocus();
    }

    void rememberIn(WindowMemory memory) {
        noteShares();
        memory.put(TAB, views.tabs.front().title());
        memory.putNumbers(FIGHT_SHARE, fightShare);
        memory.putNumbers(SIDE_SHARES, sideShares);
    }

    /** The side columns grow more slowly than the window, since a field gains less from room than the fight does. */
    private static double[] usualSideShares(double width) {
        return new double[] {(66 + 0.106 * width) / width, (146 + 0.143 * width) / width};
    }

    /** The tabs grow more slowly than the window too. */
    private static double usualFightShare(double height) {
        return 1 - (110 + 0.235 * height) / height;
    }

    private void reset() {
        largeTabs.set(false);
        leftShown.set(true);
        fightShare = usualFightShare(columns.getScene().getHeight());
        sideShares = usualSideShares(columns.getWidth());
        arrange();
    }

    /** Left alone, a split pane takes the same number of pixels from each part, which squeezes a narrow column shut. */
    private final class Columns extends SplitPane {
        private double laidOutWidth;

        /** The skin moves the dividers in its first pass, so a second puts them right before anything is drawn. */
        @Override
        protected void layoutChildren() {
            if (laidOutWidth > 0 && laidOutWidth != getWidth()) {
                noteShares();
                super.layoutChildren();
                double[] before = usualSideShares(laidOutWidth);
                double[] now = usualSideShares(getWidth());
                Arrays.setAll(sideShares, side -> sideShares[side] * now[side] / before[side]);
                arrangeColumns();
            }
            laidOutWidth = getWidth();
            super.layoutChildren();
        }
    }

    private void searchRows() {
        leftShown.set(true);
        leftTabs.getSelectionModel().selectFirst();
        views.rows.lookup("#search").requestFocus();
    }

    private void arrange() {
        show(centre, largeTabs.get() ? List.of(views.tabs) : List.of(fight, views.tabs), fightShare);
        arrangeColumns();
    }

    private void arrangeColumns() {
        if (leftShown.get()) {
            show(columns, List.of(left, centre, views.sheet), sideShares[0], 1 - sideShares[1]);
        } else {
            show(columns, List.of(centre, views.sheet), 1 - sideShares[1]);
        }
    }

    private void fitLeft() {
        boolean tall = left.getHeight() >= TALL;
        if (tall != left.getChildren().contains(leftStack)) {
            arrangeLeft(tall);
        }
    }

    private void arrangeLeft(boolean tall) {
        leftStack.getItems().clear();
        leftTabs.getTabs().get(0).setContent(tall ? null : views.rows);
        leftTabs.getTabs().get(1).setContent(tall ? null : views.inspector);
        if (tall) {
            show(leftStack, List.of(views.rows, views.inspector), 0.56);
        }
        left.getChildren().set(0, tall ? leftStack : leftTabs);
    }

    private void noteShares() {
        if (centre.getItems().contains(fight)) {
            fightShare = centre.getDividerPositions()[0];
        }
        double[] dividers = columns.getDividerPositions();
        if (columns.getItems().contains(left)) {
            sideShares[0] = dividers[0];
        }
        sideShares[1] = 1 - dividers[dividers.length - 1];
    }

    private static void show(SplitPane split, List<Node> parts, double... dividers) {
        Widgets.arrange(split.getItems(), parts);
        split.setDividerPositions(Arrays.copyOf(dividers, parts.size() - 1));
    }

    private static SplitPane split(Orientation orientation) {
        SplitPane split = new SplitPane();
        split.setOrientation(orientation);
        return split;
    }
}
