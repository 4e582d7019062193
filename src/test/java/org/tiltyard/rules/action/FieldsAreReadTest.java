package org.tiltyard.rules.action;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.rules.action.rows.MoveRow;

final class FieldsAreReadTest {
    private static final String ROWS = MoveRow.class.getPackageName();

    /** Titles are left out: the window reads any table's from its tree. */
    @Test
    void everyFieldOfTheActionTablesIsReadByARuleOrAPainter() {
        List<JavaMethod> fields = new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("org.tiltyard.rules.action", "org.tiltyard.ui.arena.action")
                        .stream()
                        .filter(type -> type.getPackageName().equals(ROWS) && type.isRecord())
                        .flatMap(type -> Stream.of(type.reflect().getRecordComponents())
                                .map(component -> type.getMethod(component.getName())))
                        .filter(field -> !field.getName().equals("title"))
                        .toList();

        assertThat(fields)
                .isNotEmpty()
                .filteredOn(field -> !isReadOutsideTheRows(field))
                .isEmpty();
    }

    private static boolean isReadOutsideTheRows(JavaMethod field) {
        return field.getAccessesToSelf().stream()
                .anyMatch(access -> !access.getOriginOwner().getPackageName().equals(ROWS));
    }
}
