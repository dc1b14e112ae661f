package dev.daybrief.report.pdf;

import com.lowagie.text.Document;
import com.lowagie.text.Image;
import com.lowagie.text.PageSize;
import com.lowagie.text.pdf.BaseFont;
import com.lowagie.text.pdf.PdfContentByte;
import com.lowagie.text.pdf.PdfDictionary;
import com.lowagie.text.pdf.PdfName;
import com.lowagie.text.pdf.PdfObject;
import com.lowagie.text.pdf.PdfStream;
import com.lowagie.text.pdf.PdfString;
import com.lowagie.text.pdf.PdfTemplate;
import com.lowagie.text.pdf.PdfWriter;
import dev.daybrief.report.Report;
import dev.daybrief.report.chart.Drawing;
import dev.daybrief.report.chart.Pen;
import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** Pages that are filled from the top down. Lengths are in points, from the top left of the area inside the margins. */
final class Paper {
    static final Color INK = new Color(0x1b2330);
    static final Color MUTED = new Color(0x5b6575);
    static final Color RULE = new Color(0xdfe3ea);

    private static final float MARGIN = 44;
    private static final float FOOT = 14;
    private static final double LEADING = 1.4;
    /** From the middle of a line down to its baseline, as a share of the size. */
    private static final double BASELINE = 0.36;

    private final Document document;
    private final PdfWriter writer;
    private final BaseFont regular;
    private final BaseFont bold;
    private final List<PdfTemplate> feet = new ArrayList<>();
    private PdfContentByte canvas;
    private double y;

    Paper(OutputStream out, String title, Report report) throws IOException {
        regular = font(false);
        bold = font(true);
        document = new Document(report.isOnLetterPaper() ? PageSize.LETTER : PageSize.A4);
        writer = PdfWriter.getInstance(document, out);
        writer.setCompressionLevel(PdfStream.BEST_SPEED);
        document.addTitle(title);
        document.setDocumentLanguage(report.locale().toLanguageTag());
        document.setGlyphSubstitutionEnabled(false);
        document.open();
        canvas = writer.getDirectContent();
        addFoot();
    }

    static double lineHeight(Pen pen) {
        return pen.size() * LEADING;
    }

    double width() {
        return document.getPageSize().getWidth() - 2 * MARGIN;
    }

    double height() {
        return document.getPageSize().getHeight() - 2 * MARGIN - FOOT;
    }

    /** How far down the page is filled. */
    double y() {
        return y;
    }

    void skip(double height) {
        y += height;
    }

    /** Starts a new page unless this one has that much left, and says whether it did. */
    boolean need(double height) {
        if (y + height <= height() || y == 0) {
            return false;
        }
        document.newPage();
        addFoot();
        y = 0;
        return true;
    }

    /** Across the page, and on to the next if need be. */
    void paragraph(Pen pen, String text) {
        for (String line : lines(pen, text, width())) {
            need(lineHeight(pen));
            y += write(pen, List.of(line), 0, y);
        }
    }

    static List<String> lines(Pen pen, String text, double width) {
        return text.lines()
                .flatMap(line -> pen.wrapped(line, width, Integer.MAX_VALUE).stream())
                .toList();
    }

    /** Returns the height that they take. */
    double write(Pen pen, List<String> lines, double left, double top) {
        for (int i = 0; i < lines.size(); i++) {
            write(pen, lines.get(i), left, top + (i + 0.5) * lineHeight(pen));
        }
        return lines.size() * lineHeight(pen);
    }

    void fill(Color color, double left, double top, double width, double height) {
        canvas.setColorFill(color);
        canvas.rectangle(across(left), up(top + height), (float) width, (float) height);
        canvas.fill();
    }

    void rule(Color color, double top) {
        fill(color, 0, top, width(), 0.6);
    }

    void picture(Image image, double left, double top, double width, double height) {
        canvas.addImage(image, (float) width, 0, 0, (float) height, across(left), up(top + height));
    }

    /** Its labels are text, which is far smaller than their outlines and can be searched. */
    void chart(Drawing drawing, double left, double top, double scale) {
        List<Runnable> labels = new ArrayList<>();
        draw(
                left,
                top,
                scale,
                graphics -> drawing.paint(
                        graphics,
                        (pen, text, x, middle) -> labels.add(
                                () -> write(pen.scaled(scale), text, left + x * scale, top + middle * scale))));
        labels.forEach(Runnable::run);
    }

    /** All that is drawn becomes paths, text included. */
    private void draw(double left, double top, double scale, Consumer<Graphics2D> painter) {
        Graphics2D graphics = canvas.createGraphicsShapes(
                document.getPageSize().getWidth(), document.getPageSize().getHeight());
        graphics.translate(MARGIN + left, MARGIN + top);
        graphics.scale(scale, scale);
        painter.accept(graphics);
        graphics.dispose();
    }

    int pages() {
        return feet.size();
    }

    /** Has each page's foot written, now that their number is known, and ends the file. */
    void finish(ObjIntConsumer<Paper> foot) {
        for (int page = 0; page < feet.size(); page++) {
            canvas = feet.get(page);
            y = height() + FOOT;
            foot.accept(this, page + 1);
        }
        document.close();
    }

    /** Java shapes the scripts that the bundled font lacks; their outlines are marked with the text, for searching. */
    private void write(Pen pen, String text, double left, double middle) {
        BaseFont font = pen.bold() ? bold : regular;
        boolean plain = text.codePoints().allMatch(c -> Character.isBmpCodePoint(c) && font.charExists(c));
        if (!plain) {
            draw(0, 0, 1, graphics -> pen.write(graphics, text, left, middle));
            var marked = new PdfDictionary();
            marked.put(new PdfName("ActualText"), new PdfString(text, PdfObject.TEXT_UNICODE));
            canvas.beginMarkedContentSequence(PdfName.SPAN, marked, true);
        }
        canvas.saveState();
        canvas.setColorFill(pen.color());
        canvas.beginText();
        canvas.setFontAndSize(font, pen.size());
        canvas.setTextRenderingMode(
                plain ? PdfContentByte.TEXT_RENDER_MODE_FILL : PdfContentByte.TEXT_RENDER_MODE_INVISIBLE);
        canvas.setTextMatrix(across(left), up(middle + pen.size() * BASELINE));
        canvas.showText(plain ? text : "n".repeat(text.length()));
        canvas.endText();
        canvas.restoreState();
        if (!plain) {
            canvas.endMarkedContentSequence();
        }
    }

    private void addFoot() {
        PdfTemplate foot = canvas.createTemplate(
                document.getPageSize().getWidth(), document.getPageSize().getHeight());
        canvas.addTemplate(foot, 0, 0);
        feet.add(foot);
    }

    private float across(double left) {
        return (float) (MARGIN + left);
    }

    private float up(double top) {
        return (float) (document.getPageSize().getHeight() - MARGIN - top);
    }

    private static BaseFont font(boolean bold) throws IOException {
        BaseFont font = BaseFont.createFont(
                bold ? "bold.otf" : "regular.otf",
                BaseFont.IDENTITY_H,
                BaseFont.EMBEDDED,
                BaseFont.CACHED,
                Pen.fontFile(bold),
                null);
        font.setCompressionLevel(PdfStream.BEST_SPEED);
        return font;
    }
}
