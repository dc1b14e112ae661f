package dev.daybrief.report.xlsx;

import static dev.daybrief.report.view.Bytes.encoded;

import dev.daybrief.report.view.Bytes;
import dev.daybrief.report.view.ExactText;
import dev.daybrief.report.view.SafeText;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Writes the values of one column, each as text if Excel would not hold it truly, and learns how wide they are. */
final class Cells {
    static final int MAX_TEXT = 32_767;
    static final String GENERAL = "General";
    /** Stands for text that stays text even when its cell is edited. */
    static final String QUOTED = "'";
    /** Stands for a number that is written as text. */
    static final String DIGITS = "#'";

    private static final int SURE_DIGITS = 15;
    private static final long SURE_BOUND = 1_000_000_000_000_000L;
    /** A quotient has endless digits but should stay a number, as long as Excel keeps four of its decimals. */
    private static final int QUOTIENT_WHOLE_DIGITS = SURE_DIGITS - 4;
    /** Excel takes anything much smaller for 0. */
    private static final int SMALLEST_EXPONENT = -300;

    /** After so many, only a text that is longer than all before it is measured. */
    private static final int MEASURED_TEXTS = 10_000;

    static final String DATE = "yyyy\\-mm\\-dd";
    private static final String TIME = "hh:mm:ss";
    private static final String PRECISE_TIME = TIME + ".000";
    private static final String TIMESTAMP = DATE + "\\ " + TIME;
    private static final String PRECISE_TIMESTAMP = TIMESTAMP + ".000";

    private static final byte[] VALUE = encoded("><v>");
    private static final byte[] NEGATIVE_VALUE = encoded("><v>-");
    private static final byte[] VALUE_END = encoded("</v></c>");
    private static final byte[] TEXT = encoded(" t=\"inlineStr\"><is><t>");
    private static final byte[] TEXT_END = encoded("</t></is></c>");

    private final Bytes xml;
    private final NumberFormats formats;
    private final boolean quotients;
    private final ToIntFunction<String> styleIds;
    private final Map<String, byte[]> attributes = new HashMap<>();
    private int width;
    private long cut;
    private long texts;
    private int longest;
    private String lastFormat = "";
    private byte[] lastAttribute = {};

    /**
     * @param quotients whether long decimals may have come of a division, so that their last digits mean nothing
     * @param styleIds gives the style for a format
     */
    Cells(Bytes xml, NumberFormats formats, boolean quotients, ToIntFunction<String> styleIds) {
        this.xml = xml;
        this.formats = formats;
        this.quotients = quotients;
        this.styleIds = styleIds;
    }

    /** In characters. */
    int width() {
        return width;
    }

    /** How many values were longer than a cell can be, since this was last asked. */
    long takeCut() {
        long taken = cut;
        cut = 0;
        return taken;
    }

    /** The rest of a cell whose tag is open. */
    void write(Object value) {
        if (value instanceof String text) {
            text(text, !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0 ? QUOTED : GENERAL);
        } else if (!typed(value)) {
            text(ExactText.of(value), value instanceof Number ? DIGITS : GENERAL);
        }
    }

    /** False, with nothing written, for a value that Excel would not hold truly. */
    boolean typed(Object value) {
        if (value instanceof Long number) {
            return whole(number);
        }
        if (value instanceof BigDecimal number) {
            return fits(number) && fractional(number, number.precision() - number.scale());
        }
        if (value instanceof Double number) {
            int wholeDigits = number == 0 ? 1 : (int) Math.log10(Math.abs(number)) + 1;
            return Double.isFinite(number) && wholeDigits > SMALLEST_EXPONENT && fractional(number, wholeDigits);
        }
        if (value instanceof LocalDate day) {
            return moment(Serials.of(day), LocalTime.MIDNIGHT, DATE, DATE);
        }
        if (value instanceof LocalDateTime time) {
            return moment(Serials.of(time.toLocalDate()), time.toLocalTime(), TIMESTAMP, PRECISE_TIMESTAMP);
        }
        if (value instanceof OffsetDateTime time) {
            return typed(time.toLocalDateTime());
        }
        if (value instanceof LocalTime time) {
            return moment(0, time, TIME, PRECISE_TIME);
        }
        if (value instanceof Boolean truth) {
            style(GENERAL).add(truth ? " t=\"b\"><v>1" : " t=\"b\"><v>0").add(VALUE_END);
            return true;
        }
        return false;
    }

