package org.tiltyard.pack.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.ModifierRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.model.TagCheck;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.formula.Lookup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Renames one of the designer's own words, or removes a tag, throughout a pack. A word is a tag, a stat's choice or key, or a lookup's
 * key. It is renamed as all of them at once, since formulas pair them by their spelling.
 */
public final class WordEdits {
    private static final String TAGS = "tags";
    private static final String KEYS = "keys";
    private static final String CHOICES = "choices";

    /** A text in a formula. The first group is what comes before one that names a row or a path. */
    private static final Pattern QUOTED = Pattern.compile(
            "(\\b(?:lookup|sum|get)\\s*\\(\\s*|\\bstacks\\s*\\(\\s*\\w+\\s*,\\s*|\\bknob\\s*\\[\\s*)?'([^']*)'");

    private final String word;
    private final @Nullable String successor;
    private final List<String> keyedStats;
    private final List<String> choiceStats;

    private WordEdits(Pack pack, String word, @Nullable String successor) {
        this.word = word;
        this.successor = successor;
        keyedStats = successor == null ? List.of() : statsWith(pack, StatRow::keys, word);
        choiceStats = successor == null ? List.of() : statsWith(pack, StatRow::choices, word);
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

    /** The pack's tags, and its stats' choices and keys. Each comes with what it is, such as "a choice of element". */
    public static SortedMap<String, List<String>> usesByWord(Pack pack) {
        SortedMap<String, List<String>> uses = new TreeMap<>();
        BiConsumer<String, String> note = (word, use) ->
                uses.computeIfAbsent(word, first -> new ArrayList<>()).add(use);
        rowsByTag(pack).forEach((tag, rows) -> note.accept(tag, "a tag of " + Numbers.counted(rows.size(), "row")));
        for (String id : pack.ids(StatRow.TABLE)) {
            StatRow stat = pack.row(StatRow.TABLE, id);
            stat.choices().forEach(choice -> note.accept(choice, "a choice of " + id));
            stat.keys().forEach(key -> note.accept(key, "a key of " + id));
        }
        return uses;
    }

    /** @throws BadInput when the name is no single word, or would stand for two numbers in one place */
    public static Variant rename(Pack pack, String word, String name) {
        StatRow.whyNotAWord(name).ifPresent(why -> {
            throw BadInput.of(why);
        });
        return new WordEdits(pack, word, name).rewriteAll(pack);
    }

    /**
     * The renaming that is meant by typing over one of a stat's choices or keys. There is none for any other edit, nor where
     * either word has another use, which the person may want to keep apart.
     */
    public static Optional<Variant> typedOver(Pack pack, ValuePath path, Value typed) {
        if (!isAStats(path, CHOICES) && !isAStats(path, KEYS)) {
            return Optional.empty();
        }
        List<String> before =
                pack.cursor(path).get().elements().stream().map(Value::text).toList();
        List<String> after = typed.elements().stream().map(Value::text).toList();
        if (before.size() != after.size()) {
            return Optional.empty();
        }
        int[] changed = IntStream.range(0, before.size())
                .filter(place -> !before.get(place).equals(after.get(place)))
                .toArray();
        if (changed.length != 1) {
            return Optional.empty();
        }
        String word = before.get(changed[0]);
        String name = after.get(changed[0]);
        Map<String, List<String>> uses = usesByWord(pack);
        return uses.getOrDefault(word, List.of()).size() == 1 && !uses.containsKey(name)
                ? Optional.of(rename(pack, word, name))
                : Optional.empty();
    }

    /** Takes a tag off every row. Formulas and changes that ask for it stay as they are. */
    public static Variant removeTag(Pack pack, String tag) {
        return new WordEdits(pack, tag, null).rewriteAll(pack);
    }

    private static List<String> statsWith(Pack pack, Function<StatRow, List<String>> words, String word) {
        return pack.ids(StatRow.TABLE).stream()
                .filter(id -> words.apply(pack.row(StatRow.TABLE, id)).contains(word))
                .toList();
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
                    .forEach((path, value) -> changes.put(renamed(path), throughout(path, value)));
            return new Variant(changes).toJson();
        }
        if (cursor.isDefault()) {
            return cursor.value();
        }
        if (cursor.shape().equals(new Shape.Text(Shape.Text.Kind.FORMULA))) {
            return inFormula(cursor.value());
        }
        ValueCursor rewritten = cursor;
        for (ValueCursor child : cursor.children()) {
            JsonNode value = rewrite(child);
            if (!value.equals(child.value())) {
                rewritten = cursor.holding(rewritten.with(List.of(child.path().last()), value));
            }
        }
        return at(cursor.path(), rewritten.value());
    }

