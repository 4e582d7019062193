package org.tiltyard.combat.targeting;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;

/** Lists a unit's nearest enemies, for a mind that weighs several. It allocates nothing once its list has grown. */
public final class NearestEnemies {
    private final List<Unit> found = new ArrayList<>();
    private final Predicate<Unit> wanted = this::isWanted;
    private @Nullable Targeting targeting;
    private boolean needsAWay;

    /** Nearest first. Those that it cannot get to count only if all are so. The next call refills the same list. */
    public List<Unit> of(Targeting seeker, int most) {
        targeting = seeker;
        found.clear();
        needsAWay = true;
        fill(seeker, most);
        if (found.isEmpty()) {
            needsAWay = false;
            fill(seeker, most);
        }
        return found;
    }

    private void fill(Targeting seeker, int most) {
        while (found.size() < most) {
            Unit next = seeker.search(Double.POSITIVE_INFINITY, wanted);
            if (next == null) {
                return;
            }
            found.add(next);
        }
    }

    private boolean isWanted(Unit unit) {
        Targeting seeker = requireNonNull(targeting);
        return !found.contains(unit) && seeker.isCandidate(unit) && (!needsAWay || seeker.hasAWayTo(unit));
    }
}
