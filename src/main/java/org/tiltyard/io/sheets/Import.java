package org.tiltyard.io.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.history.ExportHistory;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;

/**
 * What importing some files would do to a pack. It has been checked, and nothing has been applied.
 *
 * @param rows how many the files hold
 * @param differences only the values that really differ, and the new rows
 * @param kept what the pack has changed since the export and the files have not, from the exported value to the pack's
 * @param clashes what both have changed, with the pack's value as {@code before} and the file's as {@code after}
 * @param notes what was passed over
 * @param changes the differences in the rows' values
 * @param text the pack's text after the whole import, where XML brings more than those values
 * @param bookkeeping to be told once the import has been applied
 */
public record Import(
        int rows,
        List<Difference> differences,
        List<Difference> kept,
        List<Difference> clashes,
        List<Problem> notes,
        Variant changes,
        Optional<PackSource> text,
        Bookkeeping bookkeeping) {
    private static final int LONGEST_VALUE = 400;

    /** What to do with a value that both the pack and a file have changed since the export. */
    public enum OnClash {
        REFUSE,
        KEEP_THE_PACKS,
        TAKE_THE_FILES
    }

    /** Records what the files hold now, so that their next import brings only what has been edited since this one. */
    public interface Bookkeeping {
        /**
         * @param saved false for an import that may yet be undone
         * @throws BadInput when the disk refuses
         */
        void applied(boolean saved);
    }

    /**
     * @param text what the pack's rows are written into
     * @param pack the stored pack, with any edits that are not saved yet
     * @throws BadInput with all that is wrong with the files, or would be with the pack
     */
    public static Import of(List<TableFile> files, PackFolder stored, PackSource text, Pack pack, OnClash onClash) {
        Importer importer = new Importer(text, pack, new ExportHistory(stored.folder(), stored.pack()));
        files.forEach(file -> file.readInto(importer));
        return importer.finish(onClash);
    }

    /** A value for a message. */
    public static String shown(JsonNode value) {
        return value.isNull() ? "none" : StringUtils.abbreviate(TypedText.show(value), LONGEST_VALUE);
    }

    /** Such as "Read 12 rows: 3 changed values, 1 new row." */
    public String summary() {
        long added = differences.stream()
                .filter(each -> each.path().isRow() && each.before().isNull())
                .count();
        String effect = Numbers.counted(differences.size() - added, "changed value")
                + (added == 0 ? "" : ", " + Numbers.counted(added, "new row"));
        String none = kept.isEmpty() && clashes.isEmpty() ? "nothing differs from the pack" : "no changed values";
        return "Read " + Numbers.counted(rows, "row") + ": " + (differences.isEmpty() ? none : effect) + "."
                + (kept.isEmpty() ? "" : " Kept " + Numbers.counted(kept.size(), "newer value") + " of the pack.");
    }
}
