package dev.daybrief.report.chart;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.lang.ref.SoftReference;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/** Lends one picture its memory. Megabytes for each chart would keep a server's small heap collecting. */
final class Easel implements AutoCloseable {
    private static final DirectColorModel RGB = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
    private static final Queue<SoftReference<int[]>> SPARE = new ArrayBlockingQueue<>(4);

    private int[] pixels =
            Optional.ofNullable(SPARE.poll()).map(SoftReference::get).orElse(new int[0]);

    /** It may hold an earlier picture, so every pixel must be painted. */
    BufferedImage image(int width, int height) {
        if (pixels.length < width * height) {
            pixels = new int[width * height];
        }
        var buffer = new DataBufferInt(pixels, width * height);
        return new BufferedImage(
                RGB, Raster.createPackedRaster(buffer, width, height, width, RGB.getMasks(), null), false, null);
    }

    @Override
    public void close() {
        SPARE.offer(new SoftReference<>(pixels));
    }
}
