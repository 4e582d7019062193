package org.tiltyard.pack.edit;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Style;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.ModifierRow;
import org.tiltyard.pack.model.ManyRows;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.model.TagCheck;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Finds every place that names a row, and rewrites them. Besides references, ids stand in a placement's {@code banned},
 * in a script's presses, in formulas, modifiers and immunities, among a row's stats, and in the paths and values of variants and of a scenario's {@code set}.
 */
public final class Mentions {
    private static final int STEPS_TO_A_PLACEMENT = 4;
    private static final int STEPS_TO_A_WAVES_PLACEMENT = 6;

    /** Where an id may be spelt in another way, or stand in a path. */
    private static final List<Table<?>> FREELY_SPELT = List.of(Scenario.TABLE, Tables.VARIANTS, EffectRow.TABLE);

    /** Stands in for the new id where the only question is whether a text names the row. */
    private static final String ANOTHER_ID = "_other_";

    private final ValuePath row;
    private final @Nullable String successor;
    private final boolean takesOverChanges;
    private final List<ValuePath> found = new ArrayList<>();

    private Mentions(ValuePath row, @Nullable String successor, boolean takesOverChanges) {
        this.row = row;
        this.successor = successor;
        this.takesOverChanges = takesOverChanges;
    }

    /** The places in other rows that name this one. */
    public static List<ValuePath> of(Pack pack, ValuePath row) {
        Mentions mentions = new Mentions(row, row.id(), true);
        mentions.rewriteAll(pack);
        return mentions.found.stream().filter(place -> !row.covers(place)).toList();
    }

    /** The rows that a placement's bans may name. Not all of them need exist. */
    public static Stream<ValuePath> bannedBy(Placement placement) {
        ValuePath unit = ValuePath.parse(placement.unit());
        return styleOf(unit).stream()
                .flatMap(style -> style.bannableTables().stream())
                .flatMap(table -> placement.banned().stream().map(table::path));
    }

    /** For a row that goes on under another id, so that changes to it go on too. */
    static Mentions renaming(ValuePath row, String id) {
        return new Mentions(row, id, true);
    }

    /** For a row that goes. With no successor each mention is taken out, along with whatever cannot do without it. */
    static Mentions replacing(ValuePath row, @Nullable String successor) {
        return new Mentions(row, successor, false);
    }

    /** The new trees of the rows that mention it. */
    Map<ValuePath, JsonNode> rewriteAll(Pack pack) {
        Map<ValuePath, JsonNode> rewritten = new LinkedHashMap<>();
        for (Table<?> table : Tables.ALL) {
            for (WrittenRow each : pack.rowsOf(table.name()).values()) {
                if (!mayMention(each, pack)) {
                    continue;
                }
                int before = found.size();
                JsonNode tree = rewrite(pack, pack.inheritanceOf(each.path()).ownCursor());
                if (found.size() > before) {
                    rewritten.put(each.cursor().path(), tree);
                }
            }
        }
        return rewritten;
    }

    /** Looking at every field of a row is slow, and most rows neither link to this one nor have its id in any text. */
    private boolean mayMention(WrittenRow other, Pack pack) {
        return FREELY_SPELT.contains(other.table())
                || hasTheId(other.tree())
                || pack.bindingOf(other.path()).links().stream()
                        .anyMatch(link -> link.target().equals(row));
    }

    private boolean hasTheId(JsonNode tree) {
        for (Map.Entry<String, JsonNode> field : tree.properties()) {
            if (field.getKey().equals(row.id())) {
                return true;
            }
        }
        for (JsonNode inner : tree) {
            if (hasTheId(inner)) {
                return true;
            }
        }
        return tree.isTextual() && Strings.CI.contains(tree.textValue(), row.id());
    }

    /** The spot's new value; JSON's null when it is to go. */
    JsonNode rewrite(Pack pack, ValueCursor cursor) {
        if (cursor.shape().is(Shape.Changes.class)) {
            return inChanges(pack, cursor);
        }
        if (cursor.value().isContainerNode()) {
            return amongStats(cursor, inChildren(pack, cursor));
        }
        if (cursor.isFormula() || cursor.shape().equals(new Shape.Text(Shape.Text.Kind.FORMULA))) {
            return inFormula(cursor);
        }
        if (isAModifiersStat(cursor)) {
            return inModifier(cursor);
        }
        if (!namesTheRow(pack, cursor)) {
            return cursor.value();
        }
        found.add(cursor.path());
        if (successor == null) {
            return NullNode.instance;
        }
        boolean withTable = cursor.shape()
                .as(Shape.Reference.class)
                .filter(Shape.Reference::toUnit)
                .isPresent();
        return TextNode.valueOf(withTable ? row.parent().child(successor).toString() : successor);
    }

    private JsonNode inChildren(Pack pack, ValueCursor parent) {
        ValueCursor rewritten = parent;
        int removed = 0;
        List<ValueCursor> children = parent.children();
        for (int index = 0; index < children.size(); index++) {
            ValueCursor child = children.get(index);
            int before = found.size();
            JsonNode value = rewrite(pack, child);
            if (found.size() == before) {
                continue;
            }
            if (value.isNull()
                    && parent.isGroup()
                    && child.slot().required()
                    && !parent.path().isRow()) {
                return value;
            }
            String step = !parent.value().isArray() ? child.path().last() : Integer.toString(index + 1 - removed);
            removed += value.isNull() ? 1 : 0;
            rewritten = parent.holding(rewritten.with(List.of(step), value));
        }
        return rewritten.value();
    }

