package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class WindowsArgumentsTest {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    @ParameterizedTest
    @CsvSource({"title=剣, title=?", "title=Łuk, title=Luk"})
    void aLetterThatWindowsReplacedIsPutBack(String typed, String lost) {
        List<String> received = List.of("set", lost);
        List<String> fromJar = List.of("java", "-Xmx1g", "-jar", "tiltyard.jar", "set", typed);
        List<String> fromImage = List.of("tiltyard-cli.exe", "set", typed);

        assertThat(WindowsArguments.restored(received, fromJar, false, WESTERN)).containsExactly("set", typed);
        assertThat(WindowsArguments.restored(received, fromImage, true, WESTERN))
                .containsExactly("set", typed);
    }

    @Test
    void argumentsThatLostNothingKeepTheirExpandedWildcards() {
        List<String> received = List.of("import", "é/moves.csv", "é/troops.csv");
        List<String> commandLine = List.of("java", "-jar", "tiltyard.jar", "import", "é/*.csv");

        assertThat(WindowsArguments.restored(received, commandLine, false, WESTERN))
                .isEqualTo(received);
    }
}
