package org.tiltyard.ui.widgets;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.TextField;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.controlsfx.control.textfield.TextFields;
import org.tiltyard.schema.path.ValuePath;

/** Offers the value paths that hold every word typed in a field, in any order. */
public final class PathCompletion {
    private static final int MOST_SUGGESTIONS = 40;
    private static final int SUGGESTIONS_ON_SHOW = 6;
    private static final double WIDTH = 360;

    private PathCompletion() {}

    /** @param paths is asked off the window's thread */
    public static void bind(TextField field, Supplier<Stream<ValuePath>> paths) {
        AutoCompletionBinding<String> completion =
                TextFields.bindAutoCompletion(field, request -> matching(request.getUserText(), paths.get()));
        completion.setPrefWidth(WIDTH);
        // A taller list would not fit under the field, and would be moved over it.
        completion.setVisibleRowCount(SUGGESTIONS_ON_SHOW);
        // ControlsFX's own sheet is made for another theme.
        completion
                .getAutoCompletionPopup()
                .skinProperty()
                .addListener((property, was, skin) ->
                        ((Parent) skin.getNode()).getStylesheets().clear());
    }

    private static List<String> matching(String typed, Stream<ValuePath> paths) {
        List<String> words = List.of(typed.strip().toLowerCase(Locale.ROOT).split("[\\s,]+", -1));
        List<String> found = paths.map(ValuePath::toString)
                .filter(path -> words.stream().allMatch(path.toLowerCase(Locale.ROOT)::contains))
                .limit(MOST_SUGGESTIONS)
                .toList();
        return typed.isBlank() || found.contains(typed) ? List.of() : found;
    }
}
