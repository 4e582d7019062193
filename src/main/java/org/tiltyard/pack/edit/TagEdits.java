package org.tiltyard.pack.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.ModifierRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.model.TagCheck;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Renames or removes a tag throughout a pack: on rows, in formulas, and in the paths of changes to many rows. A stat's key of
 * the same name is renamed with it, since {@code sum} pairs keys with tags by their names.
 */
public final class TagEdits {
    private static final String TAGS = "tags";
    private static final String KEYS = "keys";

    private final String tag;
    private final @Nullable String successor;
    private final List<String> keyedStats;

    private TagEdits(Pack pack, String tag, @Nullable String successor) {
        this.tag = tag;
        this.successor = successor;
        keyedStats = pack.ids(StatRow.TABLE).stream()
                .filter(id ->
                        successor != null && pack.row(StatRow.TABLE, id).keys().contains(tag))
                .toList();
    }

    /** Each tag that a row has, with the rows that have it. */
    public static SortedMap<String, List<ValuePath>> rowsByTag(Pack pack) {
        SortedMap<String, List<ValuePath>> rows = new TreeMap<>();
        Tables.ALL.stream()
                .filter(table -> pack.shapeOf(table)
                        .as(Shape.Group.class)
                        .flatMap(row -> row.slot(TAGS))
                        .isPresent())
                .flatMap(table -> pack.ids(table).stream().map(table::path))
                .forEach(row -> pack.cursor(row.child(TAGS))
                        .get()
                        .elements()
                        .forEach(tag -> rows.computeIfAbsent(tag.text(), first -> new ArrayList<>())
                                .add(row)));
        return rows;
    }

    /** @throws BadInput when the name is no single word */
    public static Variant rename(Pack pack, String tag, String name) {
        if (!name.matches("[\\p{L}\\p{M}\\p{N}_-]+")) {
            throw BadInput.of("Expected one word of letters, digits, - and _, but found \"" + name + "\".");
        }
        return new TagEdits(pack, tag, name).rewriteAll(pack);
    }

    /** Takes it off every row. Formulas and changes that ask for it stay as they are. */
    public static Variant remove(Pack pack, String tag) {
        return new TagEdits(pack, tag, null).rewriteAll(pack);
    }

    private Variant rewriteAll(Pack pack) {
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        for (Table<?> table : Tables.ALL) {
            for (WrittenRow row : pack.rowsOf(table.name()).values()) {
                JsonNode tree = rewrite(pack.inheritanceOf(row.path()).ownCursor());
                if (!tree.equals(row.tree())) {
                    changes.put(row.path(), tree);
                }
            }
        }
        return new Variant(changes);
    }

    private JsonNode rewrite(ValueCursor cursor) {
        if (cursor.shape().is(Shape.Changes.class)) {
            Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
            Variant.from(cursor.value())
                    .changes()
                    .forEach((path, value) -> changes.put(renamed(path), at(path, value)));
            return new Variant(changes).toJson();
        }
        if (cursor.value().equals(cursor.slot().initial())) {
            return cursor.value();
        }
        if (cursor.isFormula() || cursor.shape().equals(new Shape.Text(Shape.Text.Kind.FORMULA))) {
            return inFormula(cursor.value());
        }
        if (successor != null && cursor.value().isTextual()) {
            return inWord(cursor, successor);
        }
        ValueCursor rewritten = cursor;
        for (ValueCursor child : cursor.children()) {
            JsonNode value = rewrite(child);
            if (!value.equals(child.value())) {
                rewritten = cursor.holding(rewritten.with(List.of(child.path().last()), value));
            }
        }
        return rewritten.value().isContainerNode() ? at(cursor.path(), rewritten.value()) : rewritten.value();
    }

    /** The new form of a value that is known by its path alone. */
    private JsonNode at(ValuePath path, JsonNode value) {
        boolean listsKeys = keyedStats.stream()
                .anyMatch(id -> path.equals(StatRow.TABLE.path(id).child(KEYS)));
        if (value.isArray()
                && (listsKeys
                        || path.last().equals(TAGS)
                        || (successor != null && path.last().equals(TagCheck.IMMUNE_TO)))) {
            return Value.list(value.valueStream()
                            .map(word -> word.asText().equals(tag) ? successor : word.asText())
                            .filter(Objects::nonNull)
                            .distinct()
                            .map(Value::of)
                            .toList())
                    .tree();
        }
        if (successor != null && value.has(tag) && isKeyedStat(path)) {
            return Value.of(value)
                    .with(tag, Value.NOTHING)
                    .with(successor, Value.of(value.get(tag)))
                    .tree();
        }
        return FormulaText.isFormula(value) ? inFormula(value) : value;
    }

    /** A cleanse names a tag, and a modifier may name a stat's key. */
    private JsonNode inWord(ValueCursor cursor, String name) {
        String word = cursor.value().asText();
        if (cursor.path().last().equals(TagCheck.TAG) && word.equals(tag)) {
            return TextNode.valueOf(name);
        }
        boolean isKey = cursor.path().table().equals(EffectRow.TABLE.name())
                && cursor.path().last().equals(ModifierRow.STAT)
                && keyedStats.stream().anyMatch(stat -> word.equals(stat + "." + tag));
        return isKey ? TextNode.valueOf(word.substring(0, word.length() - tag.length()) + name) : cursor.value();
    }

    private JsonNode inFormula(JsonNode formula) {
        if (successor == null) {
            return formula;
        }
        String old = Pattern.quote(tag);
        String name = Matcher.quoteReplacement(successor);
        String text =
                formula.asText().replaceAll("(\\btagged\\s*\\(\\s*\\w+\\s*,\\s*')" + old + "'", "$1" + name + "'");
        for (String stat : keyedStats) {
            text = text.replaceAll(
                    "(?U)(?<!\\w)" + stat + "(\\." + old + "(?!\\w)|\\s*\\[\\s*'" + old + "'\\s*])",
                    successor.contains("-") ? stat + "['" + name + "']" : stat + "." + name);
        }
        return TextNode.valueOf(text);
    }

    private ValuePath renamed(ValuePath path) {
        if (successor == null || path.isTable()) {
            return path;
        }
        ValuePath inRows = path.id().equals("@" + tag) ? path.inRow("@" + successor) : path;
        return path.last().equals(tag) && isKeyedStat(path.parent())
                ? inRows.parent().child(successor)
                : inRows;
    }

    private boolean isKeyedStat(ValuePath path) {
        return !path.isTable()
                && keyedStats.stream().anyMatch(id -> path.fields().equals(List.of(TableShape.STATS, id)));
    }
}
