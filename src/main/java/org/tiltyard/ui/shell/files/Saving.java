package org.tiltyard.ui.shell.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.editors.link.OutsideFiles;
import org.tiltyard.ui.model.draft.DiskWatch;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.RefusedTyping;
import org.tiltyard.ui.widgets.Notice;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.PathField;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Saves the pack off the window's thread, and asks the questions that keep work from being lost. */
public final class Saving {
    private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.NO);
    private static final ButtonType DISCARD_TYPING = new ButtonType("Discard my typing", ButtonBar.ButtonData.OTHER);

    private final Draft draft;
    private final DiskWatch disk;
    private final RefusedTyping refused;
    private final Node owner;
    private final Notice notice;

    /** What was asked for during a save, and follows it. */
    private final List<Runnable> waiting = new ArrayList<>();

    private boolean underWay;

    public Saving(Draft draft, DiskWatch disk, RefusedTyping refused, Node owner, Notice notice) {
        this.refused = refused;
        this.notice = notice;
        this.draft = draft;
        this.disk = disk;
        this.owner = owner;
    }

    public void save() {
        whenIdle(() -> save(() -> {}));
    }

    void saveAs() {
        whenIdle(() -> OutsideFiles.before(owner, draft, draft.edited(), () -> saveAs(() -> {})));
    }

    /** Does something that would drop unsaved changes, once they are saved or given up. */
    public void whenWorkIsSafe(Runnable deed) {
        whenIdle(() -> {
            if (draft.brokenTyping().get()) {
                Dialogs.ask(
                        owner,
                        "The XML that you typed is broken, so it cannot be saved.",
                        "Cancel to mend it in the XML tab, or discard what you typed since it broke.",
                        List.of(DISCARD_TYPING),
                        answer -> whenChangesAreSafe(deed));
            } else {
                whenChangesAreSafe(deed);
            }
        });
    }

    /** A field commits when it loses the focus. It gets it back, so that typing can go on. */
    void commitTyping() {
        Optional<Node> typedIn = Optional.ofNullable(owner.getScene()).map(Scene::getFocusOwner);
        owner.requestFocus();
        typedIn.ifPresent(Node::requestFocus);
    }

    private void whenIdle(Runnable deed) {
        commitTyping();
        if (underWay) {
            waiting.add(deed);
        } else {
            deed.run();
        }
    }

    private void whenChangesAreSafe(Runnable deed) {
        if (!draft.isDirty()) {
            deed.run();
            return;
        }
        Dialogs.ask(
                owner,
                "Save your changes first?",
                "Whatever is not saved will be lost.",
                List.of(SAVE, DISCARD),
                answer -> {
                    if (answer.equals(SAVE)) {
                        // More may be edited while the files are written.
                        save(() -> whenChangesAreSafe(deed));
                    } else {
                        deed.run();
                    }
                });
    }

    private void save(Runnable then) {
        if (draft.stored().folder() == null) {
            saveAs(then);
        } else {
            OutsideFiles.before(owner, draft, draft.edited(), () -> write(then));
        }
    }

    private void write(Runnable then) {
        setUnderWay(true);
        followedBy(draft.saver().prepareSave(), then).start(() -> setUnderWay(false), refusal -> {
            waiting.clear();
            Dialogs.showRefusal(owner, "The pack was not saved. Your edits are still here.", refusal);
        });
    }

    private void saveAs(Runnable then) {
        PathField folder = PathField.folder(NewPackForm.unused(draft.beside("my-pack")));
        Dialogs.slowForm(
                owner,
                "Save the pack in a new folder",
                folder,
                "Save",
                () -> followedBy(draft.saver().prepareSaveAs(folder.path()), then));
    }

    private SlowJob followedBy(Supplier<Runnable> save, Runnable then) {
        return () -> {
            Runnable tellTheDraft = save.get();
            return () -> {
                tellTheDraft.run();
                tellOfRefusedTyping();
                then.run();
                while (!underWay && !waiting.isEmpty()) {
                    waiting.remove(0).run();
                }
            };
        };
    }

    private void tellOfRefusedTyping() {
        List<String> paths = refused.paths().stream().map(ValuePath::toString).toList();
        if (!paths.isEmpty()) {
            notice.tell("Saved, but without what you typed for " + Wording.listed(paths) + ", which was not taken.");
        }
    }

    private void setUnderWay(boolean now) {
        underWay = now;
        disk.setPaused(now);
    }
}
