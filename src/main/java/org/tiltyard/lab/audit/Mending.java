package org.tiltyard.lab.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.race.Race;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.lab.studies.Requirement;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.MoveRow;

/** For each kind of fault, what would count as mended, and which numbers are worth trying. */
record Mending(Matchup matchup, Audit.Limits limits) {
    /** A trick is closed once it wins no more than this much more often than the scenario's own player. */
    private static final double TOLERATED_GAIN = 0.1;

    /** Tuning aims this share of the way inside a limit, to leave room for the luck of fresh seeds. */
    private static final double ROOM = 0.12;

    private static final int MOST_NUMBERS = 30;
    private static final int MOST_MOVES = 3;

    /** A move that nobody needs may want a new purpose and not a new number, so that is left to the designer. */
    static boolean canTry(Fault fault) {
        return !(fault instanceof Fault.UnneededMove)
                && !(fault instanceof Fault.UnmetTarget unmet
                        && unmet.finding().judgement().appliedTooRarely());
    }

    Optional<Mend> of(Fault fault, StudySettings settings) {
        if (fault instanceof Fault.UnmetTarget unmet) {
            return ofTarget(unmet.finding(), settings);
        }
        if (fault instanceof Fault.Trick trick) {
            return ofTrick(trick, settings);
        }
        if (fault instanceof Fault.StunLock lock) {
            return ofStunLock(lock, settings);
        }
        MendSearch.Aim aim = new MendSearch.Aim(
                UnaryOperator.identity(),
                UnaryOperator.identity(),
                batch -> batch.endings().stalls(),
                batch -> batch.endings().stalls() == 0,
                false);
        return new MendSearch(matchup, aim, settings).among(numbersIn(unitRows(), Mending::isTopLevel));
    }

    private Optional<Mend> ofTarget(Check.Finding finding, StudySettings settings) {
        Requirement band = finding.judgement().requirement();
        double measured = finding.judgement().measured().orElseThrow().value();
        boolean tooHigh = Math.abs(measured - band.high()) < Math.abs(measured - band.low()) || band.low() <= 0;
        double room = ROOM
                * (band.low() > 0 && Double.isFinite(band.high())
                        ? 2 * (band.high() - band.low())
                        : tooHigh ? band.high() : roomAbove(band));
        ToDoubleFunction<Batch> excess = batch -> new Judgement(band, batch)
                        .measured()
                        .map(estimate -> band.everyMatch()
                                ? (tooHigh ? estimate.high() - band.high() : band.low() - estimate.low())
                                : (tooHigh ? estimate.value() - band.high() : band.low() - estimate.value()))
                        .orElse(Double.POSITIVE_INFINITY)
                + room;
        String bot = finding.target().player();
        MendSearch.Aim aim = new MendSearch.Aim(
                changed -> finding.bestPlay()
                        .map(find -> BestPlay.carriedOver(find, changed, bot).fight())
                        .orElseGet(() -> Rosters.withBot(changed, bot)),
                changed -> finding.bestPlay()
                        .map(find -> refitted(find, changed, bot, settings))
                        .orElseGet(() -> Rosters.withBot(changed, bot)),
                excess,
                batch -> new Judgement(band, batch).status() == Judgement.Status.MET,
                finding.bestPlay().isPresent());
        List<ValuePath> rows = finding.bestPlay()
                .map(find -> rowsOfMoves(find.moves()))
                .orElseGet(() -> unitsAndMoves(settings.batch(finding.matchup(), Measure.values())));
        Optional<Mend> mend = new MendSearch(matchup, aim, settings).among(numbersIn(rows, Mending::isTopLevel));
        return finding.bestPlay().isPresent()
                ? mend.flatMap(found -> ifNoOtherTrickIsLeft(found, finding, settings))
                : mend;
    }

    /** A target on best play is met only when a new search finds nothing that breaks it, as in a check. */
    private Optional<Mend> ifNoOtherTrickIsLeft(Mend mend, Check.Finding finding, StudySettings settings) {
        Check.Finding again =
                Audit.judge(matchup.with(mend.change()), finding.id(), limits, settings.seed(), settings.runOptions());
        return again.status() == Judgement.Status.MET
                ? Optional.of(mend.confirmedBy(again.judgement().batch()))
                : Optional.empty();
    }

    private Matchup refitted(FoundBot find, Matchup changed, @Nullable String bot, StudySettings settings) {
        return new BestPlay(limits.search(), settings.seed())
                .refitted(find, changed, bot, Math.max(Race.FEWEST_MATCHES, settings.matches()), settings.runOptions())
                .fight();
    }

