package org.tiltyard.ui.shell.theme;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import javafx.application.Application;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.stage.Window;

/**
 * Gives every window and popup the dark or the light colours. Both are in one style sheet, where a state of each scene's root
 * picks between them, since JavaFX would match every node afresh against a new sheet.
 */
public final class Theme {
    private static final PseudoClass LIGHT = PseudoClass.getPseudoClass("light");

    private static boolean installed;
    private static boolean light;

    private Theme() {}

    /** Call it before the first control is made, which would load JavaFX's own theme. */
    public static void install() {
        if (!installed) {
            installed = true;
            Application.setUserAgentStylesheet(
                    requireNonNull(Theme.class.getResource("theme.css")).toExternalForm());
            Window.getWindows().addListener((InvalidationListener) windows -> colourWindows());
        }
    }

    static void use(boolean dark) {
        install();
        light = !dark;
        colourWindows();
    }

    /** A scene that is about to be shown can be given its colours first, so that it is styled only once. */
    static void colour(Scene scene) {
        scene.getRoot().pseudoClassStateChanged(LIGHT, light);
    }

    private static void colourWindows() {
        Window.getWindows().stream()
                .map(Window::getScene)
                .filter(Objects::nonNull)
                .forEach(Theme::colour);
    }
}
