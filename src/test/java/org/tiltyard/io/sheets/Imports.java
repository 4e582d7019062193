package org.tiltyard.io.sheets;

import java.nio.file.Path;
import java.util.List;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.testing.Packs;

/** Imports into the shipped pack. */
final class Imports {
    private Imports() {}

    static Import of(Path file) {
        return of(file, Packs.SHIPPED);
    }

    static Import of(Path file, Pack pack) {
        return of(List.of(new TableFile(file, null, null)), pack);
    }

    /** Imports into a pack that has never been exported. */
    static Import of(List<TableFile> files, Pack pack) {
        PackSource text = Packs.SHIPPED_FOLDER.source();
        Path nowhere = Path.of(System.getProperty("java.io.tmpdir"), "no-such-pack");
        return Import.of(files, new PackFolder(nowhere, text), text, pack, Import.OnClash.REFUSE);
    }

    /** Each change as {@code PATH=VALUE}. */
    static List<String> changesIn(Path file) {
        return of(file).differences().stream()
                .map(change -> change.path() + "=" + TypedText.show(change.after()))
                .toList();
    }
}
