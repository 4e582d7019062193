package org.tiltyard.ui.shell.files;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.tiltyard.io.state.KeptEdits;
import org.tiltyard.io.state.StateFolder;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.draft.DiskWatch;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.draft.DraftMerge;
import org.tiltyard.ui.model.draft.EditRecovery;
import org.tiltyard.ui.widgets.Notice;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** The window's side of {@link EditRecovery} and {@link DiskWatch}: it keeps them going, tells their news and asks their questions. */
public final class EditPrompts {
    private static final double SECONDS_BETWEEN_LOOKS = 0.3;
    private static final int MOST_LISTED = 10;
    private static final ButtonType RESTORE = new ButtonType("Restore", ButtonBar.ButtonData.YES);
    /** Not a "no", which is what JavaFX would take closing the question to mean. */
    private static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.OTHER);

    private static final Wording WITH_THE_DISK = new Wording(
            "Your unsaved edits clash with what has changed on disk.",
            "on disk → yours",
            "Keep mine",
            "Take the disk's");
    private static final Wording WITH_THE_PACK = new Wording(
            "The restored edits clash with changes that were made since.",
            "since → restored",
            "Keep the restored",
            "Take the newer");

    /** How to ask about the clashes of a merge. */
    private record Wording(String question, String legend, String keep, String take) {}

    private final DiskWatch disk;
    private final Draft draft;
    private final Node owner;
    private final Notice notice;
    private final EditRecovery recovery;
    private double sinceLook;
    private boolean asking;
    private boolean warned;

    public EditPrompts(Draft draft, DiskWatch disk, Node owner, Notice notice) {
        this.disk = disk;
        this.owner = owner;
        this.notice = notice;
        this.draft = draft;
        recovery = new EditRecovery(draft, StateFolder.path(), refusal -> Platform.runLater(() -> warnOnce(refusal)));
        disk.problems()
                .addListener((property, was, is) -> notice.tell(
                        is.isEmpty()
                                ? "The pack's files can be read again."
                                : "A file on disk is broken, so the last good rules stay on.\n" + is.get(0)));
        draft.onOpen(() -> Platform.runLater(this::offerWhatWasLeft));
    }

    /** The window must be on show. */
    public void offerWhatWasLeft() {
        Dialogs.attempt(
                owner,
                "Unsaved edits from an earlier window are damaged, and could not be brought back.",
                () -> recovery.nextAbandoned().ifPresent(this::offer));
    }

    public void frame(double realSeconds) {
        sinceLook += realSeconds;
        if (sinceLook >= SECONDS_BETWEEN_LOOKS) {
            sinceLook = 0;
            recovery.keep();
            if (!asking) {
                disk.look(this::reloaded);
            }
        }
    }

    /** The person has chosen to leave without the unsaved edits, if there are any. */
    public void giveUpEdits() {
        recovery.forget();
    }

    public void close() {
        recovery.close();
    }

    private void offer(EditRecovery.Abandoned abandoned) {
        KeptEdits kept = abandoned.edits();
        List<PatchNote> notes =
                PatchNote.between(kept.saved().pack(), kept.edited().pack());
        ask(
                "An earlier window on this pack has unsaved edits. Bring them back?",
                notes.isEmpty() ? "They change the text of a file, but no value." : listed(notes),
                List.of(RESTORE, DISCARD),
                answer -> {
                    if (answer.equals(RESTORE)) {
                        settle(recovery.restore(abandoned), WITH_THE_PACK, this::offerWhatWasLeft);
                    } else {
                        recovery.discard(abandoned);
                        offerWhatWasLeft();
                    }
                });
    }

    private void reloaded(DiskWatch.Reload reload) {
        notice.tell("Took in "
                + (reload.changes().isEmpty()
                        ? "new text"
                        : Numbers.counted(reload.changes().size(), "change")) + " from disk. "
                + ("\n" + listed(reload.changes())).stripTrailing());
        settle(reload.merged(), WITH_THE_DISK, () -> {});
    }

    /** Until the answer, the draft holds the person's own values, so that closing the question loses nothing. */
    private void settle(DraftMerge merged, Wording wording, Runnable then) {
        List<PatchNote> values = PatchNote.between(
                merged.values().takingTheirs(), merged.values().keepingMine());
        List<String> files = merged.text().clashes();
        if (values.isEmpty() && files.isEmpty()) {
            then.run();
            return;
        }
        ButtonType keep = new ButtonType(wording.keep(), ButtonBar.ButtonData.CANCEL_CLOSE);
        ButtonType take = new ButtonType(wording.take(), ButtonBar.ButtonData.OTHER);
        String details = (values.isEmpty()
                        ? ""
                        : "Each line reads: " + wording.legend() + ".\n\n" + listed(values) + "\n\n")
                + (files.isEmpty() ? "" : "Both changed the same lines of " + String.join(" and ", files) + ".\n\n")
                + "Everything else has been merged.";
        ask(wording.question(), details, List.of(keep, take), answer -> {
            if (answer.equals(take)) {
                draft.takeTheirs(merged);
            }
            then.run();
        });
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
