package org.tiltyard.ui.widgets;

import atlantafx.base.controls.Notification;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** News that needs no answer. It lies over the window's content for a while. */
public final class Notice {
    /** It stays for as long as it takes to notice and read. */
    private static final double SECONDS_TO_NOTICE = 3;

    private static final double LETTERS_A_SECOND = 12;

    private final Notification note = new Notification("");
    private final PauseTransition time = new PauseTransition();

    public Notice() {
        note.setId("notice");
        note.setVisible(false);
        note.setMaxHeight(Region.USE_PREF_SIZE);
        note.getStyleClass().add(Styles.ACCENT);
        note.setOnClose(event -> note.setVisible(false));
        time.setOnFinished(event -> note.setVisible(false));
        StackPane.setAlignment(note, Pos.BOTTOM_CENTER);
        StackPane.setMargin(note, new Insets(16));
    }

    public Node node() {
        return note;
    }

    public void tell(String news) {
        note.setMessage(news);
        note.setVisible(true);
        time.stop();
        time.setDuration(Duration.seconds(SECONDS_TO_NOTICE + news.length() / LETTERS_A_SECOND));
        time.play();
    }

    /** Says nothing when there are none. */
    public void tell(List<String> remarks) {
        if (!remarks.isEmpty()) {
            tell(String.join("\n", remarks));
        }
    }
}
