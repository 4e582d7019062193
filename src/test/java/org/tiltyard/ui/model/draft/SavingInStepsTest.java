package org.tiltyard.ui.model.draft;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.io.packs.Template;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.Packs;

final class SavingInStepsTest {
    @Test
    void anEditMadeWhileTheFilesAreWrittenStaysUnsavedAndIsNotLost(@TempDir Path folder) {
        Draft draft = new Draft(Template.named("duel").createIn(folder));
        draft.edit(Packs.changes("moves.smash.damage=70"));
        Supplier<Runnable> save = draft.saver().prepareSave();
        draft.edit(Packs.changes("moves.smash.reach=3"));
        save.get().run();

        assertThat(folder.resolve("moves.json")).content().contains("\"damage\": 70", "\"reach\": 2.5");
        assertThat(draft.changes().changes()).containsOnlyKeys(ValuePath.parse("moves.smash.reach"));

        draft.saver().save();
        assertThat(folder.resolve("moves.json")).content().contains("\"damage\": 70", "\"reach\": 3");
        assertThat(draft.isDirty()).isFalse();
    }
}
