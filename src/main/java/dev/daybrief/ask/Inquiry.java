package dev.daybrief.ask;

import dev.daybrief.calendar.PeriodPhrase;
import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.memory.Conversation;
import dev.daybrief.query.Bindings;
import dev.daybrief.result.Format;
import dev.daybrief.result.Window;
import dev.daybrief.run.Engine;
import dev.daybrief.workspace.Parameter;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What goes with an ad-hoc question or query.
 *
 * @param connection null for the only one, or for the one that a question is about
 * @param asOf null for today
 * @param folder where files go; null for one of the run's own
 */
public record Inquiry(
        @Nullable String connection,
        @Nullable PeriodPhrase period,
        @Nullable LocalDate asOf,
        Map<String, String> parameters,
        Window window,
        Set<Format> formats,
        @Nullable String folder) {
    private static final int MOST_ROWS = 50_000;

    public Inquiry {
        if (window.offset() < 0 || window.limit() < 0 || (long) window.offset() + window.limit() > MOST_ROWS) {
            throw new Failure(
                    Code.INVALID_CALL,
                    "limit and offset cannot be negative or add up to more than %s. Files hold every row."
                            .formatted(MOST_ROWS));
        }
    }

    /** Nothing declares an ad-hoc parameter, so its spelling decides; a code such as 00420 stays text. */
    static Parameter.Type typeOf(String value) {
        if (value.matches("-?(0|[1-9]\\d*)(\\.\\d+)?")) {
            return Parameter.Type.NUMBER;
        }
        return value.matches("\\d{4}-\\d\\d-\\d\\d") ? Parameter.Type.DATE : Parameter.Type.TEXT;
    }

    /** With what the conversation keeps, where this leaves it open. */
    Inquiry within(Conversation conversation) {
        Map<String, String> all = new LinkedHashMap<>(conversation.parameters());
        all.putAll(parameters);
        return new Inquiry(
                connection != null ? connection : conversation.connection(),
                period != null || conversation.period() == null ? period : PeriodPhrase.parse(conversation.period()),
                asOf != null ? asOf : conversation.asOf(),
                all,
                window,
                formats,
                folder);
    }

    Conversation carriedBy(String conversation, Conversation.@Nullable Turn last) {
        return new Conversation(conversation, connection, Objects.toString(period, null), asOf, parameters, last);
    }

    Inquiry on(String chosen) {
        return new Inquiry(chosen, period, asOf, parameters, window, formats, folder);
    }

    Inquiry over(PeriodPhrase named) {
        return new Inquiry(connection, named, asOf, parameters, window, formats, folder);
    }

    Bindings bindings(Engine engine) {
        Map<String, Object> values = new LinkedHashMap<>();
        parameters.forEach((name, text) -> values.put(name, typeOf(text).parse(text)));
        return bindings(engine, values);
    }

    Bindings bindings(Engine engine, Map<String, Object> values) {
        values.keySet().stream().flatMap(name -> Parameter.clash(name).stream()).forEach(clash -> {
            throw new Failure(Code.INVALID_CALL, clash);
        });
        return Bindings.of(engine.calendar(), asOf != null ? asOf : engine.today(), period, values);
    }
}
