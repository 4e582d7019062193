package org.tiltyard.rules.action.minds;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.rules.action.fighter.ActionEvents;
import org.tiltyard.rules.action.fighter.Fighter;
import org.tiltyard.rules.action.fighter.Move;
import org.tiltyard.rules.action.rows.BrainRow;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Crowd;
import org.tiltyard.sim.Geometry;
import org.tiltyard.sim.Reading;
import org.tiltyard.sim.Unit;

/** The part of a brain that makes a companion: it keeps by a friend, fights the friend's foe, heals and assists. */
public final class Escort {
    public static final String ASSIST = "Assist";

    private final Fighter fighter;
    private final Legs legs;
    private final Predicate<Unit> threatensFriend = this::threatensFriend;
    private Temper temper;
    private BrainRow.Escort row;
    private @Nullable Unit friend;
    private double gauge;
    private boolean assisting;
    private boolean friendNeedsHealing;
    private long healsAgainAt;

    private Escort(Fighter fighter, Legs legs, Temper temper, BrainRow.Escort row) {
        this.fighter = fighter;
        this.legs = legs;
        this.temper = temper;
        this.row = row;
    }

    /** Carries on from a running one, after a live edit. */
    static Escort of(Fighter fighter, Legs legs, Temper temper, BrainRow.Escort row, @Nullable Escort running) {
        Escort escort = running == null ? new Escort(fighter, legs, temper, row) : running;
        escort.gauge = Reading.resized(escort.gauge, escort.row.assistCapacity(), row.assistCapacity());
        escort.temper = temper;
        escort.row = row;
        return escort;
    }

    /** The friend's locked target, or else the nearest foe that fights within sight of the friend. */
    @Nullable
    Unit findFoe() {
        Crowd crowd = fighter.world().crowd();
        if (friend == null || !friend.isStanding()) {
            friend = crowd.nearest(fighter, fighter.team(), Double.POSITIVE_INFINITY, Escort::needsEscort);
        }
        friendNeedsHealing = friend != null && friend.vitals().healthShare() < row.healBelow();
        if (friend == null) {
            return null;
        }
        Unit locked = friend instanceof Fighter leader ? leader.target() : null;
        if (locked != null && locked.isStanding()) {
            return locked;
        }
        return crowd.nearest(friend, fighter.team().other(), temper.row().sight(), threatensFriend);
    }

    void follow() {
        if (friend != null && fighter.body().distanceTo(friend.body()) > row.walkBeyond()) {
            hurryTo(friend.body().x(), friend.body().y(), row.runBeyond());
        }
    }

    /** Goes to its place on the foe's flank: on whichever side it is already, and within its tether of the friend. */
    void takeStation(Unit foe) {
        if (friend == null) {
            return;
        }
        Body from = foe.body();
        Body leader = friend.body();
        double scale = temper.row().circleAt() / Math.max(from.distanceTo(leader), Geometry.HAIR);
        double lineX = (leader.x() - from.x()) * scale;
        double lineY = (leader.y() - from.y()) * scale;
        double aside = lineX * (fighter.body().y() - from.y())
                - lineY * (fighter.body().x() - from.x());
        boolean clockwise = aside == 0 ? fighter.luck() > 0 : aside > 0;
        double cos = temper.flank().cosHalf();
        double sin = clockwise ? temper.flank().sinHalf() : -temper.flank().sinHalf();
        double offX = from.x() + lineX * cos - lineY * sin - leader.x();
        double offY = from.y() + lineX * sin + lineY * cos - leader.y();
        double kept = Math.min(1, row.tether() / Math.max(Geometry.length(offX, offY), Geometry.HAIR));
        boolean strayed = fighter.body().distanceTo(leader) > row.tether();
        hurryTo(leader.x() + offX * kept, leader.y() + offY * kept, strayed ? 0 : row.walkBeyond());
    }

    /** Presses the assist attack if the friend has called for it since a tick. Returns whether it did. */
    boolean assists(Unit foe, long sinceTick) {
        Move assist = temper.assist();
        if (assist == null
                || !isAssistReady()
                || !(friend instanceof Fighter leader && leader.calledAssistSince(sinceTick))) {
            return false;
        }
        fighter.controls().perform(assist);
        fighter.world().events().tell(ActionEvents.ASSIST, fighter, foe, assist.name(), 0);
        assisting = true;
        return true;
    }

    void advance(boolean inAFight) {
        if (assisting) {
            gauge = 0;
            assisting = false;
        } else if (inAFight) {
            fill(row.assistRegen() * fighter.elapsedSeconds());
        }
    }

    void heal() {
        if (friend != null && friendNeedsHealing && fighter.now() >= healsAgainAt) {
            friend.heal(fighter, row.heals() * friend.vitals().maxHealth());
            healsAgainAt = fighter.now() + fighter.duration(row.healEvery());
        }
    }

    void onLanded(Move move) {
        if (!move.name().equals(row.assist())) {
            fill(row.assistPerBlow());
        }
    }

    boolean isAssistReady() {
        return temper.assist() != null && gauge >= row.assistCapacity();
    }

    Reading assistGauge() {
        return new Reading(ASSIST, gauge, row.assistCapacity());
    }

    private void fill(double points) {
        gauge = Math.min(row.assistCapacity(), gauge + points);
    }

    private void hurryTo(double x, double y, double runBeyond) {
        if (!legs.isAt(x, y)) {
            legs.goTo(x, y, fighter.body().distanceTo(x, y) > runBeyond ? legs.run() : legs.walk());
        }
    }

    private boolean threatensFriend(Unit unit) {
        return friend != null
                && Fighter.fights(unit)
                && friend.body().distanceTo(unit.body()) <= temper.row().sight();
    }

    private static boolean needsEscort(Unit unit) {
        return unit.canBeHurt() && !unit.body().isRooted();
    }
}
