package org.tiltyard.sim.pool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PoolTest {
    @Test
    void theOthersKeepTheirOrderAndTheReleasedAreHandedOutAgain() {
        Pool<String> pool = new Pool<>();
        for (String item : List.of("a", "spent", "b", "c")) {
            assertThat(pool.isExhausted()).isTrue();
            pool.grow(item);
            pool.take();
        }

        pool.releaseIf("spent"::equals);

        assertThat(pool.copyOfThoseInUse()).containsExactly("a", "b", "c");
        assertThat(pool.isExhausted()).isFalse();
        assertThat(pool.take()).isEqualTo("spent");
    }
}
