package org.tiltyard.ui.model.editing;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.styles.action.rows.MoveRow;

/** What a row does, in sentences: its own, and those of the abilities, moves and effects that it names. */
public final class RowSentences {
    /** @param title of the row that it is about. It is empty for the row's own sentence */
    public record Line(ValuePath row, String title, String sentence) {}

    private static final Set<String> TABLES =
            Set.of(AbilityRow.TABLE.name(), MoveRow.TABLE.name(), EffectRow.TABLE.name());

    private RowSentences() {}

    public static List<Line> of(ValuePath row, Summaries summaries) {
        Pack pack = summaries.pack();
        if (!pack.has(row) || pack.whyUnusable(row).isPresent()) {
            return List.of();
        }
        Stream<ValuePath> named = pack.bindingOf(row).links().stream()
                .map(Binding.Link::target)
                .filter(target -> !target.table().equals(row.table())
                        && pack.has(target)
                        && pack.whyUnusable(target).isEmpty());
        return Stream.concat(Stream.of(row), named)
                .filter(each -> TABLES.contains(each.table()))
                .distinct()
                .map(each -> new Line(each, each.equals(row) ? "" : pack.titleOf(each), sentenceOf(each, summaries)))
                .filter(line -> !line.sentence().isEmpty())
                .toList();
    }

    private static String sentenceOf(ValuePath path, Summaries summaries) {
        Object row = summaries.pack().row(Tables.named(path.table()), path.id());
        String words = "";
        if (row instanceof Sentence sentence) {
            words = sentence.sentence(summaries);
        } else if (row instanceof MoveRow move && !move.actions().isEmpty()) {
            words = move.actionsInWords(summaries);
        }
        return words.isEmpty() ? "" : StringUtils.capitalize(words) + ".";
    }
}
