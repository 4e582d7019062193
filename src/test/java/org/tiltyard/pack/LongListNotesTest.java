package org.tiltyard.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.testing.Packs;

final class LongListNotesTest {
    @Test
    void anAddedEntryDoesNotHideTheEditsToTheOthers() {
        String placement = "{'unit': 'troops.swordsman', 'x': %d, 'y': 5}";
        Pack before = Packs.SHIPPED_FOLDER
                .pack()
                .edited(Packs.changes("scenarios.skirmish.red=["
                        + String.join(
                                ", ",
                                IntStream.rangeClosed(1, 5)
                                        .mapToObj(placement::formatted)
                                        .toList()) + "]"));
        Pack after = before.edited(Packs.changes(
                "scenarios.skirmish.red.2.count=3", "scenarios.skirmish.red.6=" + placement.formatted(9)));
        assertThat(PatchNote.between(before, after))
                .extracting(PatchNote::sentence)
                .containsExactly("Skirmish: red 5 items → 6 items, 1 added and 1 changed");
    }
}
