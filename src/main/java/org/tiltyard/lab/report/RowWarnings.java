package org.tiltyard.lab.report;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;

/** The warnings of the rows that a study's matches were built from. A mistyped value there may well explain its result. */
final class RowWarnings {
    private RowWarnings() {}

    static List<Problem> of(List<Matchup> matchups, PackSource source) {
        Set<ValuePath> used = new LinkedHashSet<>();
        Set<Problem> warnings = new LinkedHashSet<>();
        for (Matchup matchup : matchups) {
            for (ValuePath row : matchup.rowsUsed()) {
                used.add(row);
                matchup.rules().problemsOf(row).stream().map(source::locate).forEach(warnings::add);
            }
        }
        source.warnings().stream()
                .filter(warning -> isAboutTheTextOf(used, warning, source))
                .forEach(warnings::add);
        return List.copyOf(warnings);
    }

    /** A warning about a stored value is left out, since the study may have changed that value. */
    private static boolean isAboutTheTextOf(Set<ValuePath> rows, Problem warning, PackSource source) {
        ValuePath path = ValuePath.parse(warning.path());
        return !path.isTable()
                && rows.contains(path.row())
                && source.pack().problemsOf(path.row()).stream()
                        .noneMatch(stored -> stored.path().equals(warning.path())
                                && stored.message().equals(warning.message()));
    }
}
