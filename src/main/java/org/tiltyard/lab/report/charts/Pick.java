package org.tiltyard.lab.report.charts;

import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.Value;

/** What choosing a bar, a point or a line of a result leads to. */
public sealed interface Pick {
    Pick NOTHING = new Nothing();

    record Nothing() implements Pick {}

    /** One fight of the batch. */
    record OneFight(long seed, boolean besideA) implements Pick {}

    /** Values to apply to side B. */
    record Values(Variant values) implements Pick {}

    /** A change that adds the quick matchup's scenario. */
    record Duel(Variant scenario) implements Pick {}

    /**
     * One fight of a scenario that a study made, such as that of a bot which it found.
     *
     * @param origin the id of the scenario that it was made from
     * @param rows the change that adds the quick matchup's scenario, and any rows that only it uses
     */
    record StagedFight(String origin, Variant rows, long seed) implements Pick {}

    /** One fight with a variant as side B, beside A. */
    record VariantFight(String variant, long seed) implements Pick {}

    /** A row to add to side B, under this id or the next that is free. */
    record NewRow(ValuePath path, Value row) implements Pick {}

    /** A test of what happens when a move or an ability is banned. */
    record BanTest(ValuePath row) implements Pick {}

    /** Another of the result's charts. */
    record OneChart(String title) implements Pick {}

    /** A row to open. */
    record OneRow(ValuePath path) implements Pick {}
}
