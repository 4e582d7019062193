package org.tiltyard.ui.editors.xml;

/** The one replacement that turns a text into another. */
record Retyping(int from, int to, String text) {
    static Retyping between(String old, String fresh) {
        int most = Math.min(old.length(), fresh.length());
        int head = 0;
        while (head < most && old.charAt(head) == fresh.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < most && old.charAt(old.length() - 1 - tail) == fresh.charAt(fresh.length() - 1 - tail)) {
            tail++;
        }
        return new Retyping(head, old.length() - tail, fresh.substring(head, fresh.length() - tail));
    }

    /** Where a place in the old text is in the new one. */
    int moved(int offset) {
        return offset >= to && offset > from
                ? offset + text.length() - (to - from)
                : Math.min(offset, from + text.length());
    }
}
