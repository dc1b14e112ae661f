package dev.daybrief.report.view;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing buffer of UTF-8. An export fills it in a third of the time that a builder and an encoder take. */
public final class Bytes {
    private static final int BILLION = 1_000_000_000;

    private byte[] bytes = new byte[64];
    private int size;

    public static byte[] encoded(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public int size() {
        return size;
    }

    /** Empties the buffer. */
    public byte[] take() {
        byte[] taken = Arrays.copyOf(bytes, size);
        size = 0;
        return taken;
    }

    /** Empties the buffer. */
    public void moveTo(OutputStream out) throws IOException {
        int length = size;
        size = 0;
        out.write(bytes, 0, length);
    }

    public Bytes add(byte[] more) {
        reserve(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    /** For a character of ASCII. */
    public Bytes add(char sign) {
        reserve(1);
        bytes[size++] = (byte) sign;
        return this;
    }

    /** For markup and numbers in ASCII. */
    public Bytes add(String ascii) {
        return add(ascii.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** A number that is not negative, led by zeros up to {@code width}. */
    public Bytes digits(long number, int width) {
        if (number >= BILLION) {
            // Java's quick compiler divides an int itself, but calls out for a long.
            return digits(number / BILLION, width - 9).digits(number % BILLION, 9);
        }
        int length = Math.max(width, digitsIn(number));
        reserve(length);
        int rest = (int) number;
        for (int i = size + length - 1; i >= size; i--) {
            // A tenth, by a multiplication that the quick compiler does not find for itself.
            int tens = (int) ((rest * 0xCCCCCCCDL) >>> 35);
            bytes[i] = (byte) ('0' + rest - tens * 10);
            rest = tens;
        }
        size += length;
        return this;
    }

    /** For a number from 0 up to 18 digits. */
    public static int digitsIn(long number) {
        int digits = 1;
        for (long bound = 10; bound <= number; bound *= 10) {
            digits++;
        }
        return digits;
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            grow(more);
        }
    }

    private void grow(int more) {
        bytes = Arrays.copyOf(bytes, Math.max(bytes.length * 2, size + more));
    }

    @Override
    public String toString() {
        return new String(bytes, 0, size, StandardCharsets.UTF_8);
    }
}
