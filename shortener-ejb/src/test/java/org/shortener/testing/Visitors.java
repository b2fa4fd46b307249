package org.shortener.testing;

import java.util.List;
import org.shortener.visit.Visitor;

/** Visitors for tests that call the services. */
public final class Visitors {
    public static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
    public static final Visitor PERSON = with("User-Agent", FIREFOX);
    public static final Visitor HEAD = new Visitor("HEAD", PERSON.peer(), PERSON.headers());

    private Visitors() {}

    /** The headers are names and values in turn. */
    public static Visitor with(String... headers) {
        return from("203.0.113.7", headers);
    }

    public static Visitor from(String peer, String... headers) {
        List<String> all = List.of(headers);
        return new Visitor(
                "GET", peer, name -> all.contains(name) ? List.of(all.get(all.indexOf(name) + 1)) : List.of());
    }

    public static Visitor typing(String password) {
        return confirming(PERSON, password);
    }

    public static Visitor confirming(Visitor visitor, String password) {
        return new Visitor("POST", visitor.peer(), visitor.headers(), new Visitor.Confirmation(password, null));
    }

    public static Visitor at(String host, Visitor visitor) {
        return new Visitor(
                visitor.method(),
                visitor.peer(),
                name -> name.equals("Host") ? List.of(host) : visitor.headers().apply(name),
                visitor.confirmation());
    }
}
