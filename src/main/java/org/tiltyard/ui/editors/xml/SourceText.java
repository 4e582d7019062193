package org.tiltyard.ui.editors.xml;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.xml.Lines;
import org.tiltyard.io.xml.XmlDocument;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** One XML file as the editor shows it: the draft's text, or what was typed while that is broken. */
final class SourceText {
    /** @param base the pack when the text broke, so that edits made elsewhere since then are kept when it mends */
    private record Broken(String text, List<Problem> problems, Pack base) {}

    /** A problem, and the stretch of the shown text that it is about. */
    record Mark(Problem problem, int from, int to) {}

    private final Draft draft;
    private PackSource source;

    /** The draft's pack when it had that text. Edits made elsewhere since then are kept when typing is taken in. */
    private Pack followed;

    private Lines lines = new Lines("");
    private String file = "";
    private @Nullable Broken broken;

    SourceText(Draft draft) {
        this.draft = draft;
        source = draft.text();
        followed = source.pack();
        follow(source, followed);
    }

    /** Takes up a later text of the draft. */
    void follow(PackSource latest, Pack edited) {
        source = latest;
        followed = edited;
        choose(files().contains(file) ? file : files().stream().findFirst().orElse(""));
    }

    List<String> files() {
        return List.copyOf(source.xml().documents().keySet());
    }

    String file() {
        return file;
    }

    void choose(String name) {
        broken = name.equals(file) ? broken : null;
        file = name;
        lines = new Lines(text());
    }

    boolean isBroken() {
        return broken != null;
    }

    void discardTyping() {
        broken = null;
        choose(file);
    }

    /** With every line ended by a line feed, as the editor holds it. */
    String text() {
        return broken != null
                ? broken.text()
                : file.isEmpty() ? "" : Lines.endedWith("\n", document().text());
    }

    /**
     * Reads typed text, which means reading the whole pack. What follows puts it into the draft or, when it is broken, leaves
     * the draft its last good rules. It holds only until the draft changes.
     */
    SlowJob reading(String typed) {
        Pack edited = draft.edited();
        Pack base = broken == null ? followed : broken.base();
        Supplier<PackSource> written = draft.editedSourceLater();
        FileSet folder = draft.stored().onDisk();
        XmlDocument document = document();
        return () -> {
            try {
                PackSource read = written.get()
                        .withXml(document.name(), document.bytesOf(withLineEndsOf(document, typed)), folder);
                Variant since = Difference.variant(base, edited)
                        .where(path -> read.pack().cursorIfAny(path).isPresent());
                PackSource whole =
                        since.isEmpty() ? read : read.with(read.pack().with(since));
                return () -> {
                    draft.replaceText(whole, file);
                    broken = null;
                    follow(whole, whole.pack());
                };
            } catch (BadInput refusal) {
                return () -> {
                    broken = new Broken(typed, refusal.problems(), base);
                    lines = new Lines(typed);
                };
            }
        };
    }

    /** Shows the file that holds a row, and gives the row's offset in it. */
    Optional<Integer> reveal(ValuePath row) {
        return source.xml().spanOf(row).filter(span -> !isBroken()).map(span -> {
            choose(span.document().name());
            return shownOffset(span.from());
        });
    }

    Optional<ValuePath> rowAt(int offset) {
        return isBroken() || file.isEmpty()
                ? Optional.empty()
                : source.xml().rowAt(file, document().lines().offsetOf(lines.lineOf(offset), lines.columnOf(offset)));
    }

    /** This file's problems. An error that the text causes in another file is marked on nothing. */
    List<Mark> marks() {
        List<Problem> problems = broken != null
                ? broken.problems()
                : source.warnings().stream().filter(this::isHere).toList();
        return problems.stream()
                .map(this::markOf)
                .sorted(Comparator.comparingInt(Mark::from))
                .toList();
    }

    private boolean isHere(Problem problem) {
        return problem.place().startsWith(file + ":");
    }

    private Mark markOf(Problem problem) {
        if (!isHere(problem)) {
            return new Mark(problem, 0, 0);
        }
        int line = Integer.parseInt(problem.place().substring(file.length() + 1).split(":", -1)[0]);
        return source.xml()
                .spanOf(ValuePath.parse(problem.path()))
                .filter(span -> !isBroken() && span.place().equals(problem.place()))
                .map(span -> new Mark(problem, shownOffset(span.from()), shownOffset(span.to())))
                .orElseGet(() -> new Mark(problem, lines.offsetOf(line, 1), lines.endOf(line)));
    }

    /** Only the stretch that was typed in takes new line ends, so a file that mixes them keeps the rest. */
    private static String withLineEndsOf(XmlDocument document, String typed) {
        String own = document.text();
        String shown = Lines.endedWith("\n", own);
        Lines shownLines = new Lines(shown);
        IntUnaryOperator ownOffset = at -> document.lines().offsetOf(shownLines.lineOf(at), shownLines.columnOf(at));
        Retyping change = Retyping.between(shown, typed);
        int from = ownOffset.applyAsInt(change.from());
        return own.substring(0, from)
                + Lines.endedWith(document.lines().endingAt(from), change.text())
                + own.substring(ownOffset.applyAsInt(change.to()));
    }

    private int shownOffset(int own) {
        return lines.offsetOf(document().lines().lineOf(own), document().lines().columnOf(own));
    }

    private XmlDocument document() {
        return requireNonNull(source.xml().documents().get(file));
    }
}
