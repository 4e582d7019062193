package org.tiltyard.ui.model;

import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Scenario;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.Table;

/**
 * What the sides of a comparison have picked for themselves. Each is an id, or empty for no pick.
 *
 * @param variantA goes over the saved pack
 * @param scenarioA in place of B's scenario
 * @param variantB goes over the saved pack and under the unsaved changes
 */
public record Picks(String variantA, String scenarioA, String variantB) {
    public static final Picks NONE = new Picks("", "", "");

    public Picks withVariantA(String id) {
        return new Picks(id, scenarioA, variantB);
    }

    public Picks withScenarioA(String id) {
        return new Picks(variantA, id, variantB);
    }

    public Picks withVariantB(String id) {
        return new Picks(variantA, scenarioA, id);
    }

    boolean leavesAAlone() {
        return variantA.isEmpty() && scenarioA.isEmpty();
    }

    /** These picks, without those of rows that a pack does not have. */
    Picks within(Pack pack) {
        return new Picks(
                ifIn(pack, Tables.VARIANTS, variantA),
                ifIn(pack, Scenario.TABLE, scenarioA),
                ifIn(pack, Tables.VARIANTS, variantB));
    }

    private static String ifIn(Pack pack, Table<?> table, String id) {
        return pack.has(table.path(id)) ? id : "";
    }
}
