package org.tiltyard.io.sources.proposal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.schema.text.Names;

/** What games call our fields. */
final class UsualNames {
    static final String HEALTH = "health";
    static final String DAMAGE = "damage";
    static final String COOLDOWN = "attackCooldown";

    /** The fields that a fight cannot do without, each with its names, the surest first. RPG Maker has a list, {@code params}. */
    private static final Map<String, List<String>> NAMES = Map.of(
            HEALTH,
            split(
                    "health hp hitpoints healthpoints life hitpoint mhp lifepoints healthmax hpmax hpbase healthbase startinghealth starthealth totalhealth params0"),
            DAMAGE,
            split(
                    "damage dmg attackdamage damageperattack damageperhit damagepershot attack atk attackpower attackstrength atkdamage mindamage damagemin attackdamagemin meleedamage hitdamage power strength params2"),
            COOLDOWN,
            split(
                    "attackcooldown reloadtime reload attackinterval attacktime attackperiod hitspeed timebetweenattacks cooldown attackcd firedelay rechargetime"
                            + " attackspeed atkspeed attackspersecond attackrate firerate rateoffire aps attackdelay"),
            "range",
            split("range attackrange atkrange weaponrange reach attackdistance"),
            "speed",
            split("movespeed movementspeed movementrate walkspeed speed runspeed moverate"));

    /** Those of the names above that count attacks, and not the time between them. */
    private static final List<String> RATES =
            split("attackspeed atkspeed attackspersecond attackrate firerate rateoffire aps");

    static final String FRAMES = "frames";
    static final List<String> MILLISECONDS = split("ms msec millis milliseconds");
    static final List<String> TICKS = List.of("ticks", "turns", FRAMES);
    static final List<String> PIXELS = split("px pixels");
    private static final List<String> UNITS = Stream.of(
                    MILLISECONDS, TICKS, PIXELS, split("s sec secs seconds tiles m meters in"))
            .flatMap(List::stream)
            .toList();
    private static final int SHORTEST_WITH_A_TYPO = 12;

    /** What a name loses for standing deeper in the row, against its place in the list of names. */
    private static final int COST_OF_DEPTH = 3;

    private UsualNames() {}

    static boolean isMain(String field) {
        return NAMES.containsKey(field);
    }

    /** The lower the likelier, or nothing when the address is not named like the field. */
    static OptionalInt rankOf(Address address, String field) {
        OptionalInt own = rankByName(address, field);
        // A list of ranges more often holds the least and the most than one for each level.
        return own.isEmpty() && address.isFirstOfAList() && isMain(field) && !field.equals("range")
                ? rankByName(address.list(), field)
                : own;
    }

    private static OptionalInt rankByName(Address address, String field) {
        List<String> names = NAMES.getOrDefault(field, List.of(field.toLowerCase(Locale.ROOT)));
        int depth = COST_OF_DEPTH * (address.steps().size() - 1);
        if (!isMain(field) && depth > 0) {
            return OptionalInt.empty();
        }
        return namesOf(address, field)
                .mapToInt(name -> placeAmong(names, name))
                .filter(place -> place >= 0)
                .map(place -> place + depth)
                .min();
    }

    static boolean isRate(Address address) {
        return namesOf(address.isFirstOfAList() ? address.list() : address, COOLDOWN)
                .anyMatch(RATES::contains);
    }

    /** The unit that a name such as {@code reload_ms} ends in, or else an empty text. */
    static String unitOf(Address address) {
        List<String> words = address.words(1);
        return words.size() > 1 && UNITS.contains(words.get(words.size() - 1)) ? words.get(words.size() - 1) : "";
    }

    /** A bare "speed" under "attack" or in one of many skills is not how fast the unit walks. */
    private static Stream<String> namesOf(Address address, String field) {
        String alone = bare(address.words(1));
        String withParent = bare(address.words(2));
        boolean isVague = alone.equals("speed")
                && (address.isOneOfMany() || withParent.startsWith("attack") || withParent.startsWith("projectile"));
        boolean isInAList = field.equals(HEALTH) && address.isOneOfMany();
        return isVague || isInAList ? Stream.of(withParent) : Stream.of(alone, withParent);
    }

    /** Without a "max" before it, and a unit after it. */
    private static String bare(List<String> words) {
        int start =
                words.size() > 1 && (words.get(0).equals("max") || words.get(0).equals("maximum")) ? 1 : 0;
        int end = words.size();
        while (end > start + 1 && UNITS.contains(words.get(end - 1))) {
            end--;
        }
        String name = String.join("", words.subList(start, end));
        return name.matches("max(hp|health|hitpoints)") ? name.substring("max".length()) : name;
    }

    private static int placeAmong(List<String> names, String name) {
        int exact = names.indexOf(name);
        return exact >= 0 || name.length() < SHORTEST_WITH_A_TYPO
                ? exact
                : IntStream.range(0, names.size())
                        .filter(place -> Names.hasSameLetters(names.get(place), name))
                        .findFirst()
                        .orElse(-1);
    }

    private static List<String> split(String words) {
        return List.of(words.split(" ", -1));
    }
}
