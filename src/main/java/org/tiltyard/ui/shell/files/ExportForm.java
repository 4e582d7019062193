package org.tiltyard.ui.shell.files;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.engines.Engine;
import org.tiltyard.io.engines.EngineExport;
import org.tiltyard.io.export.Export;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Notice;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.OutputForm;
import org.tiltyard.ui.widgets.forms.PathField;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Asks which tables to export, in which format, and where. */
final class ExportForm {
    private static final String EVERY_TABLE = "Every table";

    private static final int LEVEL_COLUMNS = 4;
    private static final int MOST_WARNINGS = 4;

    /** A format, or else an engine. */
    private enum Kind {
        JSON("JSON", Export.Format.JSON, null, "The pack's own layout, with formulas as they are written."),
        CSV("CSV", Export.Format.CSV, null, "A file for each table, which can be edited and imported again."),
        XLSX("XLSX", Export.Format.XLSX, null, "A workbook, which can be edited and imported again."),
        XML("XML", Export.Format.XML, null, "The Mana files of monsters and items."),
        PLAIN(
                "JSON for any engine",
                null,
                Engine.PLAIN,
                "Every value worked out, and test cases for the damage rules."),
        UNITY(
                "JSON and C# for Unity",
                null,
                Engine.UNITY,
                "Every value worked out, classes for JsonUtility, and test cases."),
        GODOT(
                "JSON and GDScript for Godot",
                null,
                Engine.GODOT,
                "Every value worked out, a script that loads it, and test cases.");

        private final String label;
        private final Export.@Nullable Format format;
        private final @Nullable Engine engine;
        private final String help;

        Kind(String label, Export.@Nullable Format format, @Nullable Engine engine, String help) {
            this.label = label;
            this.format = format;
            this.engine = engine;
            this.help = help;
        }

        boolean takesLevel() {
            return this != JSON && this != XML;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    private final Draft draft;
    private final Notice notice;
    private final ComboBox<String> table = Widgets.named(new DropDown<>(List.of(EVERY_TABLE)), "Table");
    private final ComboBox<Kind> kind = Widgets.named(new DropDown<>(List.of(Kind.values())), "Format");
    private final TextField level = Widgets.named(new TextField("1"), "The level that formulas are worked out for");
    private final PathField folder;

    private ExportForm(Draft draft, Optional<ValuePath> row, Notice notice) {
        this.draft = draft;
        this.notice = notice;
        Tables.ALL.stream()
                .filter(each -> !draft.edited().ids(each).isEmpty())
                .map(Table::name)
                .forEach(table.getItems()::add);
        table.setValue(suggestedTable(draft, row));
        kind.setId("format");
        kind.setValue(Kind.JSON);
        kind.valueProperty().addListener((property, was, is) -> {
            // A game needs the tables that a table refers to as well.
            if (was.engine == null && is.engine != null) {
                table.setValue(EVERY_TABLE);
            }
        });
        level.setId("level");
        level.setPrefColumnCount(LEVEL_COLUMNS);
        level.disableProperty().bind(kind.valueProperty().map(chosen -> !chosen.takesLevel()));
        folder = PathField.folder(draft.beside("export"));
    }

    /** @param row the one on show, whose table is suggested while nothing has been edited */
    static void show(Node owner, Draft draft, Optional<ValuePath> row, Notice notice) {
        ExportForm form = new ExportForm(draft, row, notice);
        OutputForm.show(owner, "Export, with your edits", form.fields(), "Export", form::prepare);
    }

    private Node fields() {
        Label help = Widgets.label("", Styles.TEXT_MUTED);
        help.textProperty().bind(kind.valueProperty().map(chosen -> chosen.help));
        return new VBox(
                10,
                Widgets.row(new Label("Table"), table, new Label("as"), kind, new Label("at level"), level),
                help,
                folder);
    }

    private SlowJob prepare(boolean overwrite) {
        List<Table<?>> tables =
                table.getValue().equals(EVERY_TABLE) ? List.of() : List.of(Tables.named(table.getValue()));
        PackFolder stored = draft.stored();
        PackSource text = draft.text();
        Pack edited = draft.edited();
        Kind chosen = kind.getValue();
        int workedLevel =
                chosen.takesLevel() ? (int) VariedValue.numberWithin("Level", level.getText(), Placement.LEVELS) : 1;
        Path place = folder.path();
        return () -> {
            if (chosen.engine == null) {
                List<String> written = Export.write(
                        stored, text, edited, tables, requireNonNull(chosen.format), workedLevel, place, overwrite);
                return () -> tell(written, place, edited.linked().leftOutOf("The export", tables));
            }
            EngineExport export = EngineExport.of(edited, tables, chosen.engine, workedLevel);
            List<String> written =
                    export.write(place, overwrite ? stored.outputs().overwriting() : stored.outputs());
            return () -> tell(written, place, export.warningsIn(place));
        };
    }

    private void tell(List<String> written, Path place, List<Problem> warnings) {
        String what = written.size() == 1 ? written.get(0) : Numbers.counted(written.size(), "file");
        notice.tell(Stream.concat(
                        Stream.of("Exported " + what + " to " + place),
                        warnings.stream().limit(MOST_WARNINGS).map(Problem::toString))
                .toList());
    }

    /** The one that has been edited, or else the one on show. It is every table when several have been. */
    private static String suggestedTable(Draft draft, Optional<ValuePath> row) {
        List<String> edited = draft.changes().changes().keySet().stream()
                .map(ValuePath::table)
                .distinct()
                .toList();
        return switch (edited.size()) {
            case 0 -> row.map(ValuePath::table).orElse(EVERY_TABLE);
            case 1 -> edited.get(0);
            default -> EVERY_TABLE;
        };
    }
}
