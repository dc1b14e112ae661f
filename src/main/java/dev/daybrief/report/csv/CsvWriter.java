package dev.daybrief.report.csv;

import dev.daybrief.report.view.Bytes;
import dev.daybrief.report.view.ExactText;
import dev.daybrief.result.ResultColumn;
import dev.daybrief.storage.AtomicFile;
import dev.daybrief.workspace.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** RFC 4180 in UTF-8. */
public final class CsvWriter implements Closeable {
    private static final int BUFFER_BYTES = 1 << 17;
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String FORMULA_STARTS = "=+-@＝＋－＠﹦﹢﹣﹫";
    /** A dash, and the negative numbers, times and intervals that databases give as text. */
    private static final Pattern HARMLESS = Pattern.compile("-|-infinity|-\\d+(?::\\d\\d:\\d\\d)?(?:\\.\\d+)?"
            + "|-\\d+ (?:year|mon|day)s?(?: [-+]?\\d+ (?:mon|day)s?){0,2}(?: [-+]?\\d+:\\d\\d:\\d\\d(?:\\.\\d+)?)?");

    private static final Pattern HALF_CHARACTER = Pattern.compile("\\p{Cs}");

    private final Bytes lines = new Bytes();
    private final char separator;
    private final Path file;
    private final Path draft;
    private final OutputStream out;

    /** Deletes any file of that name. */
    public CsvWriter(Path file, List<ResultColumn> columns, Settings.Csv settings) throws IOException {
        this.file = file;
        separator = settings.separator().character();
        draft = file.resolveSibling(file.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        AtomicFile.createFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Files.deleteIfExists(file);
        out = Files.newOutputStream(draft);
        if (settings.byteOrderMark()) {
            lines.add(Bytes.encoded(BYTE_ORDER_MARK));
        }
        write(columns.stream().map(ResultColumn::name).toArray());
    }

    public void write(@Nullable Object[] row) throws IOException {
        for (int i = 0; i < row.length; i++) {
            if (i > 0) {
                lines.add(separator);
            }
            Object value = row[i];
            if (value instanceof String text) {
                write(inert(text));
            } else if (value != null) {
                ExactText.write(value, lines);
            } else if (row.length == 1) {
                // Readers skip a blank line, and would lose the row.
                write("");
            }
        }
        if (lines.add('\r').add('\n').size() >= BUFFER_BYTES) {
            lines.moveTo(out);
        }
    }

    /** Empty text is quoted, to tell it from NULL, and so is text that starts like a file. */
    private void write(String text) {
        byte[] encoded = Bytes.encoded(text);
        boolean quoted = text.isEmpty() || text.startsWith(BYTE_ORDER_MARK);
        boolean doubtful = false;
        for (byte c : encoded) {
            quoted |= c == separator || c == '"' || c == '\n' || c == '\r';
            doubtful |= c == '?';
        }
        // Java encodes half a character as a question mark.
        String whole = doubtful ? HALF_CHARACTER.matcher(text).replaceAll("\uFFFD") : text;
        if (quoted) {
            lines.add('"').add(Bytes.encoded(whole.replace("\"", "\"\""))).add('"');
        } else {
            lines.add(doubtful ? Bytes.encoded(whole) : encoded);
        }
    }

    /** An apostrophe before text that a spreadsheet would run, even after trimming it. */
    private static String inert(String text) {
        for (int i = 0; i < text.length(); i++) {
            char first = text.charAt(i);
            if (!isInvisible(first)) {
                return FORMULA_STARTS.indexOf(first) < 0
                                || HARMLESS.matcher(text).matches()
                        ? text
                        : "'" + text;
            }
        }
        return text;
    }

    private static boolean isInvisible(char c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || Character.isIdentifierIgnorable(c)));
    }

    /** Only now does the file appear. */
    public void finish() throws IOException {
        lines.moveTo(out);
        out.close();
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            out.close();
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
