package dev.daybrief.report.xlsx;

import dev.daybrief.report.view.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** The cells of a sheet that are laid out in memory, in any order. Rows and columns count from 0. */
final class Canvas {
    static final NumberFormats UNSTYLED = new NumberFormats("", Map.of(), List.of());

    /** In points, by Excel's rule. */
    static final int MAX_HEIGHT = 409;

    private final Styles styles;
    private final Bytes xml = new Bytes();
    private final NavigableMap<Integer, NavigableMap<Integer, String>> rows = new TreeMap<>();
    private final Map<Integer, Integer> heights = new HashMap<>();
    private final List<String> merges = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();

    /** Cells of one row that are merged. */
    record Place(int row, int column, int span) {
        Place(int row, int column) {
            this(row, column, 1);
        }

        Place down(int rows) {
            return new Place(row + rows, column, span);
        }
    }

    /** From a cell to the top of a sheet. */
    record Link(String cell, String target) {}

    Canvas(Styles styles) {
        this.styles = styles;
    }

    /** Such as {@code B3}. */
    static String cell(int row, int column) {
        return CellReference.convertNumToColString(column) + (row + 1);
    }

    /** With a {@code $} before each column and row. */
    static String anchored(String range) {
        return range.replaceAll("[A-Z]+|\\d+", "\\$$0");
    }

    void put(Place place, Role role, @Nullable Object value) {
        put(place, role, value, UNSTYLED);
    }

    /** For show, so a long decimal stays a number. Returns how wide the value is. */
    int put(Place place, Role role, @Nullable Object value, NumberFormats formats) {
        return put(place, role, value, formats, true);
    }

    int put(Place place, Role role, @Nullable Object value, NumberFormats formats, boolean quotient) {
        Cells cells = new Cells(xml, formats, quotient, format -> styles.idOf(role, format));
        write(place, role, value, cells);
        return cells.width();
    }

    /** Text that stands where the numbers above or below it do. */
    void putRight(Place place, Role role, String text) {
        write(place, role, text, new Cells(xml, UNSTYLED, true, format -> styles.idOf(role, Cells.DIGITS)));
    }

    private void write(Place place, Role role, @Nullable Object value, Cells cells) {
        Map<Integer, String> row = rows.computeIfAbsent(place.row, key -> new TreeMap<>());
        for (int column = place.column; column < place.column + place.span; column++) {
            xml.add("<c r=\"" + cell(place.row, column) + "\"");
            if (value != null && column == place.column) {
                cells.write(value);
            } else {
                // A merged cell's borders are those of the cells that it covers.
                xml.add(" s=\"" + styles.idOf(role, Cells.GENERAL) + "\"/>");
            }
            row.put(column, new String(xml.take(), StandardCharsets.UTF_8));
        }
        if (place.span > 1) {
            merges.add(cell(place.row, place.column) + ":" + cell(place.row, place.column + place.span - 1));
        }
    }

    void link(Place place, String sheet) {
        links.add(new Link(cell(place.row, place.column), SheetNames.quoted(sheet) + "!A1"));
    }

    /** Makes a row at least that many points high. */
    void raise(int row, int points) {
        rows.computeIfAbsent(row, key -> new TreeMap<>());
        heights.merge(row, Math.min(MAX_HEIGHT, points), Math::max);
    }

    /** Of the rows before {@code end} that have been given one. */
    int height(int first, int end) {
        return rows.subMap(first, end).keySet().stream()
                .mapToInt(row -> heights.getOrDefault(row, 0))
                .sum();
    }

    List<String> merges() {
        return merges;
    }

    List<Link> links() {
        return links;
    }

    String xml(int first, int end) {
        StringBuilder text = new StringBuilder();
        rows.subMap(first, end).forEach((row, cells) -> {
            text.append("<row r=\"").append(row + 1).append('"');
            if (heights.containsKey(row)) {
                text.append(" ht=\"").append(heights.get(row)).append("\" customHeight=\"1\"");
            }
            text.append('>');
            cells.values().forEach(text::append);
            text.append("</row>");
        });
        return text.toString();
    }
}
