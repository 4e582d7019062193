package org.tiltyard.io.packs.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.text.LineMerge;
import org.tiltyard.schema.problem.BadInput;

/**
 * A pack's newer text, with what was typed into its older XML files merged in. This keeps comments, layout and tags that
 * Tiltyard does not read. The values are merged apart from the text, by {@link org.tiltyard.pack.edit.Merge}.
 *
 * @param clashes the files in which the two outcomes differ, because both sides changed the same lines
 */
public record SourceMerge(PackSource keepingMine, PackSource takingTheirs, List<String> clashes) {
    /** @param folder where to find a file that the typed text newly includes */
    public static SourceMerge of(PackSource base, PackSource mine, PackSource theirs, FileSet folder) {
        PackSource keepingMine = theirs;
        PackSource takingTheirs = theirs;
        List<String> clashes = new ArrayList<>();
        for (String name : mine.xmlChangedFrom(base)) {
            if (!theirs.xml().documents().containsKey(name)) {
                continue;
            }
            byte[] typed = bytesOf(mine, name);
            LineMerge lines = new LineMerge(bytesOf(base, name), typed, bytesOf(theirs, name));
            takingTheirs =
                    ifSound(takingTheirs, name, lines.takingTheirs(), folder).orElse(takingTheirs);
            // Typing that changed only values loses nothing when the other side's lines are taken.
            boolean onlyValues = Arrays.equals(typed, base.filesFor(mine.pack()).get(name));
            byte[] wanted = onlyValues ? bytesOf(takingTheirs, name) : lines.keepingMine();
            Optional<PackSource> whole = ifSound(keepingMine, name, wanted, folder);
            keepingMine = whole.isPresent()
                    ? whole.get()
                    : ifSound(keepingMine, name, typed, folder).orElse(keepingMine);
            if (!Arrays.equals(bytesOf(keepingMine, name), bytesOf(takingTheirs, name))) {
                clashes.add(name);
            }
        }
        return new SourceMerge(keepingMine, takingTheirs, clashes);
    }

    private static Optional<PackSource> ifSound(PackSource text, String name, byte[] bytes, FileSet folder) {
        try {
            return Optional.of(text.withXml(name, bytes, folder));
        } catch (BadInput broken) {
            return Optional.empty();
        }
    }

    private static byte[] bytesOf(PackSource source, String name) {
        return requireNonNull(source.xml().documents().get(name)).bytes();
    }
}
