package org.tiltyard.pack.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.odds.BlowOdds;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.odds.Encounter;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.RuleBouts;
import org.tiltyard.ui.model.draft.Draft;

final class RuleStepsTest {
    private static final ValuePath RULE = DamageRuleRow.TABLE.path("default");
    private static final Pack TWO_TROOPS =
            Pack.of("Two", Map.of()).edited(Packs.changes("troops.a={'damage': 40}", "troops.b={}"));

    @TempDir
    Path scratch;

    private static BlowOdds blowIn(Pack pack) {
        Setup setup = Matchup.of(
                        pack,
                        Duels.ID,
                        Duels.between(
                                pack, pack.units().subList(0, 1), pack.units().subList(1, 2)))
                .setup();
        RepeatedAttack attack =
                setup.rules().attacksOf(setup.entrants().get(0).spec()).get(0);
        return BlowOdds.of(Encounter.of(attack, setup.entrants().get(1).spec(), setup.clock()), Effort.QUICK);
    }

    @Test
    void aTypeChartGoesByThePacksOwnTypes() {
        Pack own = Pack.of("", Map.of())
                .edited(Packs.changes(
                        "stats.armourClass={'choices': ['light', 'heavy']}",
                        "stats.damageType={'choices': ['slash', 'pierce']}"));
        Pack charted = own.edited(UsualRule.TYPE_CHART.addTo(own, RULE));
        assertThat(charted.cursor(RULE).get().inWords()).contains("attack.damageType, target.armourClass");
        assertThat(charted.cursor(ValuePath.parse("lookups.type-chart.values.pierce.heavy"))
                        .get()
                        .text())
                .isEqualTo("1");
        assertThat(charted.ids(StatRow.TABLE)).hasSize(2);
    }

    @Test
    void aTypeChartPrefersTheUsualNames() {
        Pack own = Pack.of("", Map.of())
                .edited(Packs.changes(
                        "stats.attackStyle={'choices': ['melee', 'ranged']}",
                        "stats.element={'choices': ['fire', 'ice']}"));
        Pack charted = own.edited(UsualRule.TYPE_CHART.addTo(own, RULE));
        assertThat(charted.cursor(RULE).get().inWords()).contains("attack.element");
    }

    @Test
    void theUsualRulesBuildOnEachOther() {
        Pack pack = TWO_TROOPS;
        for (UsualRule usual : List.of(
                UsualRule.HIT_AND_CRIT, UsualRule.TYPE_CHART, UsualRule.PERCENT_ARMOUR, UsualRule.FLAT_ARMOUR)) {
            pack = pack.edited(usual.addTo(pack, RULE));
        }
        BlowOdds blow = blowIn(pack.edited(Packs.changes(
                "troops.a.stats.element='fire'",
                "troops.b.stats={'material': 'wood', 'resist': 25, 'armour': 3, 'evasion': 10}")));

        // 40, twice for fire on wood, less a quarter, less 3; and twice 40 for a crit.
        assertThat(blow.damage().chances().keySet()).containsExactly(57.0, 117.0);
        assertThat(blow.hitChance()).isCloseTo(0.8, within(1e-12));
        assertThat(UsualRule.HIT_AND_CRIT.fits(RuleSteps.of(pack, RULE))).isFalse();
    }

    @Test
    void aUsualRuleKeepsTheStatsThatThePackHas() {
        Pack pack = TWO_TROOPS.edited(Packs.changes("stats.armour={'default': 6}"));
        assertThat(blowIn(pack.edited(UsualRule.FLAT_ARMOUR.addTo(pack, RULE)))
                        .damage()
                        .mean())
                .isEqualTo(34);
    }

    @Test
    void aStepThatIsUsedIsFollowedWhenRenamedAndStaysBeforeItsUser() {
        RuleSteps steps = RuleSteps.of(
                TWO_TROOPS.edited(RuleBouts.rule("default", "raw: base", "rawer: 2", "damage: raw * rawer")), RULE);

        assertThat(steps.renaming("raw", "first").formulaOf("damage")).isEqualTo("first * rawer");
        assertThat(steps.canSwap(0)).isTrue();
        assertThat(steps.canSwap(1)).isFalse();
        assertThatThrownBy(() -> steps.without("raw")).hasMessageContaining("\"damage\" uses it");
        assertThatThrownBy(() -> steps.renaming("raw", "rawer")).hasMessageContaining("Another step");
    }

    @Test
    void theOrderOfStepsIsSaved() throws IOException {
        Draft draft = new Draft(Packs.copyOfShipped(scratch.resolve("pack")));
        draft.edit(RuleBouts.rule("default", "one: 1", "damage: base"));
        draft.saver().save();
        draft.edit(RuleSteps.of(draft.edited(), RULE).adding(0, "two", "2").edit());
        draft.saver().save();
        assertThat(savedSteps()).containsExactly("two", "one", "damage");

        draft.edit(RuleSteps.of(draft.edited(), RULE).swapping(0).edit());
        assertThat(draft.isDirty()).isTrue();
        draft.saver().save();
        assertThat(savedSteps()).containsExactly("one", "two", "damage");
    }

    private List<String> savedSteps() throws IOException {
        return JsonTrees.read(Files.readString(scratch.resolve("pack/damage-rules.json")))
                .at("/default/steps")
                .propertyStream()
                .map(Map.Entry::getKey)
                .toList();
    }
}
