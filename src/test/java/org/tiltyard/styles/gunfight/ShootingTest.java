package org.tiltyard.styles.gunfight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fighter.OrderPreview;
import org.tiltyard.styles.gunfight.orders.Order;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.state.Modifier;
import org.tiltyard.styles.gunfight.terms.Occasion;
import org.tiltyard.styles.gunfight.terms.Severity;

final class ShootingTest {
    private static Street range(int squares, String... redOrders) {
        return Street.between("textbook-first", "textbook-second", squares, redOrders);
    }

    @ParameterizedTest
    @CsvSource({"6, 60", "7, 50", "12, 50", "13, 35", "25, 35", "26, 25", "45, 25"})
    void rangeBandsEndInclusively(int squares, int chance) {
        assertThat(range(squares).preview("fire").chances()).containsExactly(chance);
    }

    @Test
    void nothingPastExtremeRangeCanBeAttacked() {
        assertThat(range(46).refusalOf("fire")).contains("past extreme range");
    }

    @ParameterizedTest
    @CsvSource({
        "fire walk, 45",
        "fire crawl, 40",
        "fire hip, 40",
        "fire off-hand, 40",
        "fire run, 40",
        "fire dodge away, 5"
    })
    void theShootersChoicesChangeTheChance(String order, int chance) {
        assertThat(range(order.equals("fire walk") ? 14 : 10).preview(order).chances())
                .containsExactly(chance);
    }

    @Test
    void aimBuildsToItsCapAndGoesIntoOneShot() {
        Street street = Street.between("marshal", "textbook-second", 10)
                .set(Street.RULES + "jams=false")
                .play("aim", "aim", "aim");
        assertThat(street.refusalOf("aim")).contains("No more aim");
        assertThat(street.preview("fire").chances()).containsExactly(83, 43, 33);
        assertThat(street.preview("fire").firstShot()).contains(new Modifier("Aimed at this target", 5));
        assertThat(street.play("fire 1").blue().aim()).isZero();
    }

    @Test
    void aimIsLostToAMoveOrAWound() {
        assertThat(range(10).play("aim", "wait crawl").blue().aim()).isZero();
        assertThat(range(10, "wait", "fire")
                        .set(Street.SURE_SHOTS)
                        .woundsAre("chest", Severity.LIGHT)
                        .play("aim", "aim")
                        .blue()
                        .aim())
                .isZero();
    }

    @Test
    void anEmptyGunMustBeReloadedFromTheSpareRounds() {
        Street street = Street.between("marshal", "textbook-second", 10)
                .set(Street.SURE_MISSES)
                .play("fire", "fire");
        assertThat(street.refusalOf("fire")).contains("empty");
        assertThat(street.refusalOf("reload run")).contains("a walk at most");
        assertThat(street.play("reload").gun().summary()).isEqualTo("3/6 + 15, Double-action revolver");
    }

    @Test
    void aJamOverridesAHitWastesTheRoundAndTakesATurnToClear() {
        Street street = Street.between("marshal", "textbook-second", 4)
                .set("weapons.double-action.jamsOn=1")
                .play("fire");
        assertThat(street.gun().loaded()).isEqualTo(5);
        assertThat(street.red().strength()).isEqualTo(14);
        assertThat(street.refusalOf("fire")).contains("cleared");
        assertThat(street.play("clear").refusalOf("fire")).isEmpty();
    }

    @Test
    void theDefeatedLoseTheirShotsButEqualScoresFireTogether() {
        Street quicker = range(10, "fire")
                .set(Street.SURE_SHOTS)
                .woundsAre("head", Severity.MORTAL)
                .play("fire");
        assertThat(quicker.bout().match().winner()).isEqualTo(Winner.BLUE);
        assertThat(quicker.bout().damageBy("blue-1")).containsExactly(14.0);
        Street level = range(10, "fire")
                .set(Street.SURE_SHOTS)
                .set("gunfighters.textbook-first.speed=0")
                .woundsAre("head", Severity.MORTAL)
                .play("fire");
        assertThat(level.log(Occasion.DEAD)).hasSize(2);
        assertThat(level.bout().match().isOver()).isTrue();
        assertThat(level.bout().match().winner()).isEqualTo(Winner.DRAW);
    }

    @Test
    void woundsAddUpToUnconsciousness() {
        Street street = range(10)
                .set(Street.SURE_SHOTS)
                .woundsAre("chest", Severity.SERIOUS)
                .play("fire");
        assertThat(street.red().strength()).isEqualTo(7);
        assertThat(street.play("fire").red().activity()).isEqualTo("unconscious");
    }

    @Test
    void anEditOfBaseStrengthKeepsTheWounds() {
        Street street = range(10)
                .set(Street.SURE_SHOTS)
                .woundsAre("chest", Severity.SERIOUS)
                .play("fire")
                .set("gunfighters.textbook-second.strength=20");
        assertThat(street.red().vitals().health()).isEqualTo(13);
        assertThat(street.play("fire").red().strength()).isEqualTo(6);
    }

