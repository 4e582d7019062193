package org.tiltyard.io.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Tells one content of a file from another: its SHA-256, or a word that says why it has none. */
record Fingerprint(String text) {
    static final Fingerprint ABSENT = new Fingerprint("absent");
    private static final Fingerprint NOT_A_FILE = new Fingerprint("other");

    static Fingerprint of(byte @Nullable [] bytes) {
        return bytes == null ? ABSENT : new Fingerprint(DigestUtils.sha256Hex(bytes));
    }

    static Fingerprint ofFile(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? NOT_A_FILE : ABSENT;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new Fingerprint(DigestUtils.sha256Hex(in));
        }
    }

    boolean isAbsent() {
        return equals(ABSENT);
    }
}
