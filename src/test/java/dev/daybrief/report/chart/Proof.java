package dev.daybrief.report.chart;

import dev.daybrief.report.PanelReport;
import dev.daybrief.report.Report;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** A panel's picture, with what is written in it and where. */
public final class Proof {
    private static final double SLACK = 0.1;
    private static final int MARGIN = 20;

    private final Drawing drawing;

    public Proof(Report report, PanelReport panel) {
        drawing = Drawing.titled(report, panel);
    }

    public BufferedImage image() {
        return drawing.image(MARGIN, new Easel());
    }

    public List<String> texts() {
        return drawing.labels().stream().map(Sketch.Label::text).toList();
    }

    public Rectangle2D placeOf(String text) {
        return drawing.labels().stream()
                .filter(label -> label.text().equals(text))
                .findFirst()
                .orElseThrow()
                .box();
    }

    /** Each label that leaves the picture or lies on another. */
    public List<String> flaws() {
        List<String> flaws = new ArrayList<>();
        Rectangle2D paper =
                new Rectangle2D.Double(-SLACK, -SLACK, drawing.width() + 2 * SLACK, drawing.height() + 2 * SLACK);
        List<Sketch.Label> labels = drawing.labels();
        for (int i = 0; i < labels.size(); i++) {
            Sketch.Label label = labels.get(i);
            if (!label.box().isEmpty() && !paper.contains(label.box())) {
                flaws.add("cut off: " + label.text());
            }
            for (Sketch.Label other : labels.subList(0, i)) {
                Rectangle2D shared = label.box().createIntersection(other.box());
                if (shared.getWidth() > SLACK && shared.getHeight() > SLACK) {
                    flaws.add(label.text() + " lies on " + other.text());
                }
            }
        }
        return flaws;
    }
}
