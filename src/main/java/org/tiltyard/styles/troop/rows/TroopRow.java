package org.tiltyard.styles.troop.rows;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.EffectUse;
import org.tiltyard.combat.ability.TargetType;
import org.tiltyard.combat.targeting.TargetPriority;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;

/** A troop or a building. Every range is from edge to edge. */
@Section(
        name = "Main numbers",
        open = true,
        fields = {"health", "damage", "attackCooldown", "range", "speed", "abilities"})
@Section(
        name = "Attack",
        fields = {
            "loadTime",
            "noPreload",
            "rangedThreshold",
            "projectile",
            "multipleTargets",
            "attackDashTime",
            "attackPushBack",
            "kamikaze",
            "attackSequence"
        })
@Section(
        name = "On a hit",
        fields = {
            "aoeRadius",
            "selfAsAoeCenter",
            "knockback",
            "crownTowerDamagePercent",
            "areaEffectOnHit",
            "buffOnDamage"
        })
@Section(
        name = "Targeting",
        fields = {
            "targetType",
            "targetPriority",
            "sightRange",
            "retention",
            "minimumRange",
            "targetOnlyBuildings",
            "targetOnlyTroops",
            "ignoreTargetsWithBuff"
        })
@Section(
        name = "Body",
        fields = {"shield", "movementType", "radius", "mass", "flyHeight", "ignorePushback", "look"})
@Section(
        name = "Deploying",
        fields = {"deployTime", "lifetime"})
@Section(
        name = "Tower",
        fields = {"crownTower", "keep", "dormant", "wakeTime"})
@Section(
        name = "Stats and tags",
        fields = {"stats", "tags", "immuneTo", "damageRule", "cost"})