    @Test
    void legWoundsSlowAFighter() {
        Street limping = range(20, "fire")
                .set(Street.SURE_SHOTS)
                .woundsAre("left-leg", Severity.LIGHT)
                .play("wait", "wait walk");
        assertThat(limping.blue().movement().squaresTo(limping.red())).isEqualTo(17);
        Street crippled = range(20, "fire")
                .set(Street.SURE_SHOTS)
                .woundsAre("left-leg", Severity.SERIOUS)
                .play("wait");
        assertThat(crippled.refusalOf("wait walk")).contains("only a crawl");
        assertThat(crippled.refusalOf("wait crawl")).isEmpty();
    }

    @Test
    void theOffHandEscapesAWoundedGunArm() {
        Street street = range(10, "fire")
                .set(Street.SURE_SHOTS)
                .woundsAre("right-arm", Severity.LIGHT)
                .play("wait")
                .set(Street.RULES + "hit.lowest=1");
        assertThat(street.preview("fire").chances()).containsExactly(50 - 5 - 25);
        assertThat(street.preview("fire off-hand").chances()).containsExactly(50 - 5 - 10);
    }

    @Test
    void aMovingTargetIsHarderToHit() {
        assertThat(Gunfight.joinedIn(
                                range(10, "wait dodge away").play("fire").blue().world())
                        .log())
                .anySatisfy(entry -> assertThat(entry.modifiers())
                        .contains(new Modifier("Target dodges", -20), new Modifier("Long range", -15)));
    }

    @Test
    void aSpreadGivesAsManyWoundsAsItsTableSays() {
        Street street = Street.between("deputy", "textbook-second", 6)
                .set(Street.SURE_SHOTS)
                .set("weapons.double-shotgun.spread.short=[3,3,3,3,3,3,3,3,3,3]")
                .woundsAre("chest", Severity.LIGHT)
                .play("fire 1");
        assertThat(street.bout().damageBy("blue-1")).containsExactly(3.0, 3.0, 3.0);
    }

    @Test
    void twoPistolsBothFire() {
        Street street = Street.between("gambler", "textbook-second", 3)
                .set(Street.SURE_MISSES)
                .play("fire two-guns");
        assertThat(street.blue().loadout().guns()).extracting(Gun::loaded).containsExactly(3, 0);
    }

    @Test
    void aGunIsBracedOnlyFromTheSecondTurnOnATarget() {
        Street street = Street.between("scout", "textbook-second", 20);
        assertThat(street.refusalOf("fire braced")).contains("first turn");
        assertThat(street.play("aim").preview("fire braced").modifiers()).contains(new Modifier("Braced", 10));
    }

    @Test
    void aWallStopsAShotAndItsCornerHidesHalfOfATarget() {
        Street blocked = range(10);
        blocked.bout().with("'walls': [{'x': 110, 'y': 45, 'width': 1, 'height': 10}]");
        assertThat(blocked.refusalOf("fire")).contains("wall");
        Street corner = range(10);
        corner.bout().with("'walls': [{'x': 116, 'y': 50.2, 'width': 1, 'height': 5}]");
        assertThat(corner.preview("fire").chances()).containsExactly(40);
    }

    @Test
    void aFailedSpeedCheckSurprisesForTheFirstTurn() {
        Street street =
                range(10).set(Street.RULES + "checks.surprise='desperate'", "gunfighters.textbook-first.speed=-5");
        assertThat(street.log(Occasion.SURPRISED).get(0).modifiers())
                .containsExactly(new Modifier("Base", 40), new Modifier("Difficulty", -40));
        assertThat(street.preview("fire").firstShot()).contains(new Modifier("Surprised", -5));
        assertThat(street.play("wait").preview("fire").firstShot()).containsExactly(new Modifier("Base", -5));
    }

    @Test
    void aRefusedOrderChangesNothingNotEvenTheDice() {
        Street pestered = range(10, "fire");
        Stream.of("reload", "fire red-9", "fire blue-1", "dance", "punch", "fire 2")
                .forEach(order -> pestered.blue().press(Press.of(order)));
        assertThat(pestered.log(Occasion.REFUSED)).hasSize(6);
        assertThat(pestered.blue().awaitsPress()).isTrue();
        assertThat(pestered.play("fire").bout().match().checksum())
                .isEqualTo(range(10, "fire").play("fire").bout().match().checksum());
    }

    @Test
    void ordersOutOfTurnByTheDefeatedOrAfterTheEndAreRefused() {
        Street street = range(10).set(Street.SURE_SHOTS).woundsAre("head", Severity.MORTAL);
        assertThat(OrderPreview.of(street.red(), Order.parse("fire")).refusal().orElseThrow())
                .contains("out of turn");
        assertThat(street.play("fire").refusalOf("wait")).isEqualTo("The fight is over.");
        assertThat(OrderPreview.of(street.red(), Order.parse("fire")).refusal()).contains("The defeated cannot act.");
    }
}
