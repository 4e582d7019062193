package org.tiltyard.combat.action;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.navigation.March;
import org.tiltyard.sim.space.Body;

/** The units that actions have asked for. They enter at the end of the tick, up to the match's limit of units. */
public final class Summons {
    private record Request(Operations.Summon summon, Unit summoner) {}

    /** A unit that has entered, and who brought it. */
    public record Summoned(Unit unit, Unit summoner) {}

    private final World world;
    private final List<Request> requests = new ArrayList<>();
    private int entered;
    private boolean endless;

    Summons(World world) {
        this.world = world;
    }

    public boolean areWaiting() {
        return !requests.isEmpty();
    }

    /** Whether they have reached the limit of units, and make up most of it. Such a crowd could take hours to play out. */
    public boolean areEndless() {
        return endless;
    }

    /** Enlists those who were asked for. They take part once the crowd next looks at who is standing. */
    public List<Summoned> enter(Setup setup) {
        int room = Setup.MOST_UNITS - setup.entrants().size() - entered;
        boolean allFit =
                requests.stream().mapToLong(request -> request.summon().count()).sum() <= room;
        // Where there is not room for all, the dice say who comes first.
        requests.sort(Comparator.comparingLong(request ->
                allFit ? request.summoner().index() : request.summoner().luck()));
        List<Summoned> summoned = new ArrayList<>();
        for (Request request : requests) {
            int count = Math.min(request.summon().count(), room - summoned.size());
            for (int place = 0; place < count; place++) {
                summoned.add(new Summoned(enlist(request, place, setup), request.summoner()));
            }
            if (count < request.summon().count()) {
                endless = entered + summoned.size() > Setup.MOST_UNITS / 2;
                warnOfTheLimit(request);
            }
        }
        requests.clear();
        entered += summoned.size();
        return summoned;
    }

    int count() {
        return requests.size();
    }

    void ask(Operations.Summon summon, Unit summoner) {
        requests.add(new Request(summon, summoner));
    }

    private Unit enlist(Request request, int place, Setup setup) {
        Operations.Summon summon = request.summon();
        Unit summoner = request.summoner();
        UnitSpec spec = setup.rules().atLevel(summon.level()).spec(summon.unit());
        Unit unit = world.enlist(spec, summon.turnsTheFallen() ? summoner.team().other() : summoner.team());
        if (summon.turnsTheFallen()) {
            unit.takePost(summoner.body().x(), summoner.body().y());
        } else {
            placeBeside(summoner, unit, place, summon.count());
            joinRoute(summoner, unit);
        }
        world.events().tell(EventType.SUMMON, summoner, unit, summon.unit().id(), 0);
        return unit;
    }

    /** They stand evenly round the summoner, the first on a side that the dice pick, and face as it does. */
    private void placeBeside(Unit summoner, Unit unit, int place, int count) {
        Body from = summoner.body();
        double radius = unit.body().radius();
        double distance = Math.max(from.radius() + radius, count * radius / Math.PI);
        double angle = ((summoner.luck() & 1) == 0 ? 1 : -1) * (Math.PI / 2 + 2 * Math.PI * place / count);
        double ahead = distance * StrictMath.cos(angle);
        double aside = distance * StrictMath.sin(angle);
        double x = from.x() + from.facingX() * ahead - from.facingY() * aside;
        double y = from.y() + from.facingY() * ahead + from.facingX() * aside;
        boolean open = world.terrain().inView(from.x(), from.y(), x, y);
        unit.takePost(open ? x : from.x(), open ? y : from.y());
        unit.body().face(from.facingX(), from.facingY());
    }

    private static void joinRoute(Unit summoner, Unit unit) {
        March leader = summoner.march();
        if (leader != null && unit.canWalk()) {
            unit.takeRoute(leader.points(), leader.mayStray());
            requireNonNull(unit.march()).catchUpWith(leader);
        }
    }

    private void warnOfTheLimit(Request request) {
        world.warn(
                request.summon().path(),
                request.summoner(),
                "Its summons reached the limit of " + Numbers.count(Setup.MOST_UNITS)
                        + " units in a match, "
                        + (endless
                                ? "so the match was called off. Give what summons them a cooldown, a number of uses or a condition."
                                : "and no more entered."));
    }
}
