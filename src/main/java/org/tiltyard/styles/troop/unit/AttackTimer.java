package org.tiltyard.styles.troop.unit;

import org.tiltyard.combat.stats.Reading;

/** When a troop's attacks fall due: its load, its wind-up, and its place in its sequence. */
final class AttackTimer {
    private final Troop troop;
    /** The numbers of the attack under way, which a live edit leaves alone. */
    private TroopSpec form;

    private long load;
    private long left;
    private boolean windingUp;
    private int hit;

    AttackTimer(Troop troop, TroopSpec form) {
        this.troop = troop;
        this.form = form;
        preload(form);
    }

    void preload(TroopSpec entering) {
        load = entering.preload();
    }

    void retune(TroopSpec former, TroopSpec edited) {
        load = Math.round(Reading.resized((double) load, (double) former.loadTime(), (double) edited.loadTime()));
    }

    TroopSpec form() {
        return form;
    }

    long load() {
        return load;
    }

    boolean isWindingUp() {
        return windingUp;
    }
    /** The wind-up that is left, at normal attack speed. */
    long left() {
        return left;
    }

    int hit() {
        return hit;
    }

    boolean isDue() {
        return windingUp && left <= 0;
    }

    void fill(long time) {
        long full = troop.form().loadTime();
        if (load != full) {
            load = Math.min(full, load + scaled(time));
        }
    }

    void windUp(long time, boolean skipped) {
        if (!windingUp) {
            form = troop.form();
            left = form.windUp(load);
            load = 0;
            windingUp = true;
        }
        left = (skipped ? 0 : left) - scaled(time);
    }
    /** The next wind-up counts from when this one was due, so that the rate is exact at any tick rate. */
    void next() {
        form = troop.form();
        left += form.cooldown();
        hit = (hit + 1) % Math.max(1, form.numbers().attackSequence().size());
    }

    void cancel() {
        windingUp = false;
    }

    void startOver() {
        cancel();
        hit = 0;
    }

    void empty() {
        startOver();
        load = 0;
    }

    private long scaled(long time) {
        double factor = troop.effects().attackSpeed();
        return factor == 1 ? time : Math.round(time * factor);
    }
}
