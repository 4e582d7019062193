package org.tiltyard.io.sources.proposal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.pack.linked.RowTrees;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;

/** Guesses which of a game's values are which fields, and takes its other numbers as stats. */
final class FieldGuess {
    private static final String STATS = TableShape.STATS + ".";
    private static final int FRAMES_A_SECOND = 60;
    private static final double MILLISECOND = 0.001;

    /** A rate as high as this is a time in small units. */
    private static final double HIGHEST_RATE = 200;

    /** Such as {@code 1-4}, {@code 2/2} or {@code 2d6}. */
    private static final Pattern SEVERAL_NUMBERS =
            Pattern.compile("[+-]?\\d[\\d.,]*(\\s?[-–/~d]\\s?[+-]?\\d[\\d.,]*)+");

    private static final int MOST_STATS = 60;

    /** A value with so few different words sorts the rows into classes, as a type of armour does. */
    private static final int MOST_WORDS = 20;

    private static final int MOST_CLASSES = 6;

    private final Survey survey;
    private final LinkRequest request;
    private final Shape row;
    private final boolean omitsDefaults;
    private final NewStats stats;
    private final Set<String> used = new HashSet<>();
    private final Map<String, Mapping> mappings = new LinkedHashMap<>();
    private final Map<String, String> classes = new LinkedHashMap<>();
    private final List<String> doubts = new ArrayList<>();

    /** @param omitsDefaults whether an absent value is one that only the game's script knows */
    FieldGuess(Survey survey, LinkRequest request, List<String> key, Pack pack, boolean omitsDefaults) {
        this.survey = survey;
        this.request = request;
        this.omitsDefaults = omitsDefaults;
        row = pack.shapeOf(request.table());
        stats = new NewStats(pack);
        used.addAll(key);
        request.fields().values().forEach(mapping -> mapping.ifPresent(given -> used.add(given.from())));
        List<Slot> numbers = RowTrees.slotsOf(row)
                .filter(slot -> slot.shape().is(Shape.Numeric.class))
                .toList();
        learnNotation(numbers);
        numbers.stream()
                .sorted(Comparator.comparing(slot -> !UsualNames.isMain(slot.name())))
                .forEach(this::guess);
        request.fields()
                .forEach((field, mapping) ->
                        mapping.filter(any -> !mappings.containsKey(field)).ifPresent(given -> take(field, given)));
        if (pack.tableShape(request.table()).hasStats()) {
            guessStats();
        }
        mappings.forEach(this::checkUnits);
        Stream.of(UsualNames.HEALTH, UsualNames.DAMAGE, UsualNames.COOLDOWN)
                .filter(field ->
                        !mappings.containsKey(field) && !request.fields().containsKey(field))
                .flatMap(field -> RowTrees.slotsOf(row)
                        .filter(slot ->
                                slot.name().equals(field) && slot.initial().isNumber()))
                .forEach(slot -> doubts.add("Nothing was recognised as " + slot.name() + ", so every row has "
                        + (TypedText.show(slot.initial()) + " " + slot.shape().symbol()).strip()
                        + ". Say which value it is, if the game has one."));
    }

    Map<String, Mapping> mappings() {
        return mappings;
    }

    Variant stats() {
        return stats.declarations();
    }

    /** The stats that the values which hold classes could be linked to, each with its value's address. */
    Map<String, String> classes() {
        return classes;
    }

    List<String> doubts() {
        return doubts;
    }

    /** This comes before any guess, since the last column may show the decimal mark that the first leaves in doubt. */
    private void learnNotation(List<Slot> numbers) {
        survey.addresses().stream()
                .filter(address -> numbers.stream()
                        .anyMatch(
                                slot -> UsualNames.rankOf(address, slot.name()).isPresent()))
                .forEach(address -> survey.learnFrom(withPart(Mapping.of(address.text()), 1)));
    }

    private void guess(Slot slot) {
        Optional<Mapping> given = request.fields().get(slot.name());
        if (given != null) {
            given.ifPresent(mapping -> take(slot.name(), mapping));
            return;
        }
        survey.addresses().stream()
                .filter(address -> !used.contains(address.text())
                        && UsualNames.rankOf(address, slot.name()).isPresent())
                .sorted(Comparator.comparingInt(
                        address -> UsualNames.rankOf(address, slot.name()).orElseThrow()))
                .flatMap(address -> mappingFor(slot, address).stream())
                .findFirst()
                .ifPresent(mapping -> {
                    mappings.put(slot.name(), mapping);
                    used.add(mapping.from());
                });
        if (slot.name().equals(UsualNames.HEALTH) && mappings.containsKey(slot.name())) {
            String from = mappings.get(slot.name()).from();
            survey.keepOnly(each -> each.find(from).text().chars().anyMatch(Character::isDigit));
        }
    }

