package org.tiltyard.styles.action.state;

import org.tiltyard.combat.world.ActionList;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.Rewards;

/** Herbs, coins and swordplay. They last the whole match, through falls too. */
public final class Inventory {
    private final Unit fighter;
    private FighterRow numbers;
    private final Dice drops;
    private int herbsGained;
    private long ateOnTick = Clock.LONG_AGO;
    private int coins;
    private int foesFelled;

    public Inventory(Unit fighter, FighterRow numbers) {
        this.numbers = numbers;
        this.fighter = fighter;
        // Its rolls are not counted with the fighter's: a herb that drops as a duel ends leaves it the same fight.
        drops = new Dice(fighter.luck(), "drops");
    }

    public int herbs() {
        return Math.max(0, row().herbs() + herbsGained);
    }

    public int coins() {
        return coins;
    }

    public int level() {
        return Math.min(row().topLevel(), 1 + foesFelled / row().foesPerLevel());
    }

    public boolean canHeal() {
        return herbs() > 0 && fighter.vitals().healthShare() < 1;
    }

    public double mightFactor() {
        return 1 + row().mightPerLevel() * (level() - 1);
    }

    /** One herb a tick is enough, since its healing lands with the tick's blows. */
    public void eatHerb(ActionList herb) {
        if (canHeal() && ateOnTick != fighter.world().tick()) {
            herbsGained--;
            ateOnTick = fighter.world().tick();
            herb.run(fighter, fighter);
        }
    }

    public void retune(FighterRow edited) {
        numbers = edited;
    }

    /** Rolls for the herb that its owner may drop as it falls. */
    public boolean dropsHerb() {
        return drops.chance(numbers.fall().herbChance());
    }

    public void collect(Unit fallen, int given, boolean droppedHerb) {
        if (given > 0) {
            coins += given;
            fighter.world().events().tell(ActionEvents.COINS, fallen, fighter, "", given);
        }
        if (droppedHerb) {
            herbsGained++;
            fighter.tell(ActionEvents.HERB);
        }
        int levelBefore = level();
        foesFelled++;
        if (level() > levelBefore) {
            fighter.tell(ActionEvents.LEVEL);
        }
    }

    private Rewards.Satchel row() {
        return numbers.satchel();
    }
}
