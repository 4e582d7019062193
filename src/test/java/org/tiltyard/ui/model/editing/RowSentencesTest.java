package org.tiltyard.ui.model.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.io.packs.Template;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.Frames;

final class RowSentencesTest {
    private static final Summaries BOSS =
            new Summaries(Template.named("boss").source().pack(), new ValueFormat(new Frames(60), false));

    @Test
    void aUnitTellsOfItsTriggersAndOfMovesThatDoMoreThanStrike() {
        assertThat(sentencesOf("fighters.warden"))
                .containsExactly(
                        "Second phase: When it is hit, if self.health < self.maxHealth / 2: put Fury on itself and summon 2 × Fen hound, once.");
        assertThat(sentencesOf("fighters.knight")).containsExactly("Flask: Heal itself for 150, 3 times at most.");
    }

    @Test
    void aMoveTellsOfItselfAndOfTheEffectThatItLeaves() {
        assertThat(sentencesOf("moves.barb"))
                .containsExactly(
                        ": On each hit: put Poison on the target for 6 s.",
                        "Poison: Every 1 s: deal 6 damage to the target, up to 3 stacks.");
    }

    private static Stream<String> sentencesOf(String row) {
        return RowSentences.of(ValuePath.parse(row), BOSS).stream().map(line -> line.title() + ": " + line.sentence());
    }
}
