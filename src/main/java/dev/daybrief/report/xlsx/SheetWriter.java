package dev.daybrief.report.xlsx;

import dev.daybrief.report.Scratch;
import dev.daybrief.report.view.Bytes;
import dev.daybrief.result.NumberStyle;
import dev.daybrief.result.ResultColumn;
import dev.daybrief.result.Rows;
import dev.daybrief.storage.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** Writes a panel's rows to a scratch folder, from which {@link Workbook} takes them. */
public final class SheetWriter implements Closeable {
    static final int MAX_ROWS = 1_048_576;
    static final int MAX_COLUMNS = 16_384;

    private static final int CHUNK_BYTES = 256 << 10;
    private static final long MAX_SAMPLE_SIZE = 1 << 20;
    /** References are optional and double the time taken; simple previewers, which show small sheets, want them. */
    private static final int REFERENCED_ROWS = 20_000;

    private static final byte[] ROW = Bytes.encoded("<row r=\"");
    private static final byte[] ROW_END = Bytes.encoded("</row>");
    private static final byte[] CELL = Bytes.encoded("<c");
    private static final byte[] EMPTY = Bytes.encoded("<c/>");

    private final Path index;
    private final List<ResultColumn> columns;
    private final Set<Integer> quotients;
    private final Map<String, NumberStyle> styles;
    private final SharedFormats formats;
    /** The first rows wait here, since they decide each column's decimals. */
    private final List<@Nullable Object[]> sample = new ArrayList<>();

    private final List<Band> bands = new ArrayList<>();
    private long sampleSize;

    /** Replaces what was written for that panel before. */
    public SheetWriter(
            Scratch scratch,
            String panel,
            List<ResultColumn> columns,
            Map<String, NumberStyle> styles,
            Set<Integer> quotients)
            throws IOException {
        this.index = Captured.index(scratch, panel);
        this.columns = columns;
        this.quotients = quotients;
        this.styles = styles;
        this.formats = new SharedFormats(scratch);
        AtomicFile.createFolder(scratch.own());
        Files.deleteIfExists(index);
    }

    public static boolean hasWritten(Scratch scratch, String panel) {
        return Files.exists(Captured.written(scratch, panel));
    }

    public void write(@Nullable Object[] values) throws IOException {
        if (!bands.isEmpty()) {
            for (Band band : bands) {
                band.write(values);
            }
            return;
        }
        sample.add(values.clone());
        sampleSize += Rows.sizeOf(values);
        if (sample.size() == NumberFormats.SAMPLE || sampleSize > MAX_SAMPLE_SIZE) {
            start();
        }
    }

    /** Without this call, the rows do not count. */
    public void finish() throws IOException {
        if (bands.isEmpty()) {
            start();
        }
        List<Captured> parts = new ArrayList<>();
        for (Band band : bands) {
            band.closePart();
            parts.addAll(band.parts);
        }
        Captured.writeAll(index, parts);
    }

    @Override
    public void close() throws IOException {
        for (Band band : bands) {
            band.out.close();
        }
    }

    private void start() throws IOException {
        for (int first = 0; first < columns.size(); first += MAX_COLUMNS) {
            bands.add(new Band(first, Math.min(MAX_COLUMNS, columns.size() - first)));
        }
        for (@Nullable Object[] row : sample) {
            write(row);
        }
        sample.clear();
    }

    /** As many columns as a sheet can have, in parts of as many rows. */
    private final class Band {
        private final int first;
        private final Bytes xml = new Bytes();
        private final Cells[] cells;
        private final byte[][] references;
        private final List<Captured> parts = new ArrayList<>();
        private Deflating out;
        private int row;

        Band(int first, int count) throws IOException {
            this.first = first;
            cells = new Cells[count];
            references = new byte[count][];
            for (int i = 0; i < count; i++) {
                int column = first + i;
                NumberFormats numbers = new NumberFormats(
                        columns.get(column).name(),
                        styles,
                        sample.stream().map(values -> values[column]).toList());
                cells[i] = new Cells(xml, numbers, quotients.contains(column), formats::idOf);
                references[i] = Bytes.encoded("<c r=\"" + CellReference.convertNumToColString(i));
            }
            out = openPart();
        }

        void write(@Nullable Object[] values) throws IOException {
            if (row == MAX_ROWS) {
                closePart();
                out = openPart();
            }
            xml.add(ROW).digits(++row, 1).add('"').add('>');
            for (int i = 0; i < cells.length; i++) {
                Object value = values[first + i];
                if (value == null) {
                    xml.add(EMPTY);
                } else {
                    open(i);
                    cells[i].write(value);
                }
                if (xml.size() >= CHUNK_BYTES) {
                    out.write(xml.take());
                }
            }
            xml.add(ROW_END);
        }

        private void open(int column) {
            if (row <= REFERENCED_ROWS) {
                xml.add(references[column]).digits(row, 1).add('"');
            } else {
                xml.add(CELL);
            }
        }

        private Path file() {
            return index.resolveSibling(index.getFileName() + "-" + first + "-" + parts.size());
        }

        private Deflating openPart() throws IOException {
            row = 1;
            // A new file, in case a process that was taken for dead still writes to the old one.
            Files.deleteIfExists(file());
            return new Deflating(Files.newOutputStream(file()));
        }

        private void closePart() throws IOException {
            out.finish(xml.take());
            long cut = Arrays.stream(cells).mapToLong(Cells::takeCut).sum();
            List<Integer> widths = Arrays.stream(cells).map(Cells::width).toList();
            parts.add(new Captured(file(), first, row - 1, out.size(), out.crc(), cut, widths, quotients));
        }
    }
}
