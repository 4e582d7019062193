package org.tiltyard.io.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.tiltyard.schema.problem.BadInput;

/**
 * A file's text, and how the file stores it.
 *
 * @param text without the byte order mark
 * @param marked whether the file starts with a byte order mark
 */
public record EncodedText(String text, Charset charset, boolean marked) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /**
     * @param unmarked the encoding of a file that has no byte order mark
     * @param advice the way out, for a file in another encoding
     * @throws BadInput with the line and column of the first byte that the encoding does not allow
     */
    public static EncodedText decode(String file, byte[] bytes, Charset unmarked, String advice) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            Charset charset = Charsets.toCharset(in.getBOMCharsetName(), unmarked);
            return new EncodedText(strictly(file, in.readNBytes(bytes.length), charset, advice), charset, in.hasBOM());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** The bytes of another text, stored as this one is. */
    public byte[] encode(String edited) {
        return (marked ? BYTE_ORDER_MARK + edited : edited).getBytes(charset);
    }

    /** @throws BadInput when there is no such encoding */
    public static Charset charsetNamed(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException unknown) {
            throw BadInput.of("\"" + name
                    + "\" is not a known encoding. Expected one such as windows-1252, UTF-16LE or Shift_JIS.");
        }
    }

    /** Such as {@code moves.json:12:5}, for the character that would follow a text. */
    public static String placeAfter(String file, String before) {
        int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        long line = before.substring(0, lineStart).lines().count() + 1;
        return file + ":" + line + ":" + (before.length() - lineStart + 1);
    }

    private static String strictly(String file, byte[] bytes, Charset charset, String advice) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            return charset.newDecoder().decode(input).toString();
        } catch (CharacterCodingException foreign) {
            throw BadInput.of("This is not " + charset + " text. " + advice)
                    .at(placeAfter(file, new String(bytes, 0, input.position(), charset)));
        }
    }
}
