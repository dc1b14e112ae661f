package dev.daybrief.report.chart;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/**
 * A chart in at most 256 colours, whose PNG is half the size and quicker to make. Areas keep their colour exactly. Only
 * the blended pixels along an edge may take a colour that is close to theirs.
 */
final class Indexed {
    /** Of 255, in each of red, green and blue. */
    static final int TOLERANCE = 6;
    /** This many pixels of one colour side by side are an area. */
    static final int AREA = 6;

    private static final int RGB = 0xFFFFFF;
    private static final int SLOT_BITS = 12;

    private final int[] palette = new int[256];
    private int size;

    /** What was last looked up in each slot, and its index. A map's boxes would cost more than drawing the chart. */
    private final int[] asked = new int[1 << SLOT_BITS];

    private final int[] answers = new int[asked.length];

    private Indexed() {
        Arrays.fill(asked, -1);
    }

    /** Takes {@code TYPE_INT_RGB}, and returns that very image if it needs more colours. */
    static BufferedImage of(BufferedImage image) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        byte[] indexes = new byte[image.getWidth() * image.getHeight()];
        var colours = new Indexed();
        for (int at = 0, end; at < indexes.length; at = end) {
            end = endOfRun(pixels, at, indexes.length);
            int index = colours.indexOf(pixels[at] & RGB, end - at >= AREA ? 0 : TOLERANCE);
            if (index < 0) {
                return image;
            }
            if (index > 0) {
                Arrays.fill(indexes, at, end, (byte) index);
            }
        }
        var model = new IndexColorModel(Byte.SIZE, colours.size, colours.palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        var raster = Raster.createInterleavedRaster(
                new DataBufferByte(indexes, indexes.length),
                image.getWidth(),
                image.getHeight(),
                image.getWidth(),
                1,
                new int[1],
                null);
        return new BufferedImage(model, raster, false, null);
    }

    private static int endOfRun(int[] pixels, int at, int count) {
        int next = at + 1;
        if (next == count || pixels[next] != pixels[at]) {
            return next;
        }
        int differing = Arrays.mismatch(pixels, at, count - 1, pixels, next, count);
        return differing < 0 ? count : next + differing;
    }

    /** Negative if the palette is full. */
    private int indexOf(int colour, int tolerance) {
        int question = tolerance << 24 | colour;
        int slot = (question * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
        if (asked[slot] != question) {
            asked[slot] = question;
            answers[slot] = nearestOrNew(colour, tolerance);
        }
        return answers[slot];
    }

    private int nearestOrNew(int colour, int tolerance) {
        int nearest = -1;
        int least = tolerance + 1;
        for (int i = 0; i < size; i++) {
            if (apart(colour, palette[i]) < least && distance(colour, palette[i]) < least) {
                nearest = i;
                least = distance(colour, palette[i]);
            }
        }
        if (nearest >= 0 || size == palette.length) {
            return nearest;
        }
        palette[size] = colour;
        return size++;
    }

    static int distance(int one, int other) {
        return Math.max(apart(one, other), Math.max(apart(one >> 8, other >> 8), apart(one >> 16, other >> 16)));
    }

    /** In their lowest bytes. */
    private static int apart(int one, int other) {
        return Math.abs((one & 0xFF) - (other & 0xFF));
    }
}
