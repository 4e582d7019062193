package org.tiltyard.sim.space;

/** Turns a body at a limited rate. It keeps the sine and cosine of its last step, which is nearly always the next. */
public final class Turning {
    private double step;
    private double cos = 1;
    private double sin;

    public void toward(Body body, double dx, double dy, double radians) {
        resize(Geometry.clamp(radians, 0, Math.PI));

        if (body.surelyFaces(dx, dy, cos)) {
            body.face(dx, dy);
            return;
        }
        double x = body.facingX();
        double y = body.facingY();
        double length = Geometry.length(dx, dy);
        if (x * dx + y * dy >= cos * length) {
            body.face(dx, dy, length);
            return;
        }
        double aside = x * dy - y * dx;
        boolean clockwise = aside == 0 ? body.luck() > 0 : aside > 0;
        double signedSin = clockwise ? sin : -sin;
        body.face(x * cos - y * signedSin, x * signedSin + y * cos);
    }

    private void resize(double radians) {
        if (radians != step) {
            step = radians;
            cos = StrictMath.cos(radians);
            sin = StrictMath.sin(radians);
        }
    }
}