    /** A main field is worth a few rows that are left out, and no other field is. */
    private Optional<Mapping> mappingFor(Slot slot, Address address) {
        Shape.Numeric shape = slot.shape().as(Shape.Numeric.class).orElseThrow();
        Mapping mapping = withPart(Mapping.of(address.text()), slot.name().equals("range") ? -1 : 1);
        boolean isCooldown = slot.name().equals(UsualNames.COOLDOWN);
        String unit = shape.unit() == Quantity.SECONDS ? UsualNames.unitOf(address) : "";
        if (UsualNames.MILLISECONDS.contains(unit)) {
            mapping = mapping.scaled(MILLISECOND, false);
        } else if (unit.equals(UsualNames.FRAMES)) {
            mapping = mapping.scaled(1.0 / FRAMES_A_SECOND, false);
        } else if (isCooldown
                && UsualNames.isRate(address)
                && survey.trial(mapping).median() < HIGHEST_RATE) {
            mapping = mapping.scaled(1, true);
        }
        Survey.Trial trial = survey.trial(mapping, shape);
        boolean allFit = trial.failures() == 0
                && trial.blanks() == 0
                && trial.numbers().stream().allMatch(shape::admits);
        if (trial.numbers().size() <= trial.failures() || !(allFit || UsualNames.isMain(slot.name()))) {
            trial.firstRefusal()
                    .filter(any -> UsualNames.isMain(slot.name()))
                    .ifPresent(why -> doubts.add("\"" + address.text() + "\" is not taken as " + slot.name()
                            + ", since its values cannot be read. " + why));
            return Optional.empty();
        }
        if (mapping.inverse() && trial.median() < UnitCheck.FASTEST_ATTACK) {
            doubts.add("\"" + address.text() + "\" is too high to be attacks a second, so it is not taken as "
                    + slot.name() + ". If it is a rate in other units, link it with \"inverse\" and a scale.");
            return Optional.empty();
        }
        if (mapping.inverse() && !address.name().contains("second")) {
            doubts.add(
                    "\"" + address.text()
                            + "\" is taken as attacks a second. If it is the time between attacks, link it without \"inverse\".");
        }
        if (unit.equals(UsualNames.FRAMES)) {
            doubts.add("\"" + address.text() + "\" is taken as " + FRAMES_A_SECOND
                    + " frames a second. If the game has another rate, give it the length of a frame as its scale.");
        }
        if (mapping.part() != null) {
            doubts.add("Some rows have several numbers in \"" + address.text() + "\", and the "
                    + (mapping.part() < 0 ? "last" : "first") + " is taken as " + slot.name() + ".");
        }
        if (address.isFirstOfAList()) {
            doubts.add("\"" + address.list().text() + "\" is a list, and its first number is taken as " + slot.name()
                    + ".");
        }
        if (trial.blanks() > 0 && shape.admits(0) && !omitsDefaults) {
            mapping = mapping.withFallback("0");
            doubts.add("\"" + address.text() + "\" is empty in " + Numbers.counted(trial.blanks(), "row") + ", where "
                    + slot.name() + " is taken as 0. If the game takes another value, change the default.");
        }
        return Optional.of(mapping.withWhole(looksWhole(shape, mapping, trial)));
    }

    private boolean looksWhole(Shape.Numeric shape, Mapping mapping, Survey.Trial trial) {
        // Godot always writes a point in a value that may have a fraction.
        return omitsDefaults ? trial.isWhole() : UnitCheck.looksWhole(shape, mapping, trial);
    }

    private Mapping withPart(Mapping mapping, int part) {
        return survey.textsAt(mapping.from()).stream().anyMatch(SEVERAL_NUMBERS.asMatchPredicate())
                ? mapping.withPart(part)
                : mapping;
    }

    /** A stat that the pack lacks is declared as what its values look like. */
    private void take(String field, Mapping given) {
        Mapping mapping = given;
        if (field.startsWith(STATS)
                && RowTrees.shapeAt(row, ValuePath.parse(field).steps()).isEmpty()) {
            Survey.Trial trial = survey.trial(given.withValues(Map.of()));
            mapping = stats.declare(
                    field.substring(STATS.length()),
                    given,
                    survey.textsAt(given.from()),
                    !trial.numbers().isEmpty());
        }
        mappings.put(
                field, request.mayBeWhole().contains(field) ? mapping.withWhole(looksWhole(field, mapping)) : mapping);
    }

    private boolean looksWhole(String field, Mapping mapping) {
        Shape shape = RowTrees.shapeAt(row, ValuePath.parse(field).steps()).orElse(NewStats.RANGE);
        return mapping.values().isEmpty()
                && shape.as(Shape.Numeric.class)
                        .filter(numeric -> {
                            Survey.Trial trial = survey.trial(mapping, numeric);
                            return !trial.numbers().isEmpty() && looksWhole(numeric, mapping, trial);
                        })
                        .isPresent();
    }

