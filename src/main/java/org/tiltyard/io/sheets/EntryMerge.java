package org.tiltyard.io.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.mana.Entry;
import org.tiltyard.io.mana.OtherParts;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.xml.Splice;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;

/**
 * Brings in what imported XML holds beyond its rows. A new entry is copied as it is written. In an entry that the pack has,
 * the game's own parts are merged as values are.
 */
final class EntryMerge {
    private final boolean filesWin;
    private final Map<String, Splice> splices = new LinkedHashMap<>();
    private final List<Difference> taken = new ArrayList<>();
    private final List<Difference> kept = new ArrayList<>();
    private final List<Difference> clashes = new ArrayList<>();
    private Optional<PackSource> text = Optional.empty();

    private EntryMerge(boolean filesWin) {
        this.filesWin = filesWin;
    }

    /** @param edited the pack with the imported values in it */
    static EntryMerge of(List<Reading> readings, PackSource source, Pack pack, Pack edited, boolean filesWin) {
        EntryMerge merge = new EntryMerge(filesWin);
        if (readings.stream().anyMatch(reading -> !reading.intake().entries().isEmpty())) {
            merge.into(source.with(edited), readings, pack);
        }
        return merge;
    }

    /** The pack's text after the whole import, if that takes more than its values. */
    Optional<PackSource> text() {
        return text;
    }

    List<Difference> taken() {
        return taken;
    }

    List<Difference> kept() {
        return kept;
    }

    List<Difference> clashes() {
        return clashes;
    }

    private void into(PackSource withValues, List<Reading> readings, Pack pack) {
        Map<ValuePath, Entry> own = withValues.xml().entries();
        for (Reading reading : readings) {
            reading.intake().entries().forEach((row, given) -> {
                Entry entry = own.get(row);
                if (entry != null && pack.has(row)) {
                    mergeParts(row, entry, given, reading.exportedPartsOf(row));
                } else if (entry != null) {
                    Splice splice = spliceOf(entry);
                    splice.replace(entry.tag(), splice.markupOf(given.document(), given.tag(), entry.tag()));
                }
            });
        }
        splices.forEach((name, splice) ->
                text = Optional.of(text.orElse(withValues).withXml(name, splice.bytes(), FileSet.of(Map.of()))));
    }

    /** With no export to compare with, a part that the file leaves out stays. */
    private void mergeParts(ValuePath row, Entry entry, Entry given, Optional<JsonNode> exported) {
        OtherParts ours = new OtherParts(entry);
        OtherParts theirs = new OtherParts(given);
        JsonNode inPack = ours.texts();
        JsonNode inFile = theirs.texts();
        Set<String> names = new LinkedHashSet<>();
        inFile.fieldNames().forEachRemaining(names::add);
        exported.ifPresent(known -> inPack.fieldNames().forEachRemaining(names::add));
        for (String name : names) {
            Difference change = new Difference(row.child(name), partOf(inPack, name), partOf(inFile, name));
            if (!ours.canHold(name) || change.before().equals(change.after())) {
                continue;
            }
            JsonNode base = partOf(exported.orElse(inPack), name);
            if (base.equals(change.after())) {
                kept.add(new Difference(change.path(), base, change.before()));
                continue;
            }
            boolean clash = !base.equals(change.before());
            if (clash) {
                clashes.add(change);
            }
            if (!clash || filesWin) {
                taken.add(change);
                ours.take(name, theirs, spliceOf(entry));
            }
        }
    }

    private Splice spliceOf(Entry entry) {
        return splices.computeIfAbsent(entry.document().name(), name -> new Splice(entry.document()));
    }

    private static JsonNode partOf(JsonNode parts, String name) {
        return parts.has(name) ? parts.get(name) : NullNode.instance;
    }
}
