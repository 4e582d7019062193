package org.tiltyard.pack.edit;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.model.Pack;

/** The two stats that a new type chart goes by. They are the pack's own where it has stats that are choices. */
record ChartStats(String ofAttack, String ofTarget) {
    private static final Pattern OF_AN_ATTACK = Pattern.compile("(?i)element|damage|attack|weapon");
    private static final Pattern OF_A_TARGET = Pattern.compile("(?i)material|armou?r|defen[cs]e");
    private static final Pattern OF_BOTH = Pattern.compile("(?i)type|class|kind");

    static ChartStats in(Pack pack) {
        List<String> choices = pack.ids(StatRow.TABLE).stream()
                .filter(id -> !pack.row(StatRow.TABLE, id).choices().isEmpty())
                .toList();
        Optional<String> ofAttack =
                choices.stream().filter(OF_AN_ATTACK.asPredicate()).findFirst();
        Optional<String> ofTarget =
                choices.stream().filter(OF_A_TARGET.asPredicate()).findFirst();
        Optional<String> ofBoth = choices.stream()
                .filter(OF_BOTH.asPredicate()
                        .and(OF_AN_ATTACK
                                .asPredicate()
                                .or(OF_A_TARGET.asPredicate())
                                .negate()))
                .findFirst();
        return new ChartStats(
                ofAttack.or(() -> ofBoth).orElse("element"),
                ofTarget.or(() -> ofBoth).orElse("material"));
    }
}
