package org.tiltyard.ui.model.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.Value;
import org.tiltyard.testing.Packs;

final class LookupGridTest {
    private static final ValuePath ROW = ValuePath.parse("lookups.chart");

    private Pack pack = Pack.of("Test", Map.of()).edited(Packs.changes("lookups.chart={'default': 1}"));

    private String after(Function<LookupGrid, Variant> change) {
        pack = pack.edited(change.apply(new LookupGrid(pack.cursor(ROW))));
        return pack.cursor(ROW.child("values")).get().text().replace("\"", "");
    }

    @Test
    void aLookupGainsASecondKeyAndLosesItAgain() {
        assertThat(after(grid -> grid.addKeys("fire, frost"))).isEqualTo("{fire:1,frost:1}");
        after(grid -> Value.of(2).at(grid.cell("fire").path()));
        assertThat(after(grid -> grid.addSecondKeys("wood,stone")))
                .isEqualTo("{fire:{wood:2,stone:1},frost:{wood:1,stone:1}}");
        after(grid -> grid.renameSecondKey("wood", "oak"));
        after(grid -> grid.removeKey("frost"));
        assertThat(after(grid -> grid.removeSecondKey("stone"))).isEqualTo("{fire:{oak:2}}");
        assertThat(after(grid -> grid.removeSecondKey("oak"))).isEqualTo("{fire:2}");
        assertThatThrownBy(() -> after(grid -> grid.addKeys("fire"))).hasMessageContaining("already");
    }

    @Test
    void aPointMovesButNeverPassesItsNeighbour() {
        after(grid -> grid.addKeys("1, 5, 10"));
        assertThat(after(grid -> grid.movePoint(1, 2.5, 40))).isEqualTo("{1:1,2.5:40,10:1}");
        assertThat(after(grid -> grid.movePoint(1, 10, 50))).isEqualTo("{1:1,2.5:50,10:1}");
        assertThat(LookupGrid.snapped(123.456, 450, false)).isEqualTo(123);
        assertThat(LookupGrid.snapped(1.23456, 2, false)).isEqualTo(1.23);
    }
}
