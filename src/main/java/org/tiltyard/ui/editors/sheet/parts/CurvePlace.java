package org.tiltyard.ui.editors.sheet.parts;

import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.response.NumberFocus;
import org.tiltyard.ui.widgets.SlowWork;

/** Keeps the one response curve under the number that has the focus, across the whole width of its form. */
public final class CurvePlace {
    private static final PseudoClass HOLDS_THE_CURVE = PseudoClass.getPseudoClass("curve");
    private static final double GAP_ABOVE = 3;
    private static final double GAP_BELOW = 4;

    private final NumberFocus focus;
    private final Node curve;
    private final InvalidationListener widening = moved -> widen();
    private VBox holder = new VBox();

    public CurvePlace(NumberFocus focus, Node curve) {
        this.focus = focus;
        this.curve = curve;
    }

    /** Gives a number the focus. */
    void show(ValuePath number, VBox under) {
        if (curve.isManaged() && !under.equals(holder)) {
            Scrolling.makeUpFor(curve, GAP_ABOVE + curve.getLayoutBounds().getHeight() + GAP_BELOW, under);
        }
        moveTo(under);
        focus.path().set(Optional.of(number));
        // Later, since the curve finds its height only when it is laid out.
        SlowWork.inAStep(() -> Scrolling.showWhole(under));
    }

    /** A new editor of the number in focus takes the curve over from one that has been thrown away. */
    void offer(ValuePath number, VBox under) {
        if (curve.getScene() == null && focus.path().get().equals(Optional.of(number))) {
            moveTo(under);
        }
    }

    /** Ends the focus if its editor has left the window, so that no matches are played for a curve that nobody sees. */
    public void dropIfGone() {
        if (curve.getScene() == null) {
            holder.getChildren().remove(curve);
            holder.pseudoClassStateChanged(HOLDS_THE_CURVE, false);
            focus.path().set(Optional.empty());
        }
    }

    private void moveTo(VBox under) {
        if (!under.getChildren().contains(curve)) {
            holder.layoutXProperty().removeListener(widening);
            holder.pseudoClassStateChanged(HOLDS_THE_CURVE, false);
            holder = under;
            holder.pseudoClassStateChanged(HOLDS_THE_CURVE, true);
            holder.getChildren().add(curve);
            holder.layoutXProperty().addListener(widening);
            widen();
        }
    }

    /** It reaches back over the column of names. */
    private void widen() {
        double indent = holder.getParent() instanceof Region form
                ? holder.getLayoutX() - form.getInsets().getLeft()
                : 0;
        VBox.setMargin(curve, new Insets(GAP_ABOVE, 0, GAP_BELOW, -Math.max(0, indent)));
    }
}
