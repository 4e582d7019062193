package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.schema.problem.BadInput;

final class LostLettersTest {
    @ParameterizedTest
    @CsvSource({"title=剣, title=?, 剣", "title=Łuk, title=Luk, Ł"})
    void aLetterThatWindowsReplacedIsRefused(String typed, String received, String lost) {
        assertThatThrownBy(() -> LostLetters.refuseMissing("set " + typed, new String[] {"set", received}))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining('"' + lost + '"');
    }

    @Test
    void quotesAndLettersThatArrivedAreNoLoss() {
        assertThatCode(() -> LostLetters.refuseMissing("set \"title=Épée ?\"", new String[] {"set", "title=Épée ?"}))
                .doesNotThrowAnyException();
    }
}
