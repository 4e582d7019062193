package org.tiltyard.pack.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.RowIds;
import org.tiltyard.pack.model.StartingValues;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;

/** Adding, duplicating, renaming and deleting rows. Each gives one change, which {@link Pack#edited} then checks. */
public final class RowEdits {
    private RowEdits() {}

    /** The wanted id, numbered if it is taken. In a game's file it is the next whole number. */
    public static String freeId(Pack pack, Table<?> table, String wanted) {
        if (table.storage() == Table.Storage.MANA_XML) {
            return Long.toString(1
                    + pack.ids(table).stream()
                            .filter(id -> id.matches("\\d{1,9}"))
                            .mapToLong(Long::parseLong)
                            .max()
                            .orElse(0));
        }
        Set<String> taken = pack.ids(table).stream().map(RowIds::folded).collect(Collectors.toSet());
        return Names.free(wanted, table.equals(StatRow.TABLE) ? "" : "-", id -> taken.contains(RowIds.folded(id)));
    }

    /**
     * A blank row. Where that would be unusable, as a table of dice with no bands is, it starts from the first usable row.
     *
     * @throws BadInput when the id is taken
     */
    public static Variant add(Pack pack, ValuePath row) {
        requireFree(pack, row);
        Table<?> table = Tables.named(row.table());
        JsonNode blank = StartingValues.treeOf(pack.shapeOf(table), pack);
        Stream<JsonNode> others = pack.rowsOf(table.name()).values().stream()
                .map(each -> retitled(each.cursor().value(), row));
        return Variant.of(
                row,
                Stream.concat(Stream.of(blank), others)
                        .filter(tree ->
                                pack.with(Variant.of(row, tree)).bindingOf(row).value() != null)
                        .findFirst()
                        .orElse(blank));
    }

    /** Every row that this one leads to through its references, nearest first. */
    public static List<ValuePath> partsOf(Pack pack, ValuePath row) {
        List<ValuePath> reached = new ArrayList<>(List.of(row));
        Set<ValuePath> seen = new HashSet<>(reached);
        for (int next = 0; next < reached.size(); next++) {
            ValuePath from = reached.get(next);
            for (Binding.Link link : pack.bindingOf(from).links()) {
                if (pack.has(link.target()) && seen.add(link.target())) {
                    reached.add(link.target());
                }
            }
        }
        return List.copyOf(reached.subList(1, reached.size()));
    }

    /** The chosen parts of a row, and those through which it reaches them: a copied projectile needs a copied move. */
    public static List<ValuePath> partsLeadingTo(Pack pack, ValuePath row, Set<ValuePath> chosen) {
        return partsOf(pack, row).stream()
                .filter(part ->
                        chosen.contains(part) || partsOf(pack, part).stream().anyMatch(chosen::contains))
                .toList();
    }

    /**
     * @param ownParts those of {@link #partsOf} that are copied too. The rest are shared with the original
     * @throws BadInput when the id is taken
     */
    public static Variant duplicate(Pack pack, ValuePath row, String id, Set<ValuePath> ownParts) {
        requireFree(pack, row.parent().child(id));
        Map<ValuePath, ValuePath> copies =
                new LinkedHashMap<>(Map.of(row, row.parent().child(id)));
        Pack taken =
                pack.with(Variant.of(row.parent().child(id), pack.cursor(row).value()));
        for (ValuePath part : partsLeadingTo(pack, row, ownParts)) {
            String wanted = part.id().equals(row.id()) ? id : id + "-" + part.id();
            ValuePath copy = part.parent().child(freeId(taken, Tables.named(part.table()), wanted));
            copies.put(part, copy);
            taken = taken.with(Variant.of(copy, pack.cursor(part).value()));
        }
        Map<ValuePath, JsonNode> added = new LinkedHashMap<>();
        copies.forEach((original, copy) -> added.put(copy, retitled(amongCopies(pack, original, copies), copy)));
        return new Variant(added);
    }

    /** @throws BadInput when the id is taken */
    public static Variant rename(Pack pack, ValuePath row, String id) {
        if (id.equals(row.id())) {
            return Variant.NONE;
        }
        ValuePath renamed = row.parent().child(id);
        requireFree(pack, renamed);
        requireOrderNotToMatter(pack, row);
        Map<ValuePath, JsonNode> changes = Mentions.renaming(row, id).rewriteAll(pack);
        changes.put(renamed, changes.getOrDefault(row, pack.cursor(row).value()));
        changes.put(row, NullNode.instance);
        return new Variant(changes);
    }

    /** @param successor the id that takes its place wherever it is used; with none, each use is taken out */
    public static Variant delete(Pack pack, ValuePath row, @Nullable String successor) {
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        for (WrittenRow heir : pack.rowsOf(row.table()).values()) {
            // A row that was based on it keeps the values that it inherited.
            boolean isOrphaned =
                    successor == null || successor.equals(heir.path().id());
            if (isOrphaned
                    && heir.isBased()
                    && heir.tree().get(Inheritance.BASED_ON).asText().equals(row.id())) {
                changes.put(heir.path(), pack.inheritanceOf(heir.path()).detached());
            }
        }
        changes.putAll(Mentions.replacing(row, successor).rewriteAll(pack.with(new Variant(changes))));
        changes.put(row, NullNode.instance);
        return new Variant(changes);
    }

    private static JsonNode amongCopies(Pack pack, ValuePath original, Map<ValuePath, ValuePath> copies) {
        ValueCursor cursor = pack.inheritanceOf(original).ownCursor();
        for (Map.Entry<ValuePath, ValuePath> copy : copies.entrySet()) {
            cursor = cursor.holding(
                    Mentions.renaming(copy.getKey(), copy.getValue().id()).rewrite(pack, cursor));
        }
        return cursor.value();
    }

    /** Two rows of one title could not be told apart in the tree. */
    private static JsonNode retitled(JsonNode tree, ValuePath copy) {
        if (tree.has("title")) {
            return tree.<ObjectNode>deepCopy().put("title", Names.spoken(copy.id()));
        }
        return tree.has("name")
                ? tree.<ObjectNode>deepCopy().put("name", tree.path("name").asText() + " " + copy.id())
                : tree;
    }

    private static void requireFree(Pack pack, ValuePath row) {
        if (pack.has(row)) {
            throw BadInput.of(row.toString(), "There is already a row with this id.");
        }
    }

    /** A renamed row goes to the end of its table. */
    private static void requireOrderNotToMatter(Pack pack, ValuePath row) {
        Table<?> table = Tables.named(row.table());
        List<String> ids = pack.ids(table);
        if (ids.size() > 1
                && ids.indexOf(row.id()) == 0
                && Tables.STYLES.stream().anyMatch(style -> style.usesOnlyFirstRowOf(table))) {
            throw BadInput.of(row.toString(), "Fights use the first row of this table, and a renamed row goes last.");
        }
    }
}