public record TroopRow(
        @Field(help = "The name shown for it.") String title,

        @Field(help = "It dies when this reaches 0.", unit = Quantity.POINTS, min = 1, initial = "100")
        double health,

        @Field(
                help =
                        "Lost before health. It takes only the hits that break it: the last of them does not carry over to health.",
                unit = Quantity.POINTS)
        double shield,

        @Field(help = "The damage of one hit. A troop with none does not attack.", unit = Quantity.POINTS)
        double damage,

        @Field(help = "The time from one hit to the next.", unit = Quantity.SECONDS, min = 0.01, initial = "1")
        double attackCooldown,

        @Field(help = "How much of a wind-up it can do ahead, while it is not attacking.", unit = Quantity.SECONDS)
        double loadTime,

        @Field(
                help = "How far it attacks. From its ranged threshold on, it fires a projectile.",
                unit = Quantity.METERS,
                initial = "1.2")
        double range,

        @Field(help = "How fast it walks or flies.", unit = Quantity.METERS_A_SECOND, initial = "1")
        double speed,

        @Field(help = "What it can do beside its attack.", refers = "abilities")
        List<String> abilities,

        @Field(help = "What it attacks. Ground includes buildings.")
        TargetType targetType,

        @Field(
                help =
                        "Which enemy it goes for. The first is the one furthest along its route; weak and strong go by health left.")
        TargetPriority targetPriority,

        @Field(
                help = "How far away it picks a target. It always sees at least as far as it can attack.",
                unit = Quantity.METERS,
                initial = "5.5")
        double sightRange,

        @Field(
                help = "It keeps a target up to this many times its sight.",
                unit = Quantity.FACTOR,
                min = 1,
                initial = "1.5")
        double retention,

        @Field(help = "It attacks nothing nearer than this, and backs away if it can walk.", unit = Quantity.METERS)
        double minimumRange,

        @Field(help = "It goes for the nearest building, even in mid-attack.", label = "Buildings only")
        boolean targetOnlyBuildings,

        @Field(help = "It ignores buildings.", label = "Troops only")
        boolean targetOnlyTroops,

        @Field(help = "It ignores whoever has this effect.", label = "Ignores effect", refers = "effects") @Nullable
        String ignoreTargetsWithBuff,

        @Field(help = "It enters with none of its wind-up done ahead.")
        boolean noPreload,

        @Field(
                help = "With this much range or more it shoots, and with less it strikes in melee.",
                label = "Ranged from",
                unit = Quantity.METERS,
                initial = "2")
        double rangedThreshold,

        @Field(help = "What it fires at range; else a plain homing shot.", refers = "projectiles") @Nullable
        String projectile,

        @Field(
                help = "Every enemy this near the target takes the full hit.",
                label = "Splash radius",
                unit = Quantity.METERS)
        double aoeRadius,

        @Field(help = "A melee splash is centred on the attacker.", label = "Splash on self")
        boolean selfAsAoeCenter,

        @Field(help = "How many it hits at once. Spare hits go to its target.", min = 1, max = 100, initial = "1")
        int multipleTargets,

        @Field(help = "Hits with their own damage, which it makes in turn and then repeats.")
        List<Step> attackSequence,

        @Field(help = "What a melee hit leaves on a victim.", label = "Melee effects")
        List<EffectUse> buffOnDamage,

        @Field(help = "How far a hit moves a victim.", unit = Quantity.METERS)
        double knockback,

        @Field(
                help = "Added to its damage on towers: -75 leaves a quarter.",
                label = "On towers",
                unit = Quantity.PERCENT,
                min = -100)
        int crownTowerDamagePercent,

        @Field(
                help = "It closes on its target for this last part of a wind-up.",
                label = "Lunge",
                unit = Quantity.SECONDS)
        double attackDashTime,

        @Field(help = "How far its own attack knocks it back.", label = "Recoil", unit = Quantity.METERS)
        double attackPushBack,

        @Field(help = "The zone that each attack leaves round it.", label = "Zone on hit", refers = "zones") @Nullable
        String areaEffectOnHit,

        @Field(help = "It dies when it attacks.") boolean kamikaze,

        @Field(help = "Whether it walks, flies or is a building.", label = "Movement")
        MovementType movementType,

        @Field(help = "The radius of its body.", unit = Quantity.METERS, min = 0.05, initial = "0.5")
        double radius,

        @Field(help = "The heavier of two bodies gives way less.", min = 0.01, initial = "5")
        double mass,

        @Field(
                help = "How high a flyer hovers, which decides whether a swing reaches it.",
                unit = Quantity.METERS,
                initial = "2.3")
        double flyHeight,

        @Field(help = "No enemy's push or knockback moves it. A hook still does.", label = "No pushback")
        boolean ignorePushback,

        @Field(help = "How long after entering it only stands and loads.", unit = Quantity.SECONDS, initial = "1")
        double deployTime,

        @Field(
                help = "Once deployed, it loses all its health evenly over this time. 0 is for ever.",
                unit = Quantity.SECONDS)
        double lifetime,

        @Field(help = "Attacks' tower percentages apply to it, and its fall wakes dormant friends.")
        boolean crownTower,

        @Field(help = "Its side's tunnels start here.") boolean keep,

        @Field(help = "It sleeps until it is hurt, or a friendly tower falls.")
        boolean dormant,

        @Field(help = "From being hurt to waking.", unit = Quantity.SECONDS, initial = "1")
        double wakeTime,

        @Field(help = "The weapon that the arena draws.") Look look,

        @Field(help = "What one of it costs to field, for armies on a budget. 0 is no price.")
        double cost,

        @Field(help = "The ids and tags of effects that cannot take hold on it.", text = Shape.Text.Kind.WORD)
        List<String> immuneTo,

        @Field(help = "Its values for the stats that the pack declares.")
        NamedValues stats,

        @Field(help = "Words that formulas and changes to many rows can ask for.", text = Shape.Text.Kind.WORD)
        List<String> tags,

        @Field(
                help = "How its hits are worked out; else by the scenario's rule, or the rule named default.",
                refers = "damage-rules")
        @Nullable
        String damageRule)
        implements Checked {
    public static final Table<TroopRow> TABLE =
            Table.of("troops", TroopRow.class, "Troops, buildings and towers, which fight by themselves.");
    /** One hit of a sequence. */
    public record Step(
            @Field(help = "In place of the troop's own damage.", unit = Quantity.POINTS) @Nullable
            Double damage) implements Sentence {

        @Override
        public String sentence(Wording wording) {
            return damage == null ? "a hit for the troop's own damage" : "a hit for " + damage + " damage";
        }
    }

    public enum MovementType {
        GROUND,
        AIR,
        BUILDING
    }

    public enum Look {
        BLADE,
        LANCE,
        AXE,
        BOW,
        STAFF,
        BARREL,
        FANGS,
        NONE
    }

    public boolean isRanged() {
        return range >= rangedThreshold;
    }

    public boolean isBuilding() {
        return movementType == MovementType.BUILDING;
    }
    /** The damage of a hit, counted from 0 at the start of its sequence. */
    public double damageOfHit(int hit) {
        Double own = attackSequence.isEmpty()
                ? null
                : attackSequence.get(hit % attackSequence.size()).damage();
        return own == null ? damage : own;
    }

    @Override
    public void check(Findings findings) {
        if (minimumRange > range) {
            findings.warning("minimumRange", "Its minimum range is beyond its range, so it never attacks.");
        }
        if (targetOnlyBuildings && targetOnlyTroops) {
            findings.warning("targetOnlyTroops", "It ignores both troops and buildings, so it never attacks.");
        }
        if (projectile != null && !isRanged()) {
            findings.warning(
                    "projectile",
                    "Under " + Numbers.plain(rangedThreshold) + " m of range it strikes in melee, and fires nothing.");
        }
        if (selfAsAoeCenter && isRanged()) {
            findings.warning("selfAsAoeCenter", "This is for melee hits. A shot's splash is centred on its impact.");
        }
        if (!buffOnDamage.isEmpty() && isRanged()) {
            findings.warning("buffOnDamage", "This is for melee hits. Put the effect on its projectile.");
        }
    }
}
