package org.tiltyard.ui.model.editing;

import java.util.List;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.world.World;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;

/** All that a row's hints depend on. They go by units as those enter a fight, so the moment on show makes no difference. */
record RowHints(Matchup matchup, ValuePath row, int level, List<Selection.Kind> kinds) {
    /** A row that no fight could use has none. */
    List<Hint> work() {
        try {
            Hint.Viewpoint viewpoint = viewpoint();
            return Tables.STYLES.stream()
                    .flatMap(style -> style.hints(row, viewpoint).stream())
                    .toList();
        } catch (BadInput unusable) {
            return List.of();
        }
    }

    /** With a rulebook of its own, so that looking at a row does not count it among those that the match reads. */
    private Hint.Viewpoint viewpoint() {
        Setup setup = matchup.setup();
        World apart = new World(setup.clock(), setup.graphs(), 0);
        return new Hint.Viewpoint(
                setup.rules().over(matchup.rules()).atLevel(level),
                kinds.stream()
                        .map(kind -> apart.enlist(kind.spec(), kind.team()))
                        .toList());
    }
}
