package org.tiltyard.io.sheets;

import java.nio.file.Path;
import java.util.List;
import org.tiltyard.schema.TypedText;
import org.tiltyard.testing.Packs;

/** Imports into the shipped pack. */
final class Imports {
    private Imports() {}

    static Import of(Path file) {
        return Import.of(List.of(new TableFile(file, null, null)), Packs.SHIPPED);
    }

    /** Each change as {@code PATH=VALUE}. */
    static List<String> changesIn(Path file) {
        return of(file).differences().stream()
                .map(change -> change.path() + "=" + TypedText.show(change.after()))
                .toList();
    }
}
