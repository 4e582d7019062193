package org.tiltyard.io.sources.proposal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.schema.problem.BadInput;

/** Guesses where a game's rows are, and what names them. */
final class RowGuess {
    private static final List<String> KEYS = List.of(
            "id",
            "key",
            "name",
            "rowname",
            "unit",
            "unitname",
            "defname",
            "slug",
            "identifier",
            "title",
            "displayname",
            "type");
    private static final Set<String> QUALIFIERS =
            Set.of("level", "lvl", "tier", "rank", "star", "stars", "form", "variant", "faction", "difficulty");
    private static final List<String> MAIN =
            List.of(UsualNames.HEALTH, UsualNames.DAMAGE, UsualNames.COOLDOWN, "range", "speed");
    private static final int MOST_TRIED = 12;
    private static final double LEAST_DISTINCT = 0.7;
    private static final int LONGEST_KEY = 60;

    private RowGuess() {}

    /** Nothing where the format's default will do. */
    static Optional<String> rows(List<DataFile> files, List<String> key) {
        List<String> places = files.get(0).rowPlaces();
        Optional<Survey> usual = surveyOf(files, null, key);
        if (places.isEmpty()
                || usual.filter(survey -> !survey.isOneRowAFile() || hasHealthAtTheTop(survey))
                        .isPresent()) {
            return Optional.empty();
        }
        String best = null;
        // A file that has a health of its own is one row, unless its parts have that too.
        long most = usual.filter(survey -> scoreOf(survey) > MAIN.size()).isPresent() ? MAIN.size() : -1;
        for (String place : places.subList(0, Math.min(places.size(), MOST_TRIED))) {
            long score = surveyOf(files, place, key)
                    .filter(survey -> usual.isEmpty() || !survey.isOneRowAFile())
                    .map(RowGuess::scoreOf)
                    .orElse(-1L);
            // Many files are many rows, unless each plainly holds a table.
            if (score > most && (files.size() == 1 || usual.isEmpty() || score > 1)) {
                best = place;
                most = score;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Empty where the rows' own keys tell them apart. */
    static List<String> key(Survey survey) {
        return name(survey).map(name -> qualified(name, survey)).orElse(List.of());
    }

    /** A unit may have a row for each of its levels or forms, all with the one name. */
    private static List<String> qualified(String name, Survey survey) {
        long repeats = survey.repeatsOf(List.of(name));
        return survey.addresses().stream()
                .filter(address -> repeats > 0 && QUALIFIERS.contains(address.name()) && !address.isOneOfMany())
                .map(address -> List.of(name, address.text()))
                .filter(key -> 2 * survey.repeatsOf(key) < repeats)
                .min(Comparator.comparingLong(survey::repeatsOf))
                .orElse(List.of(name));
    }

    private static Optional<String> name(Survey survey) {
        List<String> own = survey.ownKeys();
        if (Set.copyOf(own).size() == own.size()
                && !own.contains("")
                && !own.stream().allMatch(StringUtils::isNumeric)) {
            return Optional.empty();
        }
        Stream<Address> named = KEYS.stream()
                .flatMap(name -> survey.addresses().stream()
                        .filter(address -> address.name().equals(name) && !address.isOneOfMany()))
                .sorted(Comparator.comparingInt(address -> address.steps().size()));
        List<String> candidates = Stream.concat(
                        named,
                        survey.addresses().stream()
                                .limit(3)
                                .filter(address -> MAIN.stream()
                                        .allMatch(field -> UsualNames.rankOf(address, field)
                                                .isEmpty())))
                .map(Address::text)
                .toList();
        return candidates.stream()
                .filter(address -> tellsApart(survey.textsAt(address), survey.size()))
                .min(Comparator.comparing(
                        address -> survey.textsAt(address).stream().allMatch(NumberUtils::isParsable)))
                .or(() -> own.contains("") ? candidates.stream().findFirst() : Optional.empty());
    }

    /** Some games give a row's further levels on lines that have no name. */
    private static boolean tellsApart(List<String> texts, int rows) {
        return 10 * texts.size() >= rows
                && !texts.isEmpty()
                && Set.copyOf(texts).size() >= LEAST_DISTINCT * texts.size()
                && texts.stream().allMatch(text -> text.length() <= LONGEST_KEY);
    }

    private static boolean hasHealthAtTheTop(Survey survey) {
        return survey.addresses().stream()
                .anyMatch(address -> address.steps().size() == 1
                        && UsualNames.rankOf(address, UsualNames.HEALTH).isPresent());
    }

    /** One for each main field that at least two rows have, or the only row. Health counts for more than all the others. */
    private static long scoreOf(Survey survey) {
        return MAIN.stream()
                .filter(field -> survey.addresses().stream()
                        .anyMatch(address -> UsualNames.rankOf(address, field).isPresent()
                                && survey.textsAt(address.text()).size() >= Math.min(2, survey.size())))
                .mapToLong(field -> field.equals(UsualNames.HEALTH) ? MAIN.size() + 1 : 1)
                .sum();
    }

    private static Optional<Survey> surveyOf(List<DataFile> files, @Nullable String rows, List<String> key) {
        try {
            return Optional.of(new Survey(
                    files.subList(0, Math.min(files.size(), MOST_TRIED)), new RowQuery(rows, key, List.of())));
        } catch (BadInput noSuchRows) {
            return Optional.empty();
        }
    }
}
