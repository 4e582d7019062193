package org.tiltyard.ui;

import atlantafx.base.controls.Notification;
import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.tiltyard.io.StateFolder;
import org.tiltyard.schema.BadInput;
import org.tiltyard.ui.model.Resumption;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Dialogs;

/** The window's side of a {@link Resumption}: it tells the person what was brought back, and what could not be kept. */
final class Resuming {
    private static final double SECONDS_BETWEEN_SAVES = 1;
    private static final double SECONDS_OF_A_NOTICE = 12;

    private final Resumption resumption;
    private final Node owner;
    private final Notification notice = new Notification("");
    private final PauseTransition noticeTime = new PauseTransition(Duration.seconds(SECONDS_OF_A_NOTICE));
    private double sinceSave;
    private boolean failed;

    Resuming(Session session, Node owner) {
        resumption = new Resumption(session, StateFolder.path());
        this.owner = owner;
        notice.setId("notice");
        notice.setVisible(false);
        notice.setMaxHeight(Region.USE_PREF_SIZE);
        notice.getStyleClass().add(Styles.ACCENT);
        notice.setOnClose(event -> notice.setVisible(false));
        noticeTime.setOnFinished(event -> notice.setVisible(false));
        StackPane.setAlignment(notice, Pos.TOP_CENTER);
    }

    /** To be laid over the window's content. */
    Node notice() {
        return notice;
    }

    /** The window must be on show. */
    void resume() {
        Dialogs.attempt(
                owner,
                "Your unfinished fight is damaged, and could not be brought back. Its file has been left as it is.",
                () -> resumption.resume().ifPresent(this::tell));
    }

    /** Saves along the way, so that a crash loses no more than a close does. A failure is reported once. */
    void frame(double realSeconds) {
        sinceSave += realSeconds;
        if (sinceSave >= SECONDS_BETWEEN_SAVES && !failed) {
            sinceSave = 0;
            failed = !Dialogs.attempt(owner, "This fight cannot be kept for the next time.", resumption::keepIfAtRest);
        }
    }

    void close() {
        try {
            resumption.keep();
        } catch (BadInput refusal) {
            System.err.println("The fight could not be kept. " + refusal.getMessage());
        }
    }

    void tell(String news) {
        notice.setMessage(news);
        notice.setVisible(true);
        noticeTime.playFromStart();
    }
}
