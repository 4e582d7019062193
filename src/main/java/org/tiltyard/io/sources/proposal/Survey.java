package org.tiltyard.io.sources.proposal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.data.DataRow;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.io.sources.mapping.FileNotation;
import org.tiltyard.io.sources.mapping.MappedField;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.io.sources.sheet.CsvFile;
import org.tiltyard.io.sources.sheet.WorkbookFile;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;

/** The rows of some files, with every address that they have, for trying mappings on. */
final class Survey {
    private static final int ROWS_FOR_ADDRESSES = 200;
    private static final int MOST_ADDRESSES = 400;
    private static final int TRUSTED_DIGITS = 12;
    private static final Shape ANY_NUMBER = new Shape.Numeric(false, Quantity.NUMBER, 0, 0);

    /**
     * What a mapping makes of the rows.
     *
     * @param numbers ours, from the rows that can be read, in order of size
     * @param isWhole whether the game's numbers all are, and none is written as a fraction
     * @param firstRefusal why a value that has digits could not be read
     */
    record Trial(List<Double> numbers, int blanks, int failures, boolean isWhole, Optional<String> firstRefusal) {
        double median() {
            return numbers.isEmpty() ? 0 : numbers.get(numbers.size() / 2);
        }
    }

    private record Row(DataRow data, FileNotation notation) {}

    private final List<Row> rows = new ArrayList<>();
    private final List<Address> addresses;
    private final int files;

    /** @throws BadInput when none of the files has such rows */
    Survey(List<DataFile> files, RowQuery query) {
        this.files = files.size();
        List<BadInput> refusals = new ArrayList<>();
        for (DataFile file : files) {
            try {
                List<DataRow> inFile = file.rows(query);
                FileNotation notation = new FileNotation(file);
                inFile.stream().filter(row -> row.fault().isEmpty()).forEach(row -> rows.add(new Row(row, notation)));
            } catch (BadInput refusal) {
                refusals.add(refusal);
            }
        }
        if (refusals.size() == files.size()) {
            throw refusals.get(0);
        }
        boolean isSheet = files.get(0) instanceof CsvFile || files.get(0) instanceof WorkbookFile;
        addresses = rows.stream()
                .limit(isSheet ? 1 : ROWS_FOR_ADDRESSES)
                .flatMap(row -> addressesOf(row.data()).stream())
                .distinct()
                .limit(MOST_ADDRESSES)
                .map(text -> Address.of(text, isSheet))
                .toList();
    }

    private static List<String> addressesOf(DataRow row) {
        try {
            return row.addresses();
        } catch (BadInput refusal) {
            throw refusal.at(row.place());
        }
    }

    List<Address> addresses() {
        return addresses;
    }

    int size() {
        return rows.size();
    }

    boolean isOneRowAFile() {
        return rows.size() <= files;
    }

    /** Forgets the rows that will not be linked, so that they sway no guess. */
    void keepOnly(Predicate<DataRow> kept) {
        if (rows.stream().map(Row::data).anyMatch(kept)) {
            rows.removeIf(row -> !kept.test(row.data()));
        }
    }

    List<String> ownKeys() {
        return rows.stream().map(row -> row.data().key()).toList();
    }

    /** The texts at an address, of the rows that have one. */
    List<String> textsAt(String address) {
        return rows.stream()
                .map(row -> row.data().find(address))
                .filter(datum -> !datum.isBlank()
                        && datum.kind() != Datum.Kind.FAULT
                        && !datum.text().isEmpty())
                .map(Datum::text)
                .toList();
    }

    /** How many rows would be left out because an earlier one has the same key. */
    long repeatsOf(List<String> key) {
        List<List<String>> keys = rows.stream()
                .map(row ->
                        key.stream().map(part -> row.data().find(part).text()).toList())
                .filter(parts -> !parts.get(0).isEmpty())
                .toList();
        return keys.size() - keys.stream().distinct().count();
    }

    /** Lets one value show the file's decimal mark, which the others may leave in doubt. */
    void learnFrom(Mapping mapping) {
        learnedBy(new MappedField(ValuePath.of(), mapping, ANY_NUMBER), mapping);
    }

    Trial trial(Mapping mapping) {
        return trial(mapping, ANY_NUMBER);
    }

    Trial trial(Mapping mapping, Shape shape) {
        MappedField field = new MappedField(ValuePath.of(), mapping.withFallback(null), shape);
        List<Datum> data = learnedBy(field, mapping);
        List<Double> numbers = new ArrayList<>();
        int blanks = 0;
        boolean isWhole = true;
        Optional<String> firstRefusal = Optional.empty();
        for (int index = 0; index < data.size(); index++) {
            Datum datum = data.get(index);
            if (field.isBlank(datum)) {
                blanks++;
            } else if (datum.text().chars().anyMatch(Character::isDigit)
                    || !datum.items().isEmpty()
                    || !mapping.values().isEmpty()) {
                try {
                    double ours = field.read(datum, rows.get(index).notation()).doubleValue();
                    numbers.add(ours);
                    isWhole &= isWhole(ours, datum, mapping);
                } catch (BadInput unreadable) {
                    firstRefusal = firstRefusal.or(() -> Optional.of(unreadable.reason()));
                }
            }
        }
        Collections.sort(numbers);
        return new Trial(numbers, blanks, data.size() - blanks - numbers.size(), isWhole, firstRefusal);
    }

    /** Each row's value, once the field has seen them all. */
    private List<Datum> learnedBy(MappedField field, Mapping mapping) {
        List<Datum> data =
                rows.stream().map(row -> row.data().find(mapping.from())).toList();
        IntStream.range(0, data.size())
                .forEach(index ->
                        field.learnFrom(data.get(index), rows.get(index).notation()));
        return data;
    }

    private static boolean isWhole(double ours, Datum datum, Mapping mapping) {
        double theirs = Numbers.significant(
                mapping.inverse() ? mapping.scale() / ours : ours / mapping.scale(), TRUSTED_DIGITS);
        return theirs == Math.rint(theirs) && !datum.text().matches(".*\\d[.,]00?");
    }
}
