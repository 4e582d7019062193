package org.tiltyard.cli;

import picocli.CommandLine.Option;

final class SeedOption {
    @Option(names = "--seed", paramLabel = "N", defaultValue = "1", description = "Decides all the dice. Default: 1.")
    private long seed;

    long value() {
        return seed;
    }
}
