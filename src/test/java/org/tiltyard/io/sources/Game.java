package org.tiltyard.io.sources;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.pack.edit.Assignments;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.styles.troop.rows.TroopRow;

/** A pack in one folder, and a game's files in the folder beside it. JSON is written with ` for its quotes. */
public final class Game {
    private final Path root;

    public Game(Path root) {
        this.root = root;
        own("pack.json", "{`format`: 1}");
    }

    public Path folder() {
        return root.resolve("pack");
    }

    public Path path(String name) {
        return root.resolve("game").resolve(name);
    }

    public Game file(String name, String text) {
        return file(name, text.replace('`', '"').getBytes(UTF_8));
    }

    public Game file(String name, byte[] bytes) {
        write(path(name), bytes);
        return this;
    }

    public Game own(String name, String json) {
        write(folder().resolve(name), json.replace('`', '"').getBytes(UTF_8));
        return this;
    }

    /** @param rest the source's other members */
    public Game linking(String file, String rest) {
        return own("sources.json", "{`units`: {`file`: `../game/" + file + "`, `table`: `troops`,\n" + rest + "}}");
    }

    public PackFolder open() {
        return PackFolder.open(folder());
    }

    public String value(String path) {
        return open().pack()
                .workedCursor(ValuePath.parse("troops." + path), 1)
                .get()
                .text();
    }

    public List<String> ids() {
        return open().pack().ids(TroopRow.TABLE);
    }

    public List<String> warnings() {
        return open().source().warnings().stream().map(Problem::toString).toList();
    }

    /** @param assignments each without its table, such as {@code knight.health=90} */
    public void save(String... assignments) {
        save(open(), assignments);
    }

    public static void save(PackFolder stored, String... assignments) {
        stored.save(stored.source().with(edited(stored.pack(), assignments)));
    }

    public static Pack edited(Pack pack, String... assignments) {
        return pack.with(Assignments.read(
                Stream.of(assignments).map(each -> "troops." + each).toList(), pack));
    }

    public byte[] bytes(String name) {
        return Disk.read(path(name));
    }

    public String text(String name) {
        return new String(bytes(name), UTF_8).replace('"', '`');
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