    private Optional<Mend> ofTrick(Fault.Trick trick, StudySettings settings) {
        double limit = trick.exploit().baseline().winRate().value() + Math.min(TOLERATED_GAIN, gainOf(trick) / 2);
        FoundBot bot = trick.find().bot();
        MendSearch.Aim aim = new MendSearch.Aim(
                changed -> BestPlay.carriedOver(bot, changed, null).fight(),
                changed -> refitted(bot, changed, null, settings),
                batch -> batch.winRate().value() - limit,
                batch -> batch.winRate().value() <= limit,
                true);
        List<String> moves =
                trick.find().needs().isEmpty() ? bot.moves() : trick.find().needs();
        List<ValuePath> rows = moves.isEmpty() ? unitRows() : rowsOfMoves(moves);
        return new MendSearch(matchup, aim, settings).among(numbersIn(rows, number -> true));
    }

    private Optional<Mend> ofStunLock(Fault.StunLock lock, StudySettings settings) {
        ToDoubleFunction<Batch> longest =
                batch -> Audit.longestLockdown(batch, lock.victim()).value();
        UnaryOperator<Matchup> fight = changed -> lock.by()
                .map(bot -> BestPlay.carriedOver(bot, changed, null).fight())
                .orElse(changed);
        double longestLockdown = limits.longestLockdown();
        MendSearch.Aim aim = new MendSearch.Aim(
                fight,
                fight,
                batch -> longest.applyAsDouble(batch) - (1 - ROOM) * longestLockdown,
                batch -> longest.applyAsDouble(batch) <= longestLockdown,
                lock.by().isPresent());
        return new MendSearch(matchup, aim, settings).among(numbersIn(unitsAndMoves(lock.batch()), Mending::isATime));
    }

    private static double gainOf(Fault.Trick trick) {
        return trick.find().confirmed().winRate().value()
                - trick.exploit().baseline().winRate().value();
    }

    private static double roomAbove(Requirement band) {
        return band.measure().unit() == Quantity.SHARE ? 1 - band.low() : band.low();
    }

    /** Red's come first, since a designer more often changes the foes of one fight than the hero of them all. */
    private List<ValuePath> unitRows() {
        return Stream.of(Team.RED, Team.BLUE)
                .flatMap(team -> Rosters.kindsOf(matchup, team).stream())
                .map(UnitSpec::row)
                .distinct()
                .toList();
    }

    /** The units, and the few moves that did the most damage. */
    private List<ValuePath> unitsAndMoves(Batch batch) {
        List<String> moves = batch.damageByMove().entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> -entry.getValue().value()))
                .map(entry -> StringUtils.substringAfter(entry.getKey(), ": "))
                .filter(id -> matchup.rules().has(MoveRow.TABLE.path(id)))
                .distinct()
                .limit(MOST_MOVES)
                .toList();
        return Stream.concat(unitRows().stream(), rowsOfMoves(moves).stream()).toList();
    }

    /** The moves' own rows, and then those that they lead to, such as projectiles and effects. */
    private List<ValuePath> rowsOfMoves(List<String> ids) {
        Rulebook rules = matchup.setup().rules().over(matchup.rules());
        ids.forEach(id -> Move.of(id, rules));
        return Stream.concat(
                        ids.stream().map(MoveRow.TABLE::path),
                        rules.uses().rows().stream().sorted(Comparator.comparing(ValuePath::toString)))
                .distinct()
                .toList();
    }

    /** Each row's first number, then each row's second, and so on, since rows declare their most telling fields first. */
    private List<ValueCursor> numbersIn(List<ValuePath> rows, Predicate<ValueCursor> wanted) {
        List<List<ValueCursor>> byRow = rows.stream()
                .map(row -> matchup.workedCursor(row)
                        .walk()
                        .filter(number -> number.get().number().orElse(0) != 0
                                && VariedValue.shapeOf(number).isPresent())
                        .filter(wanted)
                        .toList())
                .toList();
        return IntStream.range(0, MOST_NUMBERS)
                .boxed()
                .flatMap(place ->
                        byRow.stream().filter(numbers -> place < numbers.size()).map(numbers -> numbers.get(place)))
                .limit(MOST_NUMBERS)
                .toList();
    }

    private static boolean isTopLevel(ValueCursor number) {
        return number.path().fields().size() == 1;
    }

    private static boolean isATime(ValueCursor number) {
        return VariedValue.shapeOf(number).orElseThrow().unit() == Quantity.SECONDS;
    }
}
