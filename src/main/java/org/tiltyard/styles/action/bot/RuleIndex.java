package org.tiltyard.styles.action.bot;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.styles.action.rows.Condition;

/**
 * Up to 64 of a bot's rules, a bit for each, indexed by what their conditions ask. A bot can so test each sense once on a tick,
 * however many rules ask about it. Every match of a setup shares one.
 */
final class RuleIndex {
    /** A sense's readings, cut into bands at the rules' thresholds. Within a band, the same rules hold. */
    static final class Bands {
        private final Condition.Sense sense;
        private final long askers;
        private final double[] starts;
        private final long[] allowed;

        private Bands(Condition.Sense sense, RuleIndex index) {
            this.sense = sense;
            askers = index.rulesWhere(
                    rule -> rule.conditions().thresholdsOf(sense).findAny().isPresent());
            starts = DoubleStream.concat(
                            DoubleStream.of(Double.NEGATIVE_INFINITY),
                            Stream.of(index.rules)
                                    .flatMapToDouble(rule -> rule.conditions().thresholdsOf(sense)))
                    .sorted()
                    .distinct()
                    .toArray();
            allowed = DoubleStream.of(starts)
                    .mapToLong(
                            start -> index.rulesWhere(rule -> rule.conditions().allow(sense, start)))
                    .toArray();
        }

        Condition.Sense sense() {
            return sense;
        }

        /** The rules that have a condition on this sense. */
        long askers() {
            return askers;
        }

        int bandOf(double reading) {
            int band = starts.length - 1;
            while (reading < starts[band]) {
                band--;
            }
            return band;
        }

        double least(int band) {
            return starts[band];
        }

        double most(int band) {
            return band + 1 < starts.length ? Math.nextDown(starts[band + 1]) : Double.POSITIVE_INFINITY;
        }

        long allowedIn(int band) {
            return allowed[band];
        }
    }

    private final int firstPlace;
    private final BotSpec.Rule[] rules;
    private final long[] byFreedom;
    private @Nullable List<Bands> senses;

    private RuleIndex(List<BotSpec.Rule> all, int firstPlace) {
        this.firstPlace = firstPlace;
        rules = all.stream().skip(firstPlace).limit(Long.SIZE).toArray(BotSpec.Rule[]::new);
        byFreedom = Stream.of(Freedom.values())
                .mapToLong(
                        freedom -> rulesWhere(rule -> freedom.allows(rule.rule().action())))
                .toArray();
    }

    /** As many indexes as it takes, in the order of the rules. */
    static List<RuleIndex> of(List<BotSpec.Rule> rules) {
        return IntStream.iterate(0, first -> first < rules.size(), first -> first + Long.SIZE)
                .mapToObj(first -> new RuleIndex(rules, first))
                .toList();
    }

    /** The place in the bot's list of the rule that the lowest bit stands for. */
    int firstPlace() {
        return firstPlace;
    }

    /** Made for the first match, since most setups are only checked. Two threads that both make them get equal lists. */
    List<Bands> senses() {
        List<Bands> made = senses;
        if (made == null) {
            made = Stream.of(rules)
                    .flatMap(rule -> rule.conditions().senses())
                    .distinct()
                    .sorted()
                    .map(sense -> new Bands(sense, this))
                    .filter(bands -> bands.askers() != 0)
                    .toList();
            senses = made;
        }
        return made;
    }

    long allowedBy(Freedom freedom) {
        return byFreedom[freedom.ordinal()];
    }

    long allowedByCues(int cues) {
        long allowed = 0;
        for (int bit = 0; bit < rules.length; bit++) {
            allowed |= rules[bit].conditions().allowCues(cues) ? 1L << bit : 0;
        }
        return allowed;
    }

    private long rulesWhere(Predicate<BotSpec.Rule> test) {
        return IntStream.range(0, rules.length)
                .filter(bit -> test.test(rules[bit]))
                .mapToLong(bit -> 1L << bit)
                .sum();
    }
}
