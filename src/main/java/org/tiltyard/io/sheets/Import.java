package org.tiltyard.io.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.pack.Difference;
import org.tiltyard.pack.Pack;
import org.tiltyard.schema.Numbers;
import org.tiltyard.schema.Problem;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;

/**
 * What importing some files would do to a pack. It has been checked, and nothing has been applied.
 *
 * @param rows how many the files hold
 * @param differences only the values that really differ, and the new rows
 * @param notes what was passed over
 */
public record Import(int rows, List<Difference> differences, List<Problem> notes) {
    /** @throws BadInput with all that is wrong with the files, or would be with the pack */
    public static Import of(List<TableFile> files, Pack pack) {
        Intake intake = new Intake(pack);
        files.forEach(file -> file.readInto(intake));
        return intake.finish();
    }

    public Variant changes() {
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        differences.forEach(difference -> changes.put(difference.path(), difference.after()));
        return new Variant(changes);
    }

    /** Such as "Read 12 rows: 3 changed values, 1 new row." */
    public String summary() {
        long added = differences.stream()
                .filter(each -> each.path().isRow() && each.before().isNull())
                .count();
        String effect = Numbers.counted(differences.size() - added, "changed value")
                + (added == 0 ? "" : ", " + Numbers.counted(added, "new row"));
        return "Read " + Numbers.counted(rows, "row") + ": "
                + (differences.isEmpty() ? "nothing differs from the pack" : effect) + ".";
    }
}
