package dev.daybrief.workspace;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.Nearest;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value that a dashboard's panels use as {@code $name}. {@code defaultValue} is the key {@code default}. */
public record Parameter(
        @Default("text") Type type, @Nullable String defaultValue, Origin origin) {
    private static final String DASHBOARD = "The dashboard";
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Set<String> PLACEHOLDERS = Set.of("st", "ed", "zone", "local");

    /** Values are a {@code String}, a {@code BigDecimal} and a {@code LocalDate}. */
    public enum Type {
        TEXT,
        NUMBER,
        DATE;

        public static Type of(Object value) {
            return value instanceof String ? TEXT : value instanceof Number ? NUMBER : DATE;
        }

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Throws a failure that names the expected form. */
        public Object parse(String text) {
            return switch (this) {
                case TEXT -> text;
                case NUMBER -> Scalars.read(text, BigDecimal.class);
                case DATE -> Scalars.read(text, LocalDate.class);
            };
        }
    }

    /** The typed value of every declared parameter. An unknown, missing or ill-typed one is a failure. */
    public static Map<String, Object> values(Map<String, Parameter> declared, Map<String, String> given) {
        return values(DASHBOARD, declared, given);
    }

    static Map<String, Object> values(String owner, Map<String, Parameter> declared, Map<String, String> given) {
        given.keySet().forEach(name -> declaration(owner, declared, name));
        Map<String, Object> values = new LinkedHashMap<>();
        declared.forEach((name, parameter) -> values.put(name, parameter.value(name, given.get(name))));
        return Collections.unmodifiableMap(values);
    }

    /** What is wrong with a name that a placeholder has already. */
    public static Optional<String> clash(String name) {
        return Optional.of(name.toLowerCase(Locale.ROOT))
                .filter(PLACEHOLDERS::contains)
                .map("$%s is built in. Give the parameter another name."::formatted);
    }

    /** Those under the key {@code parameters} of the record that stands at {@code origin}. */
    static void checkNames(Set<String> names, Origin origin, Problems problems) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            String place = "parameters." + name;
            String folded = name.toLowerCase(Locale.ROOT);
            if (!NAME.matcher(name).matches()) {
                problems.about(
                        origin,
                        place,
                        Problems.quote(name) + " cannot name a parameter. Use letters, digits and _, a letter first.");
            } else if (clash(name).isPresent()) {
                problems.about(origin, place, clash(name).orElseThrow());
            } else if (!seen.add(folded)) {
                problems.about(origin, place, "another parameter has this name but for its letter case");
            }
        }
    }

    static Parameter declaration(Map<String, Parameter> declared, String name) {
        return declaration(DASHBOARD, declared, name);
    }

    private static Parameter declaration(String owner, Map<String, Parameter> declared, String name) {
        Parameter parameter = declared.get(name);
        if (parameter == null) {
            throw new Failure(
                    Code.INVALID_CALL,
                    "%s has no parameter %s. It has %s."
                            .formatted(
                                    owner,
                                    Problems.quote(name),
                                    declared.isEmpty() ? "none" : String.join(", ", declared.keySet())),
                    Nearest.to(name, declared.keySet()));
        }
        return parameter;
    }

    Object value(String name, @Nullable String given) {
        String text = given == null ? defaultValue : given;
        if (text == null) {
            throw new Failure(
                    Code.INVALID_CALL,
                    "Parameter %1$s has no default, so it must be given a value, as by --set %1$s=VALUE or under a job's `parameters`."
                            .formatted(name));
        }
        try {
            return type.parse(text);
        } catch (Failure failure) {
            throw failure.within("Parameter " + name);
        }
    }
}
