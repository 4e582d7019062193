package org.tiltyard.io.packs;

import java.nio.file.Path;
import java.util.Locale;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.json.JsonDocument;
import org.tiltyard.io.packs.text.JsonTables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;

/** A scenario or a variant in a file outside the pack. It joins the pack in memory, under an id made of its name. */
public final class LooseRow {
    private final ValuePath path;
    private final JsonDocument document;

    private LooseRow(ValuePath path, JsonDocument document) {
        this.path = path;
        this.document = document;
    }

    /** @throws BadInput when the file cannot be read as JSON */
    public static LooseRow read(Table<?> table, Path file) {
        String words = JsonTables.idOf(String.valueOf(file.getFileName()))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip();
        return new LooseRow(
                table.path(words.isEmpty() ? "file" : Names.kebab(words)),
                JsonDocument.parse(file.toString(), Disk.read(file)));
    }

    public ValuePath path() {
        return path;
    }

    /** The change that adds it to a pack. */
    public Variant addition() {
        return Variant.of(path, document.tree());
    }

    /** Gives a problem in this row its line. */
    public Problem locate(Problem problem) {
        ValuePath about = ValuePath.parse(problem.path());
        return path.covers(about) ? problem.at(document.placeOf(about.fields())) : problem;
    }
}
