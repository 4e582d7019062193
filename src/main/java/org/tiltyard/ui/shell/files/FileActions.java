package org.tiltyard.ui.shell.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.Node;
import org.tiltyard.io.packs.NewLink;
import org.tiltyard.io.packs.Openable;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.Template;
import org.tiltyard.io.replay.Recording;
import org.tiltyard.io.replay.ReplayFile;
import org.tiltyard.io.sources.DataFormats;
import org.tiltyard.io.sources.proposal.LinkRequest;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.editors.imports.ImportForm;
import org.tiltyard.ui.editors.link.LinkForm;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.replay.Replays;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Notice;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.PathField;
import org.tiltyard.ui.widgets.forms.SaveForm;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** The File menu: making, opening and exporting. Files are read and written off the window's thread. */
public final class FileActions {
    private static final String CANNOT_OPEN = "This cannot be opened";

    private final Draft draft;
    private final Replays replays;
    private final Saving saving;
    private final Node owner;
    private final Notice notice;
    private final WindowMemory memory;
    private final Consumer<NewLink> linked;
    private Optional<Path> location = Optional.empty();
    private boolean awaitsForm;

    /** @param linked shows what a new link's rows can do, once its pack is open */
    public FileActions(
            Draft draft,
            Replays replays,
            Saving saving,
            Node owner,
            Notice notice,
            WindowMemory memory,
            Consumer<NewLink> linked) {
        this.linked = linked;
        this.draft = draft;
        this.replays = replays;
        this.saving = saving;
        this.owner = owner;
        this.notice = notice;
        this.memory = memory;
        noteAsRecent();
        draft.onChange(this::noteAsRecent);
    }

    /** @param row the one on show */
    public void addCommands(Commands commands, Supplier<Optional<ValuePath>> row) {
        commands.add(
                "File",
                new MenuAction("New…", "Shortcut+N", this::create),
                new MenuAction("Open…", "Shortcut+O", this::open));
        commands.addChanging(
                "File/Open recent",
                () -> memory.recentPacks().stream()
                        .filter(pack -> !location.equals(Optional.of(pack)))
                        .map(pack -> new MenuAction(pack.toString(), () -> open(pack)))
                        .toList());
        commands.add(
                "File",
                new MenuAction("Save", "Shortcut+S", saving::save),
                new MenuAction("Save As…", "Shortcut+Shift+S", saving::saveAs));
        commands.add(
                "File",
                new MenuAction("Link a game's file…", this::link),
                new MenuAction("Import…", "Shortcut+I", this::importTables),
                new MenuAction("Export…", "Shortcut+E", () -> export(row.get())),
                new MenuAction("Save replay…", this::saveReplay));
    }

    public void create() {
        prepareForm(() -> {
            List<Template> templates = Template.all();
            return () -> saving.whenWorkIsSafe(
                    () -> NewPackForm.show(owner, templates, draft.beside("my-game"), draft::open));
        });
    }

    /** It is read while the form is up, so that a slip in the path can be mended there. */
    public void open() {
        PathField field = PathField.folderOrFile(draft.beside(""));
        Dialogs.slowForm(
                owner,
                "Open a pack's folder, a game's data file or a replay",
                field,
                "Open",
                () -> reading(field.path()));
    }

    /** Opens what was dropped on the window. Several data files are linked as one source. */
    public void open(List<Path> dropped) {
        List<String> names = dropped.stream().map(Path::toString).toList();
        if (names.size() > 1 && names.stream().allMatch(DataFormats::isData)) {
            Dialogs.attempt(owner, CANNOT_OPEN, () -> link(LinkRequest.patternOf(names)));
        } else {
            dropped.stream().findFirst().ifPresent(this::open);
        }
    }

    public void link() {
        link("");
    }

    /** Opens a pack or a replay, or offers to link a game's data file. */
    public void open(Path path) {
        start(reading(path));
    }

    /** Opens the shipped pack, unless the open one is a copy of it, and then goes on. */
    public void openSamples(Runnable then) {
        start(() -> {
            PackFolder shipped = PackFolder.shipped();
            return () -> {
                if (draft.stored().source().hasFilesOf(shipped.source())) {
                    then.run();
                } else {
                    saving.whenWorkIsSafe(() -> {
                        draft.open(shipped);
                        then.run();
                    });
                }
            };
        });
    }

    public void export(Optional<ValuePath> row) {
        saving.commitTyping();
        ExportForm.show(owner, draft, row, notice);
    }

    /** The fight is paused first, so that it is saved as it stood when the person asked. */
    private void saveReplay() {
        Recording recording = replays.pauseAndRecord();
        Replay replay = recording.replay();
        SaveForm.show(
                owner,
                "Save this fight as a replay",
                draft,
                replay.matchup().scenarioId() + "-" + replay.seed() + ReplayFile.SUFFIX,
                () -> ReplayFile.bytesOf(recording),
                file -> notice.tell("Saved the replay as " + file));
    }

    private void importTables() {
        saving.commitTyping();
        ImportForm.show(owner, draft);
    }

    /** The source is saved at once and its pack opened afresh, so unsaved changes are settled first. */
    private void link(String files) {
        prepareForm(() -> {
            PackFolder samples = PackFolder.shipped();
            return () -> link(files, samples);
        });
    }

    private void link(String files, PackFolder samples) {
        saving.whenWorkIsSafe(() -> {
            PackFolder open = draft.stored();
            boolean isTheSamples = open.loneFile() != null || open.source().hasFilesOf(samples.source());
            Path pack = open.location()
                    .filter(any -> !isTheSamples)
                    .orElseGet(() -> NewPackForm.unused(draft.beside("my-game")));
            LinkForm.show(owner, files, pack, (link, stored) -> {
                draft.open(stored);
                notice.tell("Linked " + Numbers.counted(link.rows().size(), "row") + " of "
                        + link.proposal().source().file());
                linked.accept(link);
            });
        });
    }

    /** Reads a pack or a replay, and then shows it. Only a pack takes the place of unsaved changes. */
    private SlowJob reading(Path path) {
        if (ReplayFile.isNamed(path.toString())) {
            return () -> {
                Replays.Tried replay = Replays.Tried.of(ReplayFile.read(path));
                return () -> Dialogs.attempt(owner, CANNOT_OPEN, () -> notice.tell(replays.show(replay)));
            };
        }
        PackFolder before = draft.stored();
        return () -> {
            PackFolder pack = Openable.packAt(path).orElse(null);
            if (pack == null) {
                return () -> link(path.toAbsolutePath().normalize().toString());
            }
            return () -> saving.whenWorkIsSafe(() -> {
                // A save since then may have written to this very pack, which must be read again.
                if (draft.stored().equals(before)) {
                    Dialogs.attempt(owner, CANNOT_OPEN, () -> draft.open(pack));
                } else {
                    open(path);
                }
            });
        };
    }

    /** A double click must not bring up two forms. */
    private void prepareForm(SlowJob job) {
        if (!awaitsForm) {
            awaitsForm = true;
            start(job);
        }
    }

    private void start(SlowJob job) {
        owner.setCursor(Cursor.WAIT);
        job.start(
                () -> {
                    awaitsForm = false;
                    owner.setCursor(null);
                },
                refusal -> Dialogs.showRefusal(owner, CANNOT_OPEN, refusal));
    }

    private void noteAsRecent() {
        if (!draft.stored().location().equals(location)) {
            location = draft.stored().location();
            location.ifPresent(memory::opened);
            SlowWork.inAStep(memory::saveIfPossible);
        }
    }
}
