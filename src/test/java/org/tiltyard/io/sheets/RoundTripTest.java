package org.tiltyard.io.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltyard.io.export.Export;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

final class RoundTripTest {
    private static final Variant AWKWARD = Packs.changes(
            "moves.heavy.title='=SUM(A1; \\u00222\\u0022), ü'",
            "moves.light-one.title='\\u0027+1'",
            "moves.light-two.title='@me\\n_x0041_ İı'",
            "moves.light-three.title='-1,250'",
            "moves.heavy.startup=1.125",
            "moves.heavy.push=0.3333333333333333",
            "monsters.2.attack.2.basedamage=9");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "JSON,de-DE",
        "CSV,de-DE",
        "XLSX,de-DE",
        "XML,de-DE",
        "JSON,tr-TR",
        "CSV,tr-TR",
        "XLSX,tr-TR",
        "XML,tr-TR"
    })
    void exportThenImportChangesNothing(Export.Format format, String locale) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            Pack pack = Packs.SHIPPED.edited(AWKWARD);
            Import read = Imports.of(exported(pack, format), pack);
            assertThat(read.differences()).isEmpty();
            assertThat(read.rows())
                    .isEqualTo(Tables.ALL.stream()
                            .filter(table -> format != Export.Format.XML || table.storage() == Table.Storage.MANA_XML)
                            .mapToInt(table -> pack.ids(table).size())
                            .sum());
        } finally {
            Locale.setDefault(usual);
        }
    }

    /** An import that skipped every cell would pass the test above, but not this one. */
    @ParameterizedTest
    @EnumSource(names = {"JSON", "CSV", "XLSX"})
    void anExportRebuildsEveryTableInAnEmptyPack(Export.Format format) {
        Pack pack = Packs.SHIPPED.edited(AWKWARD);
        Pack empty = Pack.of("", Map.of());
        Pack rebuilt = empty.with(Imports.of(exported(pack, format), empty).changes());
        assertThat(Difference.between(pack, rebuilt))
                .filteredOn(each -> !respellsAChoice(each, pack))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Export.Format.class)
    void oneChangedAttackComesBackAsOneValue(Export.Format format) {
        Variant change = Packs.changes("monsters.2.attack.2.basedamage=9");
        assertThat(Imports.of(exported(Packs.SHIPPED.edited(change), format, Tables.named("monsters")), Packs.SHIPPED)
                        .differences())
                .extracting(each -> each.path().toString(), each -> each.after().asInt())
                .containsExactly(tuple("monsters.2.attack.2.basedamage", 9));
    }

    @Test
    void aWorkbookKeepsTheCharactersThatXmlCannotHold() {
        Variant change = Packs.changes("moves.heavy.title='a\\uFFFF \\uD83D \\uD83D\\uDE00 _x0041\\u0001b'");
        List<TableFile> files = exported(Packs.SHIPPED.edited(change), Export.Format.XLSX, Tables.named("moves"));
        assertThat(Imports.of(files, Packs.SHIPPED).changes()).isEqualTo(change);
    }

    @Test
    void theCommandSavesOnlyWhatDiffersAndADryRunNothing() throws IOException {
        Packs.copyOfShipped(folder.resolve("pack"));
        Path moves = folder.resolve("pack/moves.json");
        String before = Files.readString(moves);
        Terminal.json("export", "moves", "--format", "xlsx", "--out", folder, "--set", "moves.heavy.damage=80");
        Path workbook = folder.resolve("moves.xlsx");

        JsonNode dry = Terminal.json("import", workbook, "--dry-run", "--pack", moves.getParent());
        assertThat(dry.path("changes"))
                .isEqualTo(Packs.json("[{'path': 'moves.heavy.damage', 'before': 90, 'after': 80}]"));
        assertThat(moves).hasContent(before);

        assertThat(Terminal.run("import", workbook, "--pack", moves.getParent()).out())
                .contains("moves.heavy.damage: 90 -> 80", "Saved.");
        assertThat(moves).hasContent(before.replaceFirst("\"damage\": 90", "\"damage\": 80"));
    }

    /** A cell's {@code winRate} is stored as {@code win-rate}, which is the same choice. */
    private static boolean respellsAChoice(Difference difference, Pack pack) {
        return pack.cursor(difference.path()).shape() instanceof Shape.Choice
                && Names.kebab(difference.before().asText())
                        .equals(difference.after().asText());
    }

    private List<TableFile> exported(Pack pack, Export.Format format, Table<?>... tables) {
        return Export.write(
                        Packs.SHIPPED_FOLDER,
                        Packs.SHIPPED_FOLDER.source(),
                        pack,
                        List.of(tables),
                        format,
                        1,
                        folder,
                        false)
                .stream()
                .map(name -> new TableFile(folder.resolve(name), null, null))
                .toList();
    }
}
