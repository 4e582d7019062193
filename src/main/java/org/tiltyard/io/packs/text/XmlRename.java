package org.tiltyard.io.packs.text;

import java.util.Map;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.mana.Span;
import org.tiltyard.io.xml.Splice;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;

/** Gives an entry of a game's XML file another id, and keeps the tags in it that Tiltyard does not read. */
public final class XmlRename {
    private XmlRename() {}

    /**
     * @param row a row that stands in the source's XML
     * @param renamed the source's pack, with the row under its new id and every mention of it changed
     */
    public static PackSource of(PackSource source, ValuePath row, String newId, Pack renamed) {
        Span span = source.xml().spanOf(row).orElseThrow();
        Tag entry = span.document()
                .root()
                .walk()
                .filter(tag -> tag.start() == span.from())
                .findFirst()
                .orElseThrow();
        // The copy goes in first, and the original then goes with its row, so that no reference dangles in between.
        Splice splice = new Splice(span.document());
        splice.addAfter(entry, splice.copyOf(entry, copy -> copy.set(entry, "id", newId)));
        return source.withXml(span.document().name(), splice.bytes(), FileSet.of(Map.of()))
                .with(renamed);
    }
}
