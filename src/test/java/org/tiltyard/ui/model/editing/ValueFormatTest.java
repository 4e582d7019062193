package org.tiltyard.ui.model.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Frames;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.time.Clock;

final class ValueFormatTest {
    private static final Shape.Numeric TIME = new Shape.Numeric(false, Quantity.SECONDS, 0, 60);
    private static final Shape.Numeric DISTANCE = new Shape.Numeric(false, Quantity.METERS, 0, 60);
    private static final ValueFormat SECONDS = new ValueFormat(new Frames(60), false);
    private static final ValueFormat FRAMES = new ValueFormat(new Frames(60), true);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "24f|0.4|0.4",
                "24 F|0.4|0.4",
                "24 frames|0.4|0.4",
                "1,5f|0.025|0.025",
                "0.5 s|0.5|0.5",
                "30|30|0.5"
            })
    void aUnitDecidesAndABareNumberFollowsTheSwitch(String typed, double inSeconds, double inFrames) {
        assertThat(SECONDS.parse(typed, TIME)).isEqualTo(Value.of(inSeconds));
        assertThat(FRAMES.parse(typed, TIME)).isEqualTo(Value.of(inFrames));
    }

    @Test
    void onlyATimeTakesFrames() {
        assertThatThrownBy(() -> FRAMES.parse("24f", DISTANCE)).isInstanceOf(BadInput.class);
        assertThat(FRAMES.parse("24", DISTANCE)).isEqualTo(Value.of(24));
        assertThat(FRAMES.markedText(Value.of(2), DISTANCE)).isEqualTo("2");
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 60, 64, 144})
    void aCountOfFramesLastsJustThatManyTicksAndIsShownAsItWasTyped(int rate) {
        ValueFormat format = new ValueFormat(new Frames(rate), true);
        Clock clock = Clock.ticking(rate, Clock.Timing.WHOLE_TICKS);
        for (int count = 0; count <= 200; count++) {
            Value time = format.parse(count + "f", TIME);
            assertThat(clock.duration(time.number().orElseThrow())).isEqualTo(count * clock.tick());
            assertThat(format.markedText(time, TIME)).isEqualTo(count + "f");
        }
    }

    @Test
    void anArrowKeyStepsByAFrameWhileFramesAreShown() {
        assertThat(FRAMES.stepped(0.4, 3, TIME)).isEqualTo(0.45);
        assertThat(SECONDS.stepped(0.4, 3, TIME)).isEqualTo(0.43);
        assertThat(FRAMES.stepped(0.01, -5, TIME)).isZero();
    }
}
