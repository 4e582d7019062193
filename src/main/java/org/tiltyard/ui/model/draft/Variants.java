package org.tiltyard.ui.model.draft;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

/** The pack's named variants: making one from the unsaved changes, and putting one to use. */
public record Variants(Draft draft) {
    public List<String> ids() {
        return draft.edited().ids(Tables.VARIANTS);
    }

    /**
     * The id that a typed name stands for.
     *
     * @throws BadInput when it has nothing to make one from
     */
    public static String idOf(String name) {
        String id = StringUtils.stripAccents(name)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        if (!id.matches("[a-z0-9-]+")) {
            throw BadInput.of("Give it a name of letters from a to z and digits, such as \"Lighter heavy\".");
        }
        return id;
    }

    /** The unsaved changes, but for those to variants themselves. */
    public Variant unsaved() {
        return draft.changes().where(Variants::isOutsideVariants);
    }

    /**
     * Writes the variant's own file at once. The changes stay unsaved, and the rest of the pack as it is.
     *
     * @throws BadInput when there are no changes, or the disk refuses
     */
    public void save(String id) {
        if (unsaved().isEmpty()) {
            throw BadInput.of("There are no changes to make a variant of.");
        }
        Variant row = Variant.of(Tables.VARIANTS.path(id), unsaved().toJson());
        if (draft.stored().folder() == null) {
            draft.edit(row);
        } else {
            draft.saver().saveForGood(row);
        }
    }

    /**
     * Makes its changes the unsaved ones, as one step to undo, in the two parts of {@link Draft#editLater}. It is refused when it no longer fits the pack.
     */
    public Supplier<Runnable> load(String id) {
        Pack saved = draft.saved();
        Pack edited = draft.edited();
        Variant changes = changesOf(id);
        return draft.editLater(
                () -> Difference.variant(edited, saved.edited(changes)).where(Variants::isOutsideVariants));
    }

    /**
     * Writes its changes into the pack's files. Other unsaved changes stay unsaved.
     *
     * @throws BadInput when it no longer fits the pack, or the disk refuses
     */
    public void apply(String id) {
        draft.saver().saveOnly(changesOf(id));
    }

    /** Its file goes with the next save. */
    public void delete(String id) {
        draft.edit(Variant.removing(Tables.VARIANTS.path(id)));
    }

    public Variant changesOf(String id) {
        return draft.edited().row(Tables.VARIANTS, id);
    }

    private static boolean isOutsideVariants(ValuePath path) {
        return !path.table().equals(Tables.VARIANTS.name());
    }
}
