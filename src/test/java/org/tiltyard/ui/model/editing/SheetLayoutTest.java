package org.tiltyard.ui.model.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Switch;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.value.Frames;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.testing.Packs;

final class SheetLayoutTest {
    private static final ValueFormat SECONDS = new ValueFormat(new Frames(60), false);

    /** Each record of every table, and whether it is an entry of a list there. */
    private record Use(Shape.Group group, boolean inAList) {}

    private static Stream<Use> usesIn(Shape shape, boolean inAList) {
        return shape.accept(new Shape.Cases<Stream<Use>>() {
            @Override
            public Stream<Use> group(Shape.Group group) {
                return Stream.concat(
                        Stream.of(new Use(group, inAList)),
                        group.slots().stream().flatMap(slot -> usesIn(slot.shape(), false)));
            }

            @Override
            public Stream<Use> oneOf(Shape.OneOf oneOf) {
                return oneOf.types().values().stream().flatMap(group -> usesIn(group, inAList));
            }

            @Override
            public Stream<Use> series(Shape.Series series) {
                return usesIn(series.element(), true);
            }

            @Override
            public Stream<Use> otherwise(Shape other) {
                return Stream.empty();
            }
        });
    }

    private static Stream<Use> uses() {
        return Tables.ALL.stream().flatMap(table -> usesIn(Shapes.of(table.type()), false));
    }

    private static String summary(String path, ValueFormat format, String... changes) {
        Pack pack = Packs.SHIPPED.edited(Packs.changes(changes));
        return new Summaries(pack, format).of(pack.cursor(ValuePath.parse(path)));
    }

    @Test
    void sectionsAndSwitchesNameOnlyFieldsThatExistAndEachOnce() {
        assertThat(uses().map(Use::group)).allSatisfy(group -> {
            List<String> sectioned = Stream.of(group.type().getAnnotationsByType(Section.class))
                    .flatMap(section -> Stream.of(section.fields()))
                    .toList();
            assertThat(sectioned).doesNotHaveDuplicates().isSubsetOf(group.names());
            assertThat(Stream.of(group.type().getAnnotationsByType(Switch.class))
                            .flatMap(mark -> Stream.of(mark.fields())))
                    .isSubsetOf(group.names());
        });
    }

    @Test
    void everyRecordThatStandsInAListHasASentence() {
        assertThat(uses().filter(Use::inAList)
                        .map(use -> use.group().type())
                        .filter(type -> !Sentence.class.isAssignableFrom(type))
                        .map(Class::getName))
                .isEmpty();
    }

    @Test
    void everyFieldOfEveryRowStandsInJustOnePartAndEveryEntryHasWords() {
        Summaries summaries = new Summaries(Packs.SHIPPED, SECONDS);
        List<ValueCursor> groups = Tables.ALL.stream()
                .flatMap(table -> Packs.SHIPPED.ids(table).stream().map(table::path))
                .flatMap(row -> Packs.SHIPPED.cursor(row).walk())
                .filter(ValueCursor::isGroup)
                .toList();
        for (ValueCursor group : groups) {
            assertThat(SheetLayout.partsOf(group).stream()
                            .flatMap(part -> part.fields().stream())
                            .map(ValueCursor::path))
                    .containsExactlyInAnyOrderElementsOf(
                            group.children().stream().map(ValueCursor::path).toList());
            if (!group.path().isRow()
                    && Packs.SHIPPED.cursor(group.path().parent()).shape().is(Shape.Series.class)) {
                assertThat(summaries.of(group))
                        .as("%s", group.path())
                        .isNotBlank()
                        .doesNotContain("null");
            }
        }
    }

    @Test
    void aRuleReadsAsOneSentenceInSecondsOrInFrames() {
        String rule =
                "bots.novice.rules.1={'action': 'dodge', 'chance': 0.7, 'when': [{'type': 'below', 'sense': 'threat-in', 'value': 0.12}]}";
        assertThat(summary("bots.novice.rules.1", SECONDS, rule))
                .isEqualTo("Dodge when a blow is under 0.12 s away, 70% of the time");
        assertThat(summary("bots.novice.rules.1", new ValueFormat(new Frames(50), true), rule))
                .isEqualTo("Dodge when a blow is under 6f away, 70% of the time");
    }

    @Test
    void aListOfRowsGivesTheirTitles() {
        assertThat(summary(
                        "fighters.hero.moves.lights",
                        SECONDS,
                        "moves.heavy.title='Cleave'",
                        "fighters.hero.moves.lights=['heavy', 'heavy']"))
                .isEqualTo("Cleave, Cleave");
    }
}
