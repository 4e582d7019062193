package org.tiltyard.io.history;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells whether a pack is a checkout, whose values may have changed many times before this copy of it was made. */
final class VersionControl {
    /** What Git, Subversion, Mercurial, Plastic and Perforce keep at the top of a checkout. */
    private static final List<String> MARKS = List.of(".git", ".svn", ".hg", ".plastic", ".p4config", ".p4ignore");

    private VersionControl() {}

    static boolean holds(Path folder) {
        return Stream.iterate(folder.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .flatMap(above -> MARKS.stream().map(above::resolve))
                .anyMatch(Files::exists);
    }
}
