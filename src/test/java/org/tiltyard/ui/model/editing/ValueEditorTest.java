package org.tiltyard.ui.model.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.RuleBouts;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.shell.Models;

final class ValueEditorTest {
    private static final String DRILL = """
        scenarios.drill={'set': {'moves.heavy.damage': 7, 'fighters.hero.stances.1': 'low'},
            'blue': [{'unit': 'fighters.hero', 'x': 4, 'y': 4, 'count': 2, 'bot': 'novice', 'stance': 'middle'}],
            'red': [{'unit': 'fighters.hero', 'x': 9, 'y': 4, 'bot': 'expert'}]}""";

    @TempDir
    private Path folder;

    private Models models;
    private ValueEditor editor;

    @BeforeEach
    void openTheDrill() {
        models = Models.of(Packs.copyOfShipped(folder), 1, report -> {});
        models.draft().edit(Packs.changes("moves.heavy.damage=90", "fighters.hero.stances=['high', 'middle']", DRILL));
        models.draft().saver().save();
        models.scenarios().choose("drill");
        editor = models.valueEditor();
    }

    @AfterEach
    void close() {
        models.close();
    }

    private static String valueIn(Pack pack, String path) {
        return pack.cursor(ValuePath.parse(path)).value().asText();
    }

    private void assertASaveChangesNoRule() {
        Matchup b = models.scenarios().sides().get().b();
        models.draft().saver().save();
        assertThat(Difference.between(
                        b.rules(), models.scenarios().sides().get().a().rules()))
                .isEmpty();
    }

    @Test
    void aRowIsNotOfferedAsItsOwnBase() {
        ValuePath base = ValuePath.parse("moves.heavy.basedOn");
        Shape.Reference moves =
                editor.edited().cursor(base).shape().as(Shape.Reference.class).orElseThrow();

        assertThat(editor.idsFor(base, moves)).contains("whirlwind").doesNotContain("heavy");
        assertThat(editor.idsFor(ValuePath.parse("fighters.heavy.heavy"), moves))
                .contains("heavy");
    }

    @Test
    void aNewStatRestartsTheFightAndANewDefaultDoesNot() {
        FightPlayer player = models.fightPlayer();
        Runnable playOn = () -> {
            player.seek(Clock.moment(2));
            player.finishSeek();
        };

        playOn.run();
        editor.edit(RuleBouts.FOUR_STEPS);
        assertThat(player.time()).isZero();

        playOn.run();
        editor.edit(Packs.changes("stats.armour.default=3"));
        assertThat(player.time()).isEqualTo(Clock.moment(2));

        editor.edit(Packs.changes("stats.element.choices=['fire', 'physical']"));
        assertThat(player.time()).isZero();
    }

    @Test
    void anotherPackOpensPlayingAndAlone() {
        models.fightPlayer().comparing().set(true);
        models.fightPlayer().playing().set(false);

        models.draft().open(Packs.SHIPPED_FOLDER);

        assertThat(models.fightPlayer().playing().get()).isTrue();
        assertThat(models.fightPlayer().a()).isEmpty();
    }

    @Test
    void anOverriddenValueIsShownAndMarkedOnlyInItsScenario() {
        ValuePath damage = ValuePath.parse("moves.heavy.damage");
        assertThat(valueIn(editor.edited(), "moves.heavy.damage")).isEqualTo("7");
        assertThat(editor.overrideNote(damage).orElseThrow()).contains("The row has 90.");
        assertThat(editor.overrideNote(ValuePath.parse("moves.heavy.reach"))).isEmpty();
        models.scenarios().choose("skirmish");
        assertThat(valueIn(editor.edited(), "moves.heavy.damage")).isEqualTo("90");
        assertThat(editor.overrideNote(damage)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "moves.heavy.damage=8",
                "moves.heavy.damage=null",
                "fighters.hero.bot='expert'",
                "fighters.hero.stance='low'",
                "fighters.hero.stances=['low', 'middle', 'high']"
            })
    void anEditGoesToTheOverrideAndOutlastsASave(String edit) {
        editor.edit(Packs.changes(edit));
        assertThat(models.draft().changes().changes().keySet())
                .isNotEmpty()
                .allMatch(ValuePath.parse("scenarios.drill")::covers);
        assertASaveChangesNoRule();
        assertThat(Difference.between(editor.edited(), editor.edited().with(Packs.changes(edit))))
                .isEmpty();
    }

    @Test
    void theSelectedUnitsPlacementIsTheOneThatIsEdited() {
        assertThat(valueIn(editor.edited(), "fighters.hero.bot")).isEqualTo("novice");
        models.selection().selectUnit(2);
        assertThat(valueIn(editor.edited(), "fighters.hero.bot")).isEqualTo("expert");
        editor.edit(Packs.changes("fighters.hero.bot='novice'"));
        assertThat(models.draft().changes()).isEqualTo(Packs.changes("scenarios.drill.red.1.bot='novice'"));
    }

