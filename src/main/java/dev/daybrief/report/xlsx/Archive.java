package dev.daybrief.report.xlsx;

import dev.daybrief.report.view.Bytes;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.jspecify.annotations.Nullable;

/** A workbook's zip file. Captured rows are copied into it as they are, without being inflated. */
final class Archive implements Closeable {
    /** Any fixed moment: the same rows give the same file. */
    private static final long TIME = 946_728_000_000L;

    /** CRC-32's, with the highest bit for x⁰. */
    private static final int POLYNOMIAL = 0xEDB88320;

    private final ZipArchiveOutputStream zip;

    Archive(OutputStream out) {
        zip = new ZipArchiveOutputStream(new BufferedOutputStream(out, 1 << 16));
    }

    void add(String name, String xml) throws IOException {
        add(name, xml, null, "");
    }

    void add(String name, String before, @Nullable Captured rows, String after) throws IOException {
        add(
                name,
                Bytes.encoded(rows == null ? "" : before),
                rows,
                Bytes.encoded(rows == null ? before + after : after));
    }

    /** With its sizes known, an entry has no Zip64 field unless it needs one, which some readers insist on. */
    void add(String name, byte[] start, @Nullable Captured rows, byte[] end) throws IOException {
        byte[] deflatedStart = start.length == 0 ? start : Deflating.deflate(start, false);
        byte[] deflatedEnd = Deflating.deflate(end, true);
        int crc = rows == null ? crc(start) : joined(crc(start), (int) rows.crc(), rows.size());

        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setMethod(ZipArchiveEntry.DEFLATED);
        entry.setTime(TIME);
        entry.setSize(start.length + (rows == null ? 0 : rows.size()) + end.length);
        entry.setCompressedSize(
                deflatedStart.length + (rows == null ? 0 : Files.size(rows.file())) + deflatedEnd.length);
        entry.setCrc(Integer.toUnsignedLong(joined(crc, crc(end), end.length)));
        try (InputStream content = new SequenceInputStream(Collections.enumeration(List.of(
                new ByteArrayInputStream(deflatedStart),
                rows == null ? InputStream.nullInputStream() : Files.newInputStream(rows.file()),
                new ByteArrayInputStream(deflatedEnd))))) {
            zip.addRawArchiveEntry(entry, content);
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private static int crc(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    /** zlib's {@code crc32_combine}, which Java does not offer: the first CRC times x to the second's bits. */
    private static int joined(int first, int second, long secondSize) {
        int shifted = first;
        int power = Integer.MIN_VALUE >>> Byte.SIZE;
        for (long rest = secondSize; rest > 0; rest >>= 1) {
            if ((rest & 1) != 0) {
                shifted = times(shifted, power);
            }
            power = times(power, power);
        }
        return shifted ^ second;
    }

    private static int times(int one, int other) {
        int product = 0;
        int term = other;
        for (int bits = one; bits != 0; bits <<= 1) {
            if (bits < 0) {
                product ^= term;
            }
            term = (term >>> 1) ^ ((term & 1) * POLYNOMIAL);
        }
        return product;
    }
}
