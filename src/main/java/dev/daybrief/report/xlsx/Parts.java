package dev.daybrief.report.xlsx;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The XML of a workbook's parts, from templates. POI's object model takes far longer to load than a report to run. */
final class Parts {
    private static final Map<String, Template> TEMPLATES = new ConcurrentHashMap<>();
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withEscaper(text -> XmlText.escaped(text).replace("\"", "&quot;"))
            .withLoader(name -> new StringReader(source(name)));

    private Parts() {}

    static String fill(String name, Object values) {
        return template(name).execute(values);
    }

    static void load(String... names) {
        List.of(names).forEach(Parts::template);
    }

    private static Template template(String name) {
        return TEMPLATES.computeIfAbsent(name, key -> COMPILER.compile(source(key)));
    }

    /** Without the line breaks and indents that make it readable. */
    private static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Parts.class.getResourceAsStream(name + ".mustache"), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceAll("\\R *", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