    /** With no successor a formula stays as it is, and the pack's check then names it. */
    private JsonNode inFormula(ValueCursor cursor) {
        String text = cursor.value().asText();
        String marks = text.startsWith(Formula.MARK + Formula.MARK) ? Formula.MARK : "";
        String formula = text.substring(marks.length());
        // A stat's default shows in every row, and is written only in the stat's own.
        if (cursor.isDefault()
                || new FormulaMentions(row, ANOTHER_ID).renamedIn(formula).equals(formula)) {
            return cursor.value();
        }
        found.add(cursor.path());
        return successor == null
                ? cursor.value()
                : TextNode.valueOf(marks + new FormulaMentions(row, successor).renamedIn(formula));
    }

    private boolean isAModifiersStat(ValueCursor cursor) {
        return row.table().equals(StatRow.TABLE.name())
                && cursor.path().table().equals(EffectRow.TABLE.name())
                && cursor.path().last().equals(ModifierRow.STAT);
    }

    /** A modifier names a stat by its id, which a key may follow. */
    private JsonNode inModifier(ValueCursor cursor) {
        String name = cursor.shape()
                .as(Shape.Choice.class)
                .map(choice -> choice.spelling(cursor.value().asText()))
                .orElse("");
        if (!name.equals(row.id()) && !name.startsWith(row.id() + ".")) {
            return cursor.value();
        }
        found.add(cursor.path());
        return successor == null
                ? NullNode.instance
                : TextNode.valueOf(successor + name.substring(row.id().length()));
    }

    /** A row's value for a stat goes on under the stat's new id, or goes with the stat. */
    private JsonNode amongStats(ValueCursor group, JsonNode values) {
        boolean holdsTheStat = row.table().equals(StatRow.TABLE.name())
                && group.path().fields().equals(List.of(TableShape.STATS))
                && values.has(row.id());
        if (!holdsTheStat) {
            return values;
        }
        found.add(group.path().child(row.id()));
        ObjectNode renamed = JsonNodeFactory.instance.objectNode();
        values.properties().forEach(stat -> {
            if (takesOverChanges || !stat.getKey().equals(row.id())) {
                renamed.set(
                        stat.getKey().equals(row.id()) ? requireNonNull(successor) : stat.getKey(), stat.getValue());
            }
        });
        return renamed;
    }

    private JsonNode inChanges(Pack pack, ValueCursor holder) {
        Variant changes = Variant.from(holder.value());
        Pack changed = pack.apply(changes, new ArrayList<>());
        Map<ValuePath, JsonNode> kept = new LinkedHashMap<>();
        changes.changes().forEach((path, value) -> {
            int before = found.size();
            JsonNode rewritten = sampleOf(changed, path)
                    .map(cursor -> rewrite(changed, new ValueCursor(path, cursor.slot(), value)))
                    .orElse(value);
            boolean leadsToTheRow =
                    !new FormulaMentions(row, ANOTHER_ID).renamed(path).equals(path);
            if (found.size() > before || leadsToTheRow) {
                found.subList(before, found.size()).clear();
                found.add(holder.path().child(path.toString()));
            }
            if (!leadsToTheRow) {
                kept.put(path, rewritten);
            } else if (takesOverChanges) {
                kept.put(new FormulaMentions(row, requireNonNull(successor)).renamed(path), rewritten);
            }
        });
        return new Variant(kept).toJson();
    }

    private static Optional<ValueCursor> sampleOf(Pack pack, ValuePath path) {
        try {
            return path.isOfManyRows() ? Optional.of(ManyRows.sample(pack, path)) : pack.cursorIfAny(path);
        } catch (BadInput nowhere) {
            return Optional.empty();
        }
    }

    private boolean namesTheRow(Pack pack, ValueCursor cursor) {
        if (cursor.value().isNull()) {
            return false;
        }
        Optional<Shape.Reference> reference = cursor.shape().as(Shape.Reference.class);
        if (reference.isPresent()) {
            return new Binding.Link(
                            cursor.path(), reference.get(), cursor.value().asText())
                    .target()
                    .equals(row);
        }
        List<String> steps = cursor.path().steps();
        if (steps.size() > 3 && steps.get(2).equals(TagCheck.IMMUNE_TO)) {
            return EffectRow.TABLE.path(cursor.value().asText()).equals(row);
        }
        int depth = steps.size() > 2 && steps.get(2).equals(Scenario.WAVES)
                ? STEPS_TO_A_WAVES_PLACEMENT
                : STEPS_TO_A_PLACEMENT;
        if (!cursor.shape().is(Shape.Text.class)
                || !cursor.path().table().equals(Scenario.TABLE.name())
                || steps.size() <= depth
                || steps.get(depth).equals("route")
                || !Names.kebab(cursor.value().asText()).equals(Names.kebab(row.id()))) {
            return false;
        }
        ValuePath placement = new ValuePath(steps.subList(0, depth));
        ValuePath unit =
                ValuePath.parse(pack.cursor(placement).value().path("unit").asText());
        boolean banned = steps.get(depth).equals("banned");
        return styleOf(unit)
                .filter(style -> banned
                        ? style.bannableTables().contains(Tables.named(row.table()))
                        : pack.has(unit) && style.isPressed(row, unit, pack))
                .isPresent();
    }

    private static Optional<Style> styleOf(ValuePath unit) {
        return Tables.STYLES.stream()
                .filter(style -> style.hasUnitsIn(unit.table()))
                .findFirst();
    }
}
