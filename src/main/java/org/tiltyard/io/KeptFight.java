package org.tiltyard.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/** The fight that was being played by hand on one pack, kept from one window to the next. */
public record KeptFight(Path file) {
    /** Each pack's folder has its own, so that opening one pack never brings up another's fight. */
    public static KeptFight of(Path stateFolder, PackFolder pack) {
        Path folder = pack.folder();
        String key = folder == null
                ? "shipped"
                : UUID.nameUUIDFromBytes(
                                folder.toAbsolutePath().normalize().toString().getBytes(UTF_8))
                        .toString();
        return new KeptFight(stateFolder.resolve("fight-" + key + ReplayFile.SUFFIX));
    }

    /** @throws BadInput when it is damaged; the file is left as it is */
    public Optional<Recording> read() {
        return Files.exists(file) ? Optional.of(ReplayFile.read(file)) : Optional.empty();
    }

    public void write(Recording recording) {
        ReplayFile.write(file, recording);
    }

    public void forget() {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw Disk.refusal("delete", file, failure);
        }
    }

    /** Moves a damaged file out of the way of a new fight, under a name that overwrites nothing. */
    public void setAside() {
        Path aside = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling("damaged-" + number + "-" + file.getFileName()))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        try {
            if (Files.exists(file)) {
                Files.move(file, aside);
            }
        } catch (IOException failure) {
            throw Disk.refusal("set aside", file, failure);
        }
    }
}
