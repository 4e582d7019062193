package org.tiltyard.ui.arena.mana;

import org.tiltyard.sim.Unit;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.StylePainter;

public final class BeingPainter implements StylePainter {
    @Override
    public boolean paints(Unit unit) {
        return false;
    }

    @Override
    public void under(Shown shown, Unit unit) {}

    @Override
    public void body(Shown shown, Unit unit) {}

    @Override
    public void over(Shown shown, Unit unit) {}
}
