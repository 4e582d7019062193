package org.tiltyard.io.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.json.JsonDocument;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.markup.XmlFile;
import org.tiltyard.io.sources.sheet.CsvFile;
import org.tiltyard.io.sources.sheet.WorkbookFile;
import org.tiltyard.io.sources.tree.NestedFile;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.schema.problem.BadInput;

/** Tells a game's data files by their endings. No other file is read as rows, and so none other is ever written. */
public final class DataFormats {
    private enum Format {
        CSV("csv", "tsv", "tab", "txt"),
        XLSX("xlsx", "xlsm"),
        JSON("json", "jsonc", "json5", "jsonl", "cdb"),
        XML("xml"),
        YAML("yaml", "yml", "rul"),
        UNITY("asset", "prefab"),
        GODOT("tres");

        private final String endings;

        Format(String... endings) {
            this.endings = String.join(" ", endings);
        }
    }

    private static final String LFS_POINTER = "version https://git-lfs";

    private static final Map<String, Format> BY_ENDING = byEnding();

    private DataFormats() {}

    public static boolean isData(String name) {
        return formatOf(name).isPresent();
    }

    /** Whether each file of a format usually holds one row, so that its neighbours belong to the same source. */
    public static boolean isOneRowAFile(String name) {
        return formatOf(name)
                .filter(format -> format == Format.UNITY || format == Format.GODOT)
                .isPresent();
    }

    /** Whether a format leaves out every value that equals its script's default, which no file tells. */
    public static boolean omitsDefaults(String name) {
        return formatOf(name).equals(Optional.of(Format.GODOT));
    }

    /**
     * @param encoding that of a text with no byte order mark; null for the format's own
     * @throws BadInput when the file is of no such format, or is malformed
     */
    public static DataFile open(String name, byte[] bytes, @Nullable String encoding) {
        Format format = formatOf(name).orElseThrow(() -> notData(name));
        refuseStandIns(name, format, bytes);
        Supplier<EncodedText> text = () -> EncodedText.decode(
                name, bytes, encoding == null ? UTF_8 : EncodedText.charsetNamed(encoding), DataFile.ENCODING_ADVICE);
        return switch (format) {
            case CSV -> new CsvFile(name, text.get());
            case XLSX -> new WorkbookFile(name, bytes);
            case JSON ->
                NestedFile.json(
                        name,
                        encoding == null ? JsonDocument.decode(name, bytes, DataFile.ENCODING_ADVICE) : text.get());
            case XML -> new XmlFile(name, bytes);
            case YAML -> NestedFile.yaml(name, text.get());
            case UNITY -> NestedFile.unity(name, text.get());
            case GODOT -> NestedFile.godot(name, text.get());
        };
    }

    public static BadInput notData(String name) {
        return BadInput.of("This is no data file that can be linked. Expected one that ends in "
                        + BY_ENDING.keySet().stream()
                                .map(ending -> "." + ending)
                                .collect(joining(", "))
                        + ".")
                .at(name);
    }

    /** Two kinds of file have a data file's name and none of its text, and a parser's complaint would hide the cause. */
    private static void refuseStandIns(String name, Format format, byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, LFS_POINTER.length()), ISO_8859_1);
        if (head.equals(LFS_POINTER)) {
            throw BadInput.of(
                            "This is a pointer of Git LFS, and not the file itself. Fetch the file with \"git lfs pull\".")
                    .at(name);
        }
        if (format == Format.UNITY && head.startsWith("\0")) {
            throw BadInput.of("This is a Unity file in binary. In Unity, set Asset Serialization to Force Text.")
                    .at(name);
        }
    }

    private static Optional<Format> formatOf(String name) {
        return Optional.ofNullable(
                BY_ENDING.get(StringUtils.substringAfterLast(name, ".").toLowerCase(Locale.ROOT)));
    }

    private static Map<String, Format> byEnding() {
        Map<String, Format> formats = new LinkedHashMap<>();
        for (Format format : Format.values()) {
            Stream.of(StringUtils.split(format.endings)).forEach(ending -> formats.put(ending, format));
        }
        return formats;
    }
}
