package org.tiltyard.io.sources;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.store.Transaction;
import org.tiltyard.schema.problem.BadInput;

/**
 * The files that sources may name. Each is read from disk once, so that all of a read or a save sees the same bytes, and a
 * save's new texts can be read back before they are written.
 */
public final class GameFiles {
    private static final Pattern SAME_FOLDER = Pattern.compile("(?<=^|/)\\./");

    private final FileSet files;
    private final Predicate<String> isOfThePack;
    private final Map<String, byte[]> read = new ConcurrentHashMap<>();
    private final Map<String, byte[]> written = new TreeMap<>();

    /** @param isOfThePack whether the pack reads a name inside its folder as a file of its own */
    public GameFiles(FileSet files, Predicate<String> isOfThePack) {
        this.files = files;
        this.isOfThePack = isOfThePack;
    }

    /**
     * The data files that a path or a glob names.
     *
     * @throws BadInput when there are none
     */
    public List<String> named(String pattern) {
        List<FileSet.Match> found = files.matching(pattern);
        List<FileSet.Match> data = found.stream()
                .filter(file -> DataFormats.isData(file.name()) && DataFormats.isData(file.realFileName()))
                .toList();
        List<String> foreign = data.stream()
                .filter(file -> file.realName().filter(isOfThePack).isEmpty())
                .map(FileSet.Match::name)
                .toList();
        if (found.isEmpty()) {
            throw BadInput.of("There is no file \"" + pattern + "\". A source's path counts from the pack's folder.");
        }
        if (data.isEmpty()) {
            throw DataFormats.notData(found.get(0).name());
        }
        if (foreign.isEmpty()) {
            throw BadInput.of(
                            "The pack reads this file as one of its own, so it cannot also be linked. Move it, or the pack, to another folder.")
                    .at(data.get(0).name());
        }
        // Two spellings of one path must come to one text in a save.
        return foreign.stream()
                .map(name -> SAME_FOLDER.matcher(name).replaceAll(""))
                .toList();
    }

    /**
     * Several threads may open files at once.
     *
     * @throws BadInput when it cannot be read or parsed
     */
    public DataFile open(String name, @Nullable String encoding) {
        byte[] bytes = read.computeIfAbsent(
                name,
                unread -> files.read(name)
                        .orElseThrow(() -> BadInput.of("The file has gone.").at(name)));
        return DataFormats.open(name, written.getOrDefault(name, bytes), encoding);
    }

    void write(String name, byte[] bytes) {
        written.put(name, bytes);
    }

    /** Adds the files that were written to a save. */
    void addTo(Transaction transaction, Path folder) {
        written.forEach((name, bytes) ->
                transaction.replaceInGame(folder.resolve(name), requireNonNull(read.get(name)), bytes));
    }
}
