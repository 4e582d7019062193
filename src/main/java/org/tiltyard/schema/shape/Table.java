package org.tiltyard.schema.shape;

import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;

/**
 * A kind of row that a pack can hold.
 *
 * @param name the first step of its values' paths
 * @param type a record, or a sealed set of records
 */
public record Table<R>(String name, Class<R> type, Storage storage, String help) {
    /** How a table's rows lie in a pack's folder. */
    public enum Storage {
        /** {@code NAME.json}, an object of rows keyed by id. */
        ONE_FILE,
        /** {@code NAME/ID.json}. */
        FILE_PER_ROW,
        /** A game's own file. Such files hold rows that are no use to us, so a bad row stops only matches that need it. */
        MANA_XML
    }

    public static <R> Table<R> of(String name, Class<R> type, String help) {
        return new Table<>(name, type, Storage.ONE_FILE, help);
    }

    public Shape shape() {
        return Shapes.of(type);
    }

    public String title() {
        return Names.spoken(name);
    }

    public ValuePath path(String id) {
        return ValuePath.of(name, id);
    }
}
