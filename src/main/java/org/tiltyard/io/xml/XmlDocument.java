package org.tiltyard.io.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import org.tiltyard.schema.BadInput;

/** A well-formed file: its bytes, the text that they stand for, and its tags. It is immutable. */
public final class XmlDocument {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String name;
    private final byte[] bytes;
    private final Charset charset;
    private final boolean marked;
    private final String text;
    private final Lines lines;
    private final Tag root;

    /** @throws BadInput with the file, line and column, when the bytes are not well-formed XML */
    public XmlDocument(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        charset = Parser.charsetOf(name, bytes);
        checkMark(name, bytes, charset);
        String decoded = decode(name, bytes, charset);
        marked = decoded.startsWith(BYTE_ORDER_MARK);
        text = marked ? decoded.substring(1) : decoded;
        lines = new Lines(text);
        root = Parser.rootOf(name, text);
    }

    public String name() {
        return name;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Without any byte order mark. */
    public String text() {
        return text;
    }

    public Lines lines() {
        return lines;
    }

    public Tag root() {
        return root;
    }

    public String placeOf(int offset) {
        return name + ":" + lines.lineOf(offset);
    }

    /**
     * The bytes of another text, stored as this one is unless it declares another encoding.
     *
     * @throws BadInput when the encoding lacks one of its characters
     */
    public byte[] bytesOf(String edited) {
        if (edited.equals(text)) {
            return bytes;
        }
        Charset declared = Parser.declaredIn(name, edited);
        boolean asBefore = declared.equals(Parser.declaredIn(name, text));
        Charset target = asBefore ? charset : declared;
        CharsetEncoder encoder = target.newEncoder();
        if (!encoder.canEncode(edited)) {
            String lacking = edited.codePoints()
                    .mapToObj(Character::toString)
                    .filter(each -> !encoder.canEncode(each))
                    .findFirst()
                    .orElse("");
            throw BadInput.of("The file's encoding, " + target + ", has no \"" + lacking
                            + "\". Write it as a character reference, or declare UTF-8.")
                    .at(exactPlace(name, edited, edited.indexOf(lacking)));
        }
        return (marked && asBefore ? BYTE_ORDER_MARK + edited : edited).getBytes(target);
    }

    /** A value as it must be written between quotes, to be read back as itself. */
    String escaped(String value, char quote) {
        CharsetEncoder encoder = charset.newEncoder();
        return value.codePoints()
                .mapToObj(point -> switch (point) {
                    case '&' -> "&amp;";
                    case '<' -> "&lt;";
                    case '>' -> "&gt;";
                    case '"' -> quote == '"' ? "&quot;" : "\"";
                    case '\'' -> quote == '\'' ? "&apos;" : "'";
                    default ->
                        Character.isISOControl(point) || !encoder.canEncode(Character.toString(point))
                                ? "&#" + point + ";"
                                : Character.toString(point);
                })
                .collect(joining());
    }

    /** An editor that saves a file as UTF-8 leaves its declaration as it was, and the parser believes that. */
    private static void checkMark(String name, byte[] bytes, Charset charset) {
        byte[] mark = BYTE_ORDER_MARK.getBytes(UTF_8);
        if (!charset.equals(UTF_8) && Arrays.equals(mark, Arrays.copyOf(bytes, mark.length))) {
            throw BadInput.of("The file is saved as UTF-8, but declares " + charset
                            + ". Write encoding=\"UTF-8\" in its first line.")
                    .at(name + ":1");
        }
    }

    /** A byte that the encoding does not allow is refused: a stand-in for it would be saved in its place. */
    private static String decode(String name, byte[] bytes, Charset charset) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            return charset.newDecoder().decode(input).toString();
        } catch (CharacterCodingException foreign) {
            String before = new String(bytes, 0, input.position(), charset);
            throw BadInput.of(
                            "This is not " + charset
                                    + " text. Save the file as that, or name its real encoding in <?xml version=\"1.0\" encoding=\"…\"?>.")
                    .at(exactPlace(name, before, before.length()));
        }
    }

    private static String exactPlace(String name, String text, int offset) {
        Lines lines = new Lines(text);
        return name + ":" + lines.lineOf(offset) + ":" + lines.columnOf(offset);
    }
}
