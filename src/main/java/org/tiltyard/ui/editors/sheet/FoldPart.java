package org.tiltyard.ui.editors.sheet;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.tiltyard.ui.editors.sheet.parts.Fold;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.Part;

/** A fold in a row's form. It is as open as the sheet remembers, and what is under it is made when it is first opened. */
final class FoldPart implements Part {
    private final Fold fold;
    private final Part contents;
    private final Memory memory;
    private final Runnable describing;
    private boolean everOpened;

    /** Where the sheet keeps whether a fold is open. */
    record Memory(BooleanSupplier isOpen, Consumer<Boolean> set) {}

    /** @param describing brings the heading up to date */
    FoldPart(Fold fold, Part contents, Memory memory, Runnable describing, GradualFill fill) {
        this.fold = fold;
        this.contents = contents;
        this.memory = memory;
        this.describing = describing;
        fold.open().addListener((property, was, is) -> {
            if (is != memory.isOpen().getAsBoolean()) {
                memory.set().accept(is);
                refresh();
                fill.step();
            }
        });
    }

    @Override
    public Node node() {
        return fold;
    }

    @Override
    public void refresh() {
        fold.open().set(memory.isOpen().getAsBoolean());
        describing.run();
        everOpened |= fold.open().get();
        if (everOpened) {
            contents.refresh();
        }
    }

    @Override
    public void dispose() {
        contents.dispose();
    }
}
