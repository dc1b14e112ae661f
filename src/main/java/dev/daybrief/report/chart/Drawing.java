package dev.daybrief.report.chart;

import com.pngencoder.PngEncoder;
import dev.daybrief.report.PanelReport;
import dev.daybrief.report.Report;
import dev.daybrief.report.Wording;
import dev.daybrief.report.view.Figure;
import dev.daybrief.report.view.SafeText;
import dev.daybrief.report.view.Shape;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A panel's chart, laid out for any Graphics2D. Lengths are in points, and labels are 12.5 points high. */
public final class Drawing {
    /** Twice the pixels at which a mail shows it, and three times a phone's. */
    private static final double PIXELS_PER_POINT = 2.5;

    private static final int COMPRESSION = 1;
    private static final int MAX_HEADING = 200;
    private static final double SPARKLINE_WIDTH = 160;

    @FunctionalInterface
    public interface Writer {
        void write(Pen pen, String text, double left, double middle);
    }

    private final Sketch sketch;

    private Drawing(Sketch sketch) {
        this.sketch = sketch;
    }

    /** Without its title, as wide as a mail's. Fails if the panel's own type cannot show its result. */
    static Drawing of(Report report, PanelReport panel) {
        return of(report, panel, Theme.WIDTH);
    }

    /** The same, but wider, for a page on which it is scaled down. */
    public static Drawing of(Report report, PanelReport panel, double width) {
        return exactly(report, panel, Math.max(width, Theme.WIDTH));
    }

    /** The same, for a screen that may be narrower than a mail. */
    public static Drawing exactly(Report report, PanelReport panel, double width) {
        Sketch sketch = sketch(report, width);
        draw(sketch, report, panel);
        return new Drawing(sketch);
    }

    /** Of a number that is a {@linkplain Figure#isTrend trend}. */
    public static Drawing sparkline(Report report, PanelReport panel) {
        Sketch sketch = sketch(report, SPARKLINE_WIDTH);
        NumberChart.sparkline(sketch, new Shape(panel.pictured(), report.locale()));
        return new Drawing(sketch);
    }

    /** To stand alone: under its title and period, and over what it leaves out. */
    static Drawing titled(Report report, PanelReport panel) {
        Sketch sketch = sketch(report, Theme.WIDTH);
        sketch.paragraph(Theme.TITLE, SafeText.line(panel.title(), MAX_HEADING), 2);
        sketch.paragraph(Theme.NOTE, SafeText.line(subtitle(report, panel), MAX_HEADING), 2);
        sketch.take(1.5 * Theme.GAP);
        draw(sketch, report, panel).forEach(sketch::note);
        return new Drawing(sketch);
    }

    /** With only the parameters that its query uses: the company's total is not that of "region: North". */
    static String subtitle(Report report, PanelReport panel) {
        List<String> parts = new ArrayList<>(List.of(Wording.when(report, panel.period())));
        parts.addAll(Wording.parameters(
                report,
                name -> Pattern.compile("(?iU)\\$" + Pattern.quote(name) + "\\b")
                        .matcher(panel.sql())
                        .find()));
        return Shape.joined(parts);
    }

    private static Sketch sketch(Report report, double width) {
        return new Sketch(width, new Palette(report.brand()));
    }

    /** Returns what it leaves out or adds up, in words. */
    private static List<String> draw(Sketch sketch, Report report, PanelReport panel) {
        Chart.Plot plot = Chart.plot(new Shape(panel.pictured(), report.locale()));
        plot.painter.accept(sketch);
        return plot.omissions();
    }

    public double width() {
        return sketch.width();
    }

    public double height() {
        return sketch.height();
    }

    List<Sketch.Label> labels() {
        return sketch.labels();
    }

    /** From the origin down. The writer gets the labels that are level. */
    public void paint(Graphics2D graphics, Writer writer) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setFont(Fonts.bundled(false));
        sketch.paint(graphics, writer);
    }

    /** On opaque paper, which dark mode cannot invert. */
    BufferedImage image(double margin, Easel easel) {
        BufferedImage image = easel.image(pixels(width() + 2 * margin), pixels(height() + 2 * margin));
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Theme.PAPER);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
        graphics.translate(margin, margin);
        paint(graphics, (pen, text, left, middle) -> pen.write(graphics, text, left, middle));
        graphics.dispose();
        return image;
    }

    byte[] png(double margin) {
        try (var easel = new Easel()) {
            return new PngEncoder()
                    .withBufferedImage(Indexed.of(image(margin, easel)))
                    .withCompressionLevel(COMPRESSION)
                    .withMultiThreadedCompressionEnabled(false)
                    .toBytes();
        }
    }

    private static int pixels(double points) {
        return (int) Math.round(points * PIXELS_PER_POINT);
    }
}
