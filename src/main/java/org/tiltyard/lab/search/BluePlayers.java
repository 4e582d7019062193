package org.tiltyard.lab.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;

/** Who plays blue while values are tuned: a goal's own bot, or the short bots that searches have found so far. */
final class BluePlayers {
    private final Optional<BestPlay> search;
    private final Map<Optional<String>, List<FoundBot>> finds = new HashMap<>();
    private final Map<Optional<String>, FoundBot> latest = new HashMap<>();

    BluePlayers(Optional<BestPlay> search) {
        this.search = search;
    }

    /** Searches under some values, once for each of the goals' bots. Returns whether that found a new way to play. */
    boolean searchUnder(Matchup matchup, List<Goal> goals, RunOptions runOptions) {
        if (search.isEmpty()) {
            return false;
        }
        boolean anyNew = false;
        for (Optional<String> bot : goals.stream()
                .map(goal -> Optional.ofNullable(goal.bot()))
                .distinct()
                .toList()) {
            List<FoundBot> known = finds.computeIfAbsent(bot, first -> new ArrayList<>());
            FoundBot best = search.get().search(matchup, bot.orElse(null), known, runOptions);
            latest.put(bot, best);
            if (known.stream().noneMatch(best::playsAs)) {
                known.add(best);
                anyNew = true;
            }
        }
        return anyNew;
    }

    /** The fights of which the one that blue wins most often counts. */
    List<Matchup> fights(Matchup matchup, @Nullable String bot) {
        List<FoundBot> known = finds.get(Optional.ofNullable(bot));
        return known == null
                ? List.of(Rosters.withBot(matchup, bot))
                : known.stream()
                        .map(find -> BestPlay.carriedOver(find, matchup, bot).fight())
                        .toList();
    }

    /** What the last search found, if there was one. */
    Optional<FoundBot> latest(@Nullable String bot) {
        return Optional.ofNullable(latest.get(Optional.ofNullable(bot)));
    }
}