    @Test
    void anEditMadeInAnotherScenarioLosesToTheOverrideBeforeASaveAsAfterIt() {
        models.scenarios().choose("skirmish");
        editor.edit(Packs.changes("moves.heavy.damage=500"));
        models.scenarios().choose("drill");
        assertThat(valueIn(models.scenarios().sides().get().b().rules(), "moves.heavy.damage"))
                .isEqualTo("7");
        assertASaveChangesNoRule();
        assertThat(valueIn(models.draft().saved(), "moves.heavy.damage")).isEqualTo("500");
    }

    @Test
    void aChangedOverrideIsListedAndRevertedByItself() {
        editor.edit(Packs.changes("moves.heavy.damage=14"));
        PatchNote note = PatchNote.between(
                        models.draft().saved(), models.draft().edited())
                .get(0);
        assertThat(note.sentence()).isEqualTo("Drill: override of Heavy damage 7 → 14, +100%");
        models.draft().revert(note.path());
        assertThat(models.draft().isDirty()).isFalse();
    }

    @Test
    void aValueIsInheritedOverriddenTakenAwayAndResetToInherited() {
        models.draft().edit(Packs.changes("moves.lob={'basedOn': 'throw'}"));
        models.draft().saver().save();
        ValuePath damage = ValuePath.parse("moves.lob.damage");
        editor.edit(Packs.changes("moves.throw.damage=41"));
        assertThat(editor.changedFrom(damage)).isEmpty();

        editor.set(damage, Value.of(5), null);
        assertThat(Origin.of(editor.edited(), damage)).isEqualTo(Origin.OVERRIDING);
        editor.reset(damage);
        assertThat(Origin.of(editor.edited(), damage)).isEqualTo(Origin.INHERITED);
        assertThat(editor.valueAt(damage)).isEqualTo(Value.of(41));

        ValuePath projectile = ValuePath.parse("moves.lob.projectile");
        assertThat(editor.valueAt(projectile).isNothing()).isFalse();
        editor.set(projectile, Value.NOTHING, null);
        assertThat(editor.valueAt(projectile).isNothing()).isTrue();
        editor.edit(Variant.removing(projectile));
        assertThat(editor.valueAt(projectile).isNothing()).isFalse();
    }

    @Test
    void aBaseIsShownAtItsOwnLevelAndNotAtItsHeirs() {
        models.draft()
                .edit(
                        Packs.changes(
                                "troops.squire={}",
                                "troops.elder={'basedOn': 'squire'}",
                                "scenarios.joust={'blue': [{'unit': 'troops.elder', 'x': 4, 'y': 4, 'level': 2}], 'red': [{'unit': 'troops.squire', 'x': 9, 'y': 4, 'level': 5}]}"));
        models.scenarios().choose("joust");

        assertThat(editor.levelOf(ValuePath.parse("troops.squire"))).isEqualTo(5);
        assertThat(editor.levelOf(ValuePath.parse("troops.elder"))).isEqualTo(2);
    }

    @Test
    void hintsAreTheSameAtEveryMomentOfTheFight() {
        ValuePath heavy = ValuePath.parse("moves.heavy");
        models.scenarios().choose("skirmish");
        List<Hint> atTheStart = editor.hintsLater(heavy).get();

        Match match = models.fightPlayer().b().match().playToEnd();

        assertThat(match.units()).anyMatch(unit -> !unit.isStanding());
        assertThat(atTheStart).anyMatch(hint -> hint.text().contains("to fell Captain"));
        assertThat(editor.hintsLater(heavy).get()).isEqualTo(atTheStart);
    }

    @ParameterizedTest
    @CsvSource({"mirror-duel, moves", "corral, gunfighters"})
    void anOpenRowStaysOnlyIfTheNextScenarioUsesIt(String scenario, String table) {
        models.selection().reveal(ValuePath.parse("moves.heavy"));

        models.scenarios().choose(scenario);

        assertThat(models.selection().row().get().map(ValuePath::table)).hasValue(table);
    }

    @Test
    void anEditThatWasCheckedAgainstAnEarlierPackIsRefused() {
        Runnable late =
                editor.editLater(() -> Packs.changes("moves.heavy.reach=3")).get();
        editor.edit(Packs.changes("moves.heavy.reach=4"));

        assertThatThrownBy(late::run).isInstanceOf(BadInput.class).hasMessageContaining("The pack changed");
        assertThat(editor.valueAt(ValuePath.parse("moves.heavy.reach")).number())
                .hasValue(4);
    }
}
