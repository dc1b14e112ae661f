package dev.daybrief.compile.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.core.io.ClassPathResource;

/** The files of English that lie beside the compiler. */
final class Wordlists {
    private Wordlists() {}

    static String read(String name) {
        try {
            return new ClassPathResource(name, Wordlists.class).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
