package dev.daybrief.report.xlsx;

import dev.daybrief.report.view.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Text as SpreadsheetML holds it. */
final class XmlText {
    private static final Pattern ESCAPE = Pattern.compile("_x\\p{XDigit}{4}");

    private XmlText() {}

    static byte[] encoded(String text) {
        // Whatever Latin-1 lacks becomes a question mark.
        byte[] plain = text.getBytes(StandardCharsets.ISO_8859_1);
        for (byte c : plain) {
            if (c < ' ' || c > '~' || c == '<' || c == '>' || c == '&' || c == '_' || c == '?') {
                return Bytes.encoded(escaped(text));
            }
        }
        return plain;
    }

    /** What XML cannot hold becomes {@code _xHHHH_}, and so does an underscore that would read as such an escape. */
    static String escaped(String text) {
        StringBuilder escaped = new StringBuilder(text.length() + 16);
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            switch (c) {
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '&' -> escaped.append("&amp;");
                case '\r' -> escaped.append("&#13;");
                case '_' -> escaped.append(startsEscape(text, i) ? "_x005F_" : "_");
                default -> {
                    if (isXml(c)) {
                        escaped.appendCodePoint(c);
                    } else {
                        escaped.append("_x")
                                .append(HexFormat.of().withUpperCase().toHexDigits((char) c))
                                .append('_');
                    }
                }
            }
            i += Character.charCount(c);
        }
        return escaped.toString();
    }

    private static boolean startsEscape(String text, int at) {
        return text.startsWith("_x", at)
                && ESCAPE.matcher(text).region(at, text.length()).lookingAt();
    }

    private static boolean isXml(int c) {
        return (c >= ' ' && c < 0xD800) || c == '\t' || c == '\n' || (c >= 0xE000 && c != 0xFFFE && c != 0xFFFF);
    }
}
