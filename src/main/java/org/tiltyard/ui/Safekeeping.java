package org.tiltyard.ui;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.tiltyard.io.KeptEdits;
import org.tiltyard.io.StateFolder;
import org.tiltyard.pack.Merge;
import org.tiltyard.pack.PatchNote;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Numbers;
import org.tiltyard.ui.model.DiskWatch;
import org.tiltyard.ui.model.Draft;
import org.tiltyard.ui.model.Recovery;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Dialogs;

/** The window's side of {@link Recovery} and {@link DiskWatch}: it keeps them going, tells their news and asks their questions. */
final class Safekeeping {
    private static final double SECONDS_BETWEEN_LOOKS = 0.3;
    private static final int MOST_LISTED = 10;
    private static final ButtonType RESTORE = new ButtonType("Restore", ButtonBar.ButtonData.YES);
    /** Not a "no", which is what JavaFX would take closing the question to mean. */
    private static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.OTHER);

    private static final ButtonType KEEP_MINE = new ButtonType("Keep mine", ButtonBar.ButtonData.CANCEL_CLOSE);
    private static final ButtonType TAKE_THEIRS = new ButtonType("Take the disk's", ButtonBar.ButtonData.OTHER);

    private final Session session;
    private final Draft draft;
    private final Node owner;
    private final Notice notice;
    private final Recovery recovery;
    private double sinceLook;
    private boolean asking;
    private boolean warned;

    Safekeeping(Session session, Node owner, Notice notice) {
        this.session = session;
        this.owner = owner;
        this.notice = notice;
        draft = session.draft();
        recovery = new Recovery(draft, StateFolder.path(), refusal -> Platform.runLater(() -> warnOnce(refusal)));
        session.disk()
                .problems()
                .addListener((property, was, is) -> notice.tell(
                        is.isEmpty()
                                ? "The pack's files can be read again."
                                : "A file on disk is broken, so the last good rules stay on.\n" + is.get(0)));
        session.onOpen(() -> Platform.runLater(this::offerWhatWasLeft));
    }

    /** The window must be on show. */
    void offerWhatWasLeft() {
        Dialogs.attempt(
                owner,
                "Unsaved edits from an earlier window are damaged, and could not be brought back.",
                () -> recovery.leftBehind().ifPresent(this::offer));
    }

    void frame(double realSeconds) {
        sinceLook += realSeconds;
        if (sinceLook >= SECONDS_BETWEEN_LOOKS) {
            sinceLook = 0;
            recovery.keep();
            if (!asking) {
                session.disk().look(this::reloaded);
            }
        }
    }

    /** The person has chosen to leave without the unsaved edits, if there are any. */
    void giveUpEdits() {
        recovery.forget();
    }

    void close() {
        recovery.close();
    }

    private void offer(KeptEdits.Contents kept) {
        List<PatchNote> notes =
                PatchNote.between(kept.saved().pack(), kept.edited().pack());
        ask(
                "An earlier window on this pack has unsaved edits. Bring them back?",
                notes.isEmpty() ? "They change the text of a file, but no value." : listed(notes),
                List.of(RESTORE, DISCARD),
                answer -> {
                    if (answer.equals(RESTORE)) {
                        settle(recovery.restore(kept));
                    } else {
                        recovery.decline();
                    }
                });
    }

    private void reloaded(DiskWatch.Reload reload) {
        String retyped = reload.retyped().isEmpty()
                ? ""
                : "\nOf what you typed in " + String.join(" and ", reload.retyped())
                        + ", the values were merged, but not comments or layout.";
        notice.tell("Took in "
                + (reload.changes().isEmpty()
                        ? "new text"
                        : Numbers.counted(reload.changes().size(), "change")) + " from disk. Undo takes it back."
                + ("\n" + listed(reload.changes())).stripTrailing() + retyped);
        settle(reload.merge());
    }

    /** Until the answer, the draft holds the person's own values, so that closing the question loses nothing. */
    private void settle(Merge merge) {
        List<PatchNote> conflicts = PatchNote.between(merge.takingTheirs(), merge.keepingMine());
        if (!conflicts.isEmpty()) {
            ask(
                    "Your unsaved edits clash with what has changed on disk.",
                    "Each line reads: on disk → yours.\n\n" + listed(conflicts)
                            + "\n\nEverything else has been merged.",
                    List.of(KEEP_MINE, TAKE_THEIRS),
                    answer -> {
                        if (answer.equals(TAKE_THEIRS)) {
                            draft.takeTheirs(merge);
                        }
                    });
        }
    }

    private void ask(String question, String details, List<ButtonType> choices, Consumer<ButtonType> answered) {
        asking = true;
        Dialogs.choose(owner, question, details, choices, answer -> {
            asking = false;
            answered.accept(answer);
        });
    }

    private void warnOnce(BadInput refusal) {
        if (!warned) {
            warned = true;
            notice.tell("Unsaved edits cannot be kept against a crash, so save often.\n" + refusal.getMessage());
        }
    }

    private static String listed(List<PatchNote> notes) {
        return notes.stream().limit(MOST_LISTED).map(PatchNote::sentence).collect(joining("\n"))
                + (notes.size() > MOST_LISTED ? "\n… and " + Numbers.count(notes.size() - MOST_LISTED) + " more" : "");
    }
}
