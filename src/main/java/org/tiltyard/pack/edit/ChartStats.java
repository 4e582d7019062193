package org.tiltyard.pack.edit;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.model.Pack;

/** The two stats that a new type chart goes by. They are the pack's own where it has stats that are choices. */
record ChartStats(String ofAttack, String ofTarget) {
    private static final ChartStats USUAL = new ChartStats("element", "material");
    private static final Pattern OF_AN_ATTACK = Pattern.compile("(?i)element|damage|attack|weapon");
    private static final Pattern OF_A_TARGET = Pattern.compile("(?i)material|armou?r|defen[cs]e");
    private static final Pattern OF_BOTH = Pattern.compile("(?i)type|class|kind");

    static ChartStats in(Pack pack) {
        List<String> choices = pack.ids(StatRow.TABLE).stream()
                .filter(id -> !pack.row(StatRow.TABLE, id).choices().isEmpty())
                .toList();
        Optional<String> ofAttack = best(choices, USUAL.ofAttack, OF_AN_ATTACK);
        Optional<String> ofTarget = best(choices, USUAL.ofTarget, OF_A_TARGET);
        Optional<String> ofBoth = choices.stream()
                .filter(OF_BOTH.asPredicate()
                        .and(OF_AN_ATTACK
                                .asPredicate()
                                .or(OF_A_TARGET.asPredicate())
                                .negate()))
                .findFirst();
        return new ChartStats(
                ofAttack.or(() -> ofBoth).orElse(USUAL.ofAttack),
                ofTarget.or(() -> ofBoth).orElse(USUAL.ofTarget));
    }

    private static Optional<String> best(List<String> choices, String usual, Pattern alike) {
        return choices.contains(usual)
                ? Optional.of(usual)
                : choices.stream().filter(alike.asPredicate()).findFirst();
    }
}
