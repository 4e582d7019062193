package org.tiltyard.pack.notes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;

/** What differs between two packs, as Markdown with a section for each table. */
public final class PatchNotes {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&~|$]|^[#+-]");
    private static final Pattern LIST_NUMBER = Pattern.compile("^(\\d+)([.)])");

    private PatchNotes() {}

    public static String markdown(Pack before, Pack after) {
        Map<String, List<PatchNote>> byTable = PatchNote.between(before, after).stream()
                .collect(Collectors.groupingBy(note -> note.path().table(), LinkedHashMap::new, Collectors.toList()));
        StringBuilder page = new StringBuilder("# Patch notes\n");
        byTable.forEach((table, notes) -> {
            page.append("\n## ").append(Tables.named(table).title()).append("\n\n");
            notes.forEach(
                    note -> page.append("- ").append(asText(note.sentence())).append('\n'));
        });
        return byTable.isEmpty() ? page + "\nNothing changed.\n" : page.toString();
    }

    /** A designer's titles may hold anything, and must not become links, tags or headings. */
    private static String asText(String sentence) {
        String escaped = MARKUP.matcher(sentence.strip().replaceAll("\\R", " ")).replaceAll("\\\\$0");
        return LIST_NUMBER.matcher(escaped).replaceFirst("$1\\\\$2");
    }
}
