package org.tiltyard.io.packs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.tiltyard.io.packs.text.PackSource;

/** Reads the packs that are built into the program, from its jar or from a folder of classes. */
final class Bundled {
    private Bundled() {}

    /**
     * The folder can be read only during the call. A jar can be open as a file system only once at a time.
     *
     * @param folder such as {@code /shipped-pack}; it must hold a {@code pack.json}
     */
    static synchronized <T> T read(String folder, Function<Path, T> reader) {
        try {
            URI about = requireNonNull(Bundled.class.getResource(folder + "/" + PackSource.ABOUT))
                    .toURI();
            if (!about.getScheme().equals("jar")) {
                return reader.apply(requireNonNull(Path.of(about).getParent()));
            }
            try (FileSystem jar = FileSystems.newFileSystem(about, Map.of())) {
                return reader.apply(jar.getPath(folder));
            }
        } catch (IOException | URISyntaxException damaged) {
            throw new IllegalStateException("The program's own " + folder + " cannot be read", damaged);
        }
    }
}
