package org.tiltyard.lab.measures;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;

/** Watches a match for what each of its waves costs blue. */
public final class WaveCosts {
    /** @param damageTaken the health that blue lost to the wave's units, and to red's other units while it was the latest */
    public record Cost(int leaks, double damageTaken) {}

    private final Match match;
    private final double[] damageTaken;

    WaveCosts(Match match) {
        this.match = match;
        damageTaken = new double[match.setup().waves().count() + 1];
        if (match.setup().waves().count() > 0) {
            match.world().events().onHit(this::count);
        }
    }

    /** One for each wave that has started. */
    List<Cost> soFar() {
        if (match.wave() == 0) {
            return List.of();
        }
        int[] leaks = new int[damageTaken.length];
        match.units().stream().filter(Unit::hasLeaked).forEach(unit -> leaks[match.waveOf(unit)]++);
        return IntStream.rangeClosed(1, match.wave())
                .mapToObj(wave -> new Cost(leaks[wave], damageTaken[wave]))
                .toList();
    }

    private void count(Blow blow) {
        if (blow.victim().team() == Team.BLUE) {
            int wave = match.waveOf(blow.source());
            damageTaken[wave > 0 ? wave : match.wave()] += blow.dealt();
        }
    }
}
