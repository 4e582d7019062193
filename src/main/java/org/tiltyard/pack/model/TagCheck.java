package org.tiltyard.pack.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;

/** Warns of a tag that a formula, a cleanse or an immunity asks for, and that nothing in the pack has. It is most likely mistyped. */
public final class TagCheck {
    public static final String IMMUNE_TO = "immuneTo";
    public static final String TAG = "tag";

    private static final String TAGS = "tags";
    private static final Pattern TAGGED = Pattern.compile("\\btagged\\s*\\(\\s*\\w+\\s*,\\s*'([^']*)'\\s*\\)");

    private final Pack pack;
    private final List<Problem> problems = new ArrayList<>();
    private final Map<List<Table<?>>, Set<String>> tagsByTables = new HashMap<>();

    private TagCheck(Pack pack) {
        this.pack = pack;
    }

    static List<Problem> of(Pack pack) {
        TagCheck check = new TagCheck(pack);
        ActionFormulas.rowsIn(pack).forEach(row -> row.walk().forEach(check::field));
        pack.rowsOf(DamageRuleRow.TABLE.name())
                .values()
                .forEach(row -> row.cursor().walk().forEach(check::field));
        Tables.OF_UNITS.stream()
                .flatMap(table -> pack.rowsOf(table.name()).values().stream())
                .filter(row -> row.tree().path(IMMUNE_TO).isArray()
                        && row.cursor().slots().stream()
                                .anyMatch(slot -> slot.name().equals(IMMUNE_TO)))
                .flatMap(row -> row.cursor().child(IMMUNE_TO).children().stream())
                .forEach(check::immunity);
        return check.problems;
    }

    private void field(ValueCursor field) {
        String text = field.value().asText();
        if (!field.value().isTextual()) {
            return;
        }
        if (field.path().last().equals(TAG) && !field.path().table().equals(DamageRuleRow.TABLE.name())) {
            require(field, text, tagsIn(List.of(EffectRow.TABLE)), "No effect has the tag \"" + text + "\".");
        } else if (field.isFormula() || field.shape().equals(new Shape.Text(Shape.Text.Kind.FORMULA))) {
            TAGGED.matcher(text)
                    .results()
                    .map(call -> call.group(1))
                    .filter(tag -> !tag.equals(Tag.TOWER.name()))
                    .forEach(tag -> require(
                            field,
                            tag,
                            tagsIn(Tables.ALL),
                            "No row has the tag '" + tag + "', so tagged is never true for it."));
        }
    }

    private void immunity(ValueCursor word) {
        String text = word.value().asText();
        if (!pack.has(EffectRow.TABLE.path(text))) {
            Set<String> known = new TreeSet<>(tagsIn(List.of(EffectRow.TABLE)));
            known.addAll(pack.ids(EffectRow.TABLE));
            require(word, text, known, "No effect has the id or the tag \"" + text + "\".");
        }
    }

    private void require(ValueCursor place, String word, Set<String> known, String message) {
        if (!known.contains(word)) {
            problems.add(Problem.warning(
                    place.path().toString(), known.isEmpty() ? message : message + " " + Names.hint(word, known)));
        }
    }

    private Set<String> tagsIn(List<Table<?>> tables) {
        return tagsByTables.computeIfAbsent(
                tables,
                first -> tables.stream()
                        .flatMap(table -> pack.rowsOf(table.name()).values().stream())
                        .flatMap(row -> row.tree().path(TAGS).valueStream())
                        .map(JsonNode::asText)
                        .collect(Collectors.toCollection(TreeSet::new)));
    }
}
