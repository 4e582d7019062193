package org.tiltyard.io.packs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;

/**
 * A game to start a new pack from. Each folder under {@code templates} in the resources is one: a pack, with an
 * {@code about.txt} of one sentence. The shipped pack is one too.
 */
public record Template(String name, String about, PackSource source) {
    /** The copy of the shipped pack. */
    public static final String SAMPLES = "samples";

    /** The smallest, which is offered first. */
    private static final String DUEL = "duel";

    /** It is no game, so it is offered after those that are. */
    private static final String EMPTY = "empty";

    private static final String ABOUT = "about.txt";

    public static List<Template> all() {
        List<Template> all =
                new ArrayList<>(Bundled.read("/templates/" + DUEL, duel -> readAll(requireNonNull(duel.getParent()))));
        all.add(new Template(
                SAMPLES,
                "A copy of all the sample fights, in four styles.",
                PackFolder.shipped().source()));
        return all;
    }

    /** @throws BadInput when there is none of this name */
    public static Template named(String name) {
        List<Template> all = all();
        return all.stream()
                .filter(template -> template.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> BadInput.of("There is no template \"" + name + "\". "
                        + Names.hint(name, all.stream().map(Template::name).toList())));
    }

    /** @throws BadInput when that would overwrite anything, or mix two packs */
    public PackFolder createIn(Path folder) {
        return PackFolder.create(folder, source);
    }

    private static List<Template> readAll(Path templates) {
        try (Stream<Path> folders = Files.list(templates)) {
            return folders.map(Template::read)
                    .sorted(Comparator.comparing((Template each) -> !each.name().equals(DUEL))
                            .thenComparing(each -> each.name().equals(EMPTY))
                            .thenComparing(Template::name))
                    .toList();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private static Template read(Path folder) {
        FileSet files = FileSet.in(folder);
        String about = new String(files.read(ABOUT).orElseThrow(), UTF_8).strip();
        return new Template(String.valueOf(folder.getFileName()), about, PackSource.read(files));
    }
}