    private boolean whole(long number) {
        if (number <= -SURE_BOUND || number >= SURE_BOUND) {
            return false;
        }
        style(formats.with(formats.usualDecimals()))
                .add(number < 0 ? NEGATIVE_VALUE : VALUE)
                .digits(Math.abs(number), 1)
                .add(VALUE_END);
        width = Math.max(width, formats.width(Bytes.digitsIn(Math.abs(number)), formats.usualDecimals()));
        return true;
    }

    private boolean fits(BigDecimal number) {
        int wholeDigits = number.precision() - number.scale();
        if (wholeDigits > SURE_DIGITS || (wholeDigits <= SMALLEST_EXPONENT && number.signum() != 0)) {
            return false;
        }
        return number.precision() <= SURE_DIGITS
                || (wholeDigits <= QUOTIENT_WHOLE_DIGITS && (quotients || isADouble(number)))
                || number.stripTrailingZeros().precision() <= SURE_DIGITS;
    }

    /** As all of SQLite's decimals are. */
    private static boolean isADouble(BigDecimal number) {
        return new BigDecimal(ExactText.of(number.doubleValue())).compareTo(number) == 0;
    }

    private boolean fractional(Number number, int wholeDigits) {
        String digits = ExactText.of(number);
        int decimals = formats.decimalsFor(digits);
        if (decimals > NumberFormats.MAX_DECIMALS || wholeDigits > SURE_DIGITS) {
            style(NumberFormats.SCIENTIFIC).add(VALUE).add(Double.toString(number.doubleValue()));
            width = Math.max(width, NumberFormats.SCIENTIFIC.length() + 2);
        } else {
            style(formats.with(decimals)).add(VALUE).add(digits);
            width = Math.max(width, formats.width(wholeDigits, decimals));
        }
        xml.add(VALUE_END);
        return true;
    }

    private boolean moment(long day, LocalTime time, String plain, String precise) {
        if (!Serials.holds(day, time)) {
            return false;
        }
        String format = Serials.nanos(time) == 0 ? plain : precise;
        Serials.write(style(format).add(VALUE), day, time);
        xml.add(VALUE_END);
        width = Math.max(width, format.length() - 1);
        return true;
    }

    private void text(String whole, String format) {
        String text = whole.length() > MAX_TEXT ? shortened(whole) : whole;
        style(format);
        if (!text.isEmpty() && (text.charAt(0) <= ' ' || text.charAt(text.length() - 1) <= ' ')) {
            xml.add(" t=\"inlineStr\"><is><t xml:space=\"preserve\">");
        } else {
            xml.add(TEXT);
        }
        xml.add(XmlText.encoded(text)).add(TEXT_END);
        if (width < Widths.MAX && (++texts <= MEASURED_TEXTS || text.length() > longest)) {
            longest = Math.max(longest, text.length());
            width = Math.max(width, Widths.of(text));
        }
    }

    private String shortened(String text) {
        cut++;
        String mark = String.format(Locale.ROOT, "… [cut from %,d characters]", text.length());
        return SafeText.start(text, MAX_TEXT - mark.length()) + mark;
    }

    private Bytes style(String format) {
        if (!format.equals(lastFormat)) {
            lastAttribute = attributes.computeIfAbsent(format, this::attribute);
            lastFormat = format;
        }
        return xml.add(lastAttribute);
    }

    private byte[] attribute(String format) {
        int id = styleIds.applyAsInt(format);
        return encoded(id == 0 ? "" : " s=\"" + id + "\"");
    }
}