    /** As {@link #at}, for a change, which may hold a whole row or group. */
    private JsonNode throughout(ValuePath path, JsonNode value) {
        if (!value.isObject()) {
            return at(path, value);
        }
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        value.properties()
                .forEach(field -> fields.set(field.getKey(), throughout(path.child(field.getKey()), field.getValue())));
        return at(path, fields);
    }

    /** The new form of a value that is known by its path alone. */
    private JsonNode at(ValuePath path, JsonNode value) {
        if (value.isArray() && listsWords(path)) {
            return Value.list(value.valueStream()
                            .map(each -> each.asText().equals(word) ? successor : each.asText())
                            .filter(Objects::nonNull)
                            .distinct()
                            .map(Value::of)
                            .toList())
                    .tree();
        }
        if (successor == null) {
            return value;
        }
        if (value.has(word) && isKeyed(path)) {
            return withKeyRenamed(path, value, successor);
        }
        if (FormulaText.isFormula(value) || (value.isTextual() && isAStep(path))) {
            return inFormula(value);
        }
        return value.isTextual() ? TextNode.valueOf(inText(path, value.asText(), successor)) : value;
    }

    private boolean listsWords(ValuePath path) {
        return path.last().equals(TAGS)
                || (successor != null
                        && (path.last().equals(TagCheck.IMMUNE_TO) || isAStats(path, CHOICES) || isAStats(path, KEYS)));
    }

    private JsonNode withKeyRenamed(ValuePath path, JsonNode keyed, String name) {
        if (keyed.has(name) && !name.equals(word)) {
            throw BadInput.of(path.toString(), "This has numbers under both \"" + word + "\" and \"" + name + "\".");
        }
        ObjectNode renamed = JsonNodeFactory.instance.objectNode();
        keyed.properties()
                .forEach(entry -> renamed.set(entry.getKey().equals(word) ? name : entry.getKey(), entry.getValue()));
        return renamed;
    }

    /** A row makes a choice, a cleanse names a tag, and a modifier may name a stat's key. */
    private String inText(ValuePath path, String text, String name) {
        boolean isChosen =
                isValueOfOneOf(choiceStats, path) || (isAStats(path, "default") && choiceStats.contains(path.id()));
        if (isChosen
                ? Names.kebab(text).equals(Names.kebab(word))
                : path.last().equals(TagCheck.TAG) && text.equals(word)) {
            return name;
        }
        boolean isKey = path.table().equals(EffectRow.TABLE.name())
                && path.last().equals(ModifierRow.STAT)
                && keyedStats.stream().anyMatch(stat -> text.equals(stat + "." + word));
        return isKey ? text.substring(0, text.length() - word.length()) + name : text;
    }

    /** Every text in quotes is a word, but for those that name a row or a path. */
    private JsonNode inFormula(JsonNode formula) {
        if (successor == null || !formula.isTextual()) {
            return formula;
        }
        String name = Matcher.quoteReplacement(successor);
        String text = QUOTED.matcher(formula.asText())
                .replaceAll(
                        quoted -> quoted.group(1) == null && quoted.group(2).equals(word) ? "'" + name + "'" : "$0");
        for (String stat : keyedStats) {
            text = text.replaceAll(
                    "(?U)(?<!\\w)" + stat + "\\." + Pattern.quote(word) + "(?!\\w)",
                    successor.contains("-") ? stat + "['" + name + "']" : stat + "." + name);
        }
        return TextNode.valueOf(text);
    }

    private ValuePath renamed(ValuePath path) {
        if (successor == null || path.isTable()) {
            return path;
        }
        if (path.isRow()) {
            return path.id().equals("@" + word) ? path.inRow("@" + successor) : path;
        }
        return renamed(path.parent())
                .child(path.last().equals(word) && isKeyed(path.parent()) ? successor : path.last());
    }

    /** A lookup's key that is a number is a point on a curve, and no word. */
    private boolean isKeyed(ValuePath path) {
        return isValueOfOneOf(keyedStats, path)
                || (path.table().equals(LookupRow.TABLE.name())
                        && !path.isTable()
                        && !path.isRow()
                        && !Lookup.isNumber(word));
    }

    private static boolean isValueOfOneOf(List<String> stats, ValuePath path) {
        return !path.isTable() && stats.stream().anyMatch(id -> path.fields().equals(List.of(TableShape.STATS, id)));
    }

    private static boolean isAStats(ValuePath path, String field) {
        return path.table().equals(StatRow.TABLE.name())
                && !path.isTable()
                && path.fields().equals(List.of(field));
    }

    private static boolean isAStep(ValuePath path) {
        return path.table().equals(DamageRuleRow.TABLE.name())
                && path.parent().last().equals(DamageRuleRow.STEPS);
    }
}