    /** Where there are too many, those beside a field that was recognised come first. */
    private void guessStats() {
        Set<List<List<String>>> known = survey.addresses().stream()
                .filter(address -> used.contains(address.text()))
                .map(Address::parent)
                .collect(Collectors.toSet());
        // A tag that stands alone in one row has a path with no test, which in other rows leads to a value that has its
        // own.
        Set<String> untested = survey.addresses().stream()
                .filter(address -> !address.withoutTests().equals(address.text()))
                .map(Address::withoutTests)
                .collect(Collectors.toSet());
        List<Address> left = survey.addresses().stream()
                .filter(address -> !untested.contains(address.text()))
                .filter(address -> address.isWorthLinking()
                        && !used.contains(address.text())
                        && !address.name().equals("id")
                        && !isLeftOutByItsName(address))
                .filter(address ->
                        !address.isOneOfMany() || known.contains(address.parent()) || address.isNamedAmount())
                .sorted(Comparator.comparing(address -> !known.contains(address.parent())))
                .toList();
        List<String> passedOver = new ArrayList<>();
        List<String> defaulted = new ArrayList<>();
        for (Address address : left) {
            Mapping mapping = withPart(Mapping.of(address.text()), 1);
            Survey.Trial trial = survey.trial(mapping);
            if (trial.numbers().isEmpty()) {
                noteIfAClass(address);
                continue;
            }
            boolean fits = trial.numbers().stream().allMatch(NewStats.RANGE::admits);
            if (trial.failures() > 0
                    || !fits
                    || (omitsDefaults && trial.blanks() > 0)
                    || mappings.size() >= MOST_STATS) {
                passedOver.add(address.text());
            } else {
                addStat(address, mapping.withWhole(trial.isWhole()).withFallback(trial.blanks() > 0 ? "0" : null));
                if (trial.blanks() > 0) {
                    defaulted.add(address.text());
                }
            }
        }
        if (!classes.isEmpty()) {
            doubts.add("These hold words, and are not linked: " + String.join(", ", classes.values())
                    + ". A damage rule can read one that is linked as a stat, such as "
                    + classes.keySet().iterator().next() + ".");
        }
        if (!defaulted.isEmpty()) {
            doubts.add("These are empty in some rows, which get 0: " + String.join(", ", defaulted)
                    + ". If the game takes another value there, change the default.");
        }
        if (!passedOver.isEmpty()) {
            doubts.add("These are not linked, as they hold no number in some rows, or there are too many: "
                    + String.join(", ", passedOver) + ". Link one with a default or a part.");
        }
    }

    /** It is only offered, since a choice would leave out every row that the game later gives a new word. */
    private void noteIfAClass(Address address) {
        List<String> words = survey.textsAt(address.text());
        long kinds = words.stream().distinct().count();
        if (classes.size() < MOST_CLASSES && kinds > 1 && kinds <= MOST_WORDS && 2 * kinds <= words.size()) {
            classes.put(
                    STATS
                            + stats.idFor(
                                    address, id -> mappings.containsKey(STATS + id) || classes.containsKey(STATS + id)),
                    address.text());
        }
    }

    /** Its stat may get another id, as when formulas use the name, but a designer knows it by the game's. */
    private boolean isLeftOutByItsName(Address address) {
        return address.steps().size() == 1
                && StatRow.whyNotAnId(address.name()).isPresent()
                && Optional.empty().equals(request.fields().get(STATS + address.name()));
    }

    /** A cell that always holds two numbers makes two stats. */
    private void addStat(Address address, Mapping mapping) {
        List<String> texts = survey.textsAt(address.text());
        String id = stats.idFor(address, taken -> mappings.containsKey(STATS + taken));
        Map<String, Mapping> both = new LinkedHashMap<>(Map.of(id, mapping));
        Optional.of(mapping)
                .filter(first -> first.part() != null && !mappings.containsKey(STATS + id + "2"))
                .map(first -> survey.trial(first.withPart(2)))
                .filter(second -> second.failures() == 0)
                .ifPresent(second -> both.put(id + "2", mapping.withPart(2).withWhole(second.isWhole())));
        both.forEach((each, mapped) -> {
            if (!request.fields().containsKey(STATS + each)) {
                mappings.put(STATS + each, stats.declare(each, mapped, texts, true));
            }
        });
    }

    private void checkUnits(String field, Mapping mapping) {
        RowTrees.shapeAt(row, ValuePath.parse(field).steps())
                .filter(shape -> !field.startsWith(STATS))
                .flatMap(shape -> shape.as(Shape.Numeric.class))
                .flatMap(shape -> UnitCheck.questionOf(field, shape, mapping, survey.trial(mapping, shape)))
                .ifPresent(question -> doubts.add(0, question));
    }
}
