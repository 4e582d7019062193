package org.tiltyard.ui.model.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.testing.Packs;

/** Undo, redo and save after another program has written to the pack. */
final class ChangesOnDiskTest {
    private static final String MOVES = "{\"jab\": {\"damage\": 10, \"reach\": 2}}\n";
    private static final String MONSTERS = """
        <monsters>
        <monster id="1" name="Maggot"><attributes hp="20"/></monster>
        <monster id="2" name="Bat"><attributes hp="30"/></monster>
        </monsters>
        """;

    @TempDir
    private Path folder;

    private Draft draft;

    @BeforeEach
    void openAPack() throws IOException {
        Files.writeString(folder.resolve("moves.json"), MOVES);
        Files.writeString(folder.resolve("monsters.xml"), MONSTERS);
        draft = new Draft(PackFolder.open(folder));
    }

    private DraftMerge writeOnDisk(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
        return draft.reload(PackFolder.open(folder));
    }

    private void type(String monsters) {
        draft.replaceText(
                draft.text()
                        .withXml(
                                "monsters.xml",
                                monsters.getBytes(UTF_8),
                                draft.stored().onDisk()),
                null);
    }

    @Test
    void undoTakesBackTheEditAndASaveLeavesWhatOthersWrote() throws IOException {
        draft.edit(Packs.changes("moves.jab.damage=11"));
        writeOnDisk("variants/theirs.json", "{}");
        writeOnDisk("moves.json", "// theirs\n" + MOVES);
        draft.undo();
        assertThat(draft.isDirty()).isFalse();
        assertThat(draft.canUndo()).isFalse();
        draft.saver().save();
        assertThat(folder.resolve("variants/theirs.json")).exists();
        assertThat(folder.resolve("moves.json")).hasContent("// theirs\n" + MOVES);
    }

    @Test
    void aChangeOnDiskLeavesAnUndoneEditReadyToRedo() throws IOException {
        draft.edit(Packs.changes("moves.jab.damage=11"));
        draft.undo();
        writeOnDisk("moves.json", MOVES.replace("2", "3"));
        draft.redo();
        assertThat(draft.changes()).isEqualTo(Packs.changes("moves.jab.damage=11"));
    }

    @Test
    void undoingPastASaveKeepsWhatOthersWroteSince() throws IOException {
        draft.edit(Packs.changes("moves.jab.damage=11", "monsters.1.attributes.hp=21"));
        draft.saver().save();
        writeOnDisk("moves.json", "// theirs\n" + MOVES.replace("10", "11").replace("2", "3"));
        writeOnDisk("monsters.xml", MONSTERS.replace("\"20\"/>", "\"21\"/><!-- theirs -->"));
        draft.undo();
        draft.saver().save();
        assertThat(folder.resolve("moves.json")).hasContent("// theirs\n" + MOVES.replace("2", "3"));
        assertThat(folder.resolve("monsters.xml")).hasContent(MONSTERS.replace("\"20\"/>", "\"20\"/><!-- theirs -->"));
    }

    @Test
    void commentsTypedIntoXmlAreMergedWithThoseWrittenOnDisk() throws IOException {
        String theirs = MONSTERS.replace("\"30\"/>", "\"31\"/><drop item=\"5\"/>");
        type("<!-- top -->\n" + MONSTERS + "<!-- end -->\n");
        assertThat(writeOnDisk("monsters.xml", theirs).text().clashes()).isEmpty();
        draft.saver().save();
        assertThat(folder.resolve("monsters.xml")).hasContent("<!-- top -->\n" + theirs + "<!-- end -->\n");
    }

    @Test
    void aLineOfXmlThatBothChangedIsAClashWhichCanGoEitherWay() throws IOException {
        String mine = MONSTERS.replace("\"20\"/>", "\"20\"/><!-- mine -->");
        String theirs = MONSTERS.replace("\"20\"/>", "\"20\"/><!-- theirs -->");
        type(mine);
        DraftMerge merged = writeOnDisk("monsters.xml", theirs + "<!-- end -->\n");
        assertThat(merged.text().clashes()).containsExactly("monsters.xml");
        draft.takeTheirs(merged);
        assertThat(draft.isDirty()).isFalse();
        draft.undo();
        draft.saver().save();
        assertThat(folder.resolve("monsters.xml")).hasContent(mine + "<!-- end -->\n");
    }

    @Test
    void applyingAVariantKeepsWhatWasTypedIntoTheSameFile() throws IOException {
        writeOnDisk("variants/tough.json", "{\"monsters.2.attributes.hp\": 99}");
        type(MONSTERS + "<!-- mine -->\n");
        new Variants(draft).apply("tough");
        draft.saver().save();
        assertThat(folder.resolve("monsters.xml")).hasContent(MONSTERS.replace("30", "99") + "<!-- mine -->\n");
    }

    @Test
    void aChangeThatOnlyTheSaveNoticedIsNotUndoneEither() throws IOException {
        draft.edit(Packs.changes("moves.jab.damage=11"));
        Files.writeString(folder.resolve("moves.json"), MOVES.replace("2", "3"));
        draft.saver().save();
        draft.undo();
        draft.saver().save();
        assertThat(folder.resolve("moves.json")).hasContent(MOVES.replace("2", "3"));
    }
}
