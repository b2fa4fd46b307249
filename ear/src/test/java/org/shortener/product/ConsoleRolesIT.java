package org.shortener.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.BrowserContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.shortener.testing.Engine;

/**
 * Tries every screen and action of the console as every role, and signed out. A page hides the buttons that a role may
 * not use, so each action is opened as an admin, and the user gets the role just before the last click.
 */
class ConsoleRolesIT {
    private static final Map<String, String> ROLES =
            new TreeMap<>(Map.of("M", "member", "O", "operator", "U", "auditor", "A", "admin", "-", "signed out"));
    private static final String USER = "shifter";

    /**
     * One thing to do.
     *
     * @param roles the letters of those who may
     * @param prepare sets the scene, and gives the page to open
     * @param steps buttons to press; {@code label=value} fills a field, with a new digit for N; {@code #label} ticks a box;
     *     and {@code !} says that the button before it only asks first
     */
    private record Action(String roles, Supplier<String> prepare, List<String> steps) {}

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final Server server = Server.shared(Engine.SQLITE);
    private final Http admin = server.http;
    private final Http user = Console.user(admin, USER, "admin");
    private int serial;

    private static Action action(String roles, Supplier<String> prepare, String... steps) {
        return new Action(roles, prepare, List.of(steps));
    }

    private List<Action> actions() {
        Console.user(admin, "bystander", "member");
        return List.of(
                action("MOA", () -> "links", "New link", "Target=example.com", "Shorten"),
                action("MOA", () -> link(user, ""), "Edit", "Title=Other", "Save"),
                action("A", () -> link(admin, ""), "Edit", "Title=Other", "Save"),
                action("MOA", () -> link(user, ""), "Pin"),
                action("MOA", () -> link(user, "PATCH  {'pinned':true}"), "Unpin"),
                action("MOA", () -> link(user, ""), "Disable"),
                action("MOA", () -> link(user, "PATCH  {'disabled':true}"), "Enable"),
                action("MOA", () -> link(user, ""), "Download PNG"),
                action("MOA", () -> link(user, ""), "Delete", "Delete 1 link"),
                action("MOA", () -> link(user, "DELETE  "), "Restore"),
                action("A", () -> link(user, ""), "Block", "Reason=Why", "Block 1 link"),
                action("A", () -> link(user, "POST /block {'reason':'x'}"), "Unblock", "Reason=Why", "Unblock 1 link"),
                action("A", () -> link(user, "DELETE  "), "Release", "Reason=Why", "#Force", "Release 1 link"),
                action("A", () -> link(user, "DELETE  "), "Erase", "Reason=Why", "Erase 1 link"),
                action("A", this::listOfAnothersLink, "#Select all", "Pin"),
                action("OA", () -> "pools", "Refill now"),
                action(
                        "OA",
                        () -> "pools",
                        "Add a region",
                        "Name=rN",
                        "Threshold=0",
                        "Pool target=1",
                        "Add the region"),
                action("OA", () -> "pools", "Settings of u1", "Sparseness=1000N", "Save"),
                action("OA", () -> "jobs", "Run now"),
                action("OA", () -> "jobs", "Dry run"),
                action("OA", () -> run("INTEGRITY", "RUNNING"), "Stop"),
                action("OA", () -> run("RECLAMATION", "COMPLETED"), "Undo this run", "!", "Yes, go on"),
                action("OA", () -> policy(false), "Change", "Quarantine=P20NM", "Save"),
                action("OA", () -> policy(false), "Pause"),
                action("OA", () -> policy(true), "Resume"),
                action("A", () -> "people", "Add a user", "Name=addedN", "Password=long enough", "Add the user"),
                action("A", () -> "people", "Change bystander", "Password=long enough", "Save"),
                action("A", () -> bystander(false), "Disable bystander", "!", "Yes, go on"),
                action("A", () -> bystander(true), "Enable bystander"),
                action("MOUA", () -> "people", "New key", "Name=key", "Make the key"),
                action("A", () -> "people", "New key", "Name=key", "For the user=admin", "Make the key"),
                action(
                        "MOUA",
                        () -> "people",
                        "Change my password",
                        "Current password=" + Console.PASSWORD,
                        "New password=" + Console.PASSWORD,
                        "The new one again=" + Console.PASSWORD,
                        "Change it"),
                action("A", () -> "domains", "Add a domain", "Name=dN.example", "Add the domain"),
                action("A", this::domain, "Change fixed.example", "Its home page=example.com/N", "Save"),
                action("A", () -> "abuse", "Block a host", "Host=hN.example", "Block it"),
                action("A", this::blockedHost, "Unblock lifted.example"),
                action("A", this::report, "Close reported"),
                action("A", this::report, "Block link reported"),
                action("A", this::bystandersLink, "Block links of bystander", "Reason=Why", "Apply to all links"),
                action("A", this::othersKey, "Revoke doomed", "!", "Yes, go on"));
    }

    @Test
    void everyActionWorksForExactlyItsRoles() {
        Console console = new Console(chromium.desktop(), admin).signIn(USER, Console.PASSWORD);
        List<String> wrong = new ArrayList<>();
        try {
            for (Action action : actions()) {
                ROLES.forEach((letter, role) -> {
                    if (worked(console, action, role) != action.roles().contains(letter)) {
                        wrong.add(role + ": " + action.steps());
                    }
                });
            }
        } finally {
            admin.api("PATCH", "/reclamation", "{'paused': false, 'quarantine': 'P6M'}");
            server.database.execute("UPDATE job_lease SET expires_at = 0 WHERE name = 'test'");
            setRole("admin");
        }
        assertThat(wrong).isEmpty();
    }

    @Test
    void everyScreenOpensForExactlyItsRoles() {
        Map<String, String> screens = new HashMap<>(Map.of(
                "overview",
                "MOUA",
                "links",
                "MOUA",
                "deleted",
                "MOUA",
                "people",
                "MOUA",
                link(admin, ""),
                "UA",
                "audit",
                "UA",
                "audit.csv",
                "UA",
                "timeline",
                "UA",
                "pools",
                "OUA",
                "jobs",
                "OUA"));
        screens.putAll(Map.of(
                "nodes",
                "OUA",
                "statistics",
                "MOUA",
                "statistics?owner=admin",
                "UA",
                "statistics.csv?owner=admin",
                "UA",
                "domains",
                "MOUA",
                "abuse",
                "UA",
                "import",
                "OUA",
                "links.csv",
                "MOUA",
                "links.csv?owner=admin",
                "UA"));
        Console console = new Console(chromium.desktop(), admin).signIn(USER, Console.PASSWORD);
        screens.forEach((screen, roles) -> ROLES.forEach((letter, role) -> {
            if (letter.equals("-")) {
                assertThat(admin.open("/admin/" + screen).expect(303).header("Location"))
                        .startsWith("/admin/sign-in");
            } else {
                setRole(role);
                assertThat(console.page()
                                .request()
                                .get(admin.base() + "/admin/" + screen)
                                .status())
                        .as(role + " at " + screen)
                        .isIn(roles.contains(letter) ? List.of(200) : List.of(403, 404));
            }
        }));
        setRole("admin");
    }

    private boolean worked(Console console, Action action, String role) {
        setRole("admin");
        await().pollDelay(Duration.ZERO)
                .until(() -> server.database.number(
                                "SELECT COUNT(*) FROM job_run WHERE status = 'RUNNING' AND started_by <> 'test'")
                        == 0);
        console.open(action.prepare().get());
        console.page().evaluate("shortener.mayPoll = () => false");
        serial++;
        List<String> steps = action.steps();
        for (int i = 0; i < steps.size() - 1; i++) {
            String step = steps.get(i);
            if (step.contains("=")) {
                console.fill(
                        step.substring(0, step.indexOf('=')),
                        step.substring(step.indexOf('=') + 1).replace("N", String.valueOf(serial % 10)));
            } else if (step.startsWith("#")) {
                console.page().getByLabel(step.substring(1)).check();
            } else if (steps.get(i + 1).equals("!")) {
                console.button(step).click();
            } else if (!step.equals("!")) {
                console.press(step);
            }
        }
        long before = deeds();
        BrowserContext browser = console.page().context();
        List<com.microsoft.playwright.options.Cookie> cookies = browser.cookies();
        if (role.equals("signed out")) {
            browser.clearCookies(new BrowserContext.ClearCookiesOptions().setName("session"));
            console.button(steps.getLast()).first().click();
            console.page().waitForURL("**/sign-in?*");
            browser.addCookies(cookies);
        } else {
            setRole(role);
            console.press(console.button(steps.getLast()).first());
        }
        return deeds() > before;
    }

    /** All that the user has caused so far. */
    private long deeds() {
        return server.database.number("SELECT (SELECT COUNT(*) FROM audit_event WHERE actor = '%s')".formatted(USER)
                + " + (SELECT COUNT(*) FROM job_run WHERE started_by = '%s' OR stop_requested)".formatted(USER));
    }

    private void setRole(String role) {
        admin.api("PATCH", "/users/" + USER, "{'role': '" + role + "'}").expect(200);
    }

    /** A new link, after a request such as {@code POST /block BODY} if one is given. */
    private String link(Http owner, String request) {
        Reply link = owner.shorten("example.com");

        if (!request.isEmpty()) {
            String[] parts = request.split(" ", 3);
            assertThat(admin.api(parts[0], "/links/" + link.text("id") + parts[1], parts[2])
                            .status())
                    .isLessThan(300);
        }
        return "link?id=" + link.text("id");
    }

    private String listOfAnothersLink() {
        return "links?q=" + admin.shorten("example.com").text("code");
    }

    /** A run in the history, which holds a lease so that it can stay running. */
    private String run(String job, String status) {
        long id = server.database.number(
                "SELECT MAX(id) + 1 FROM (SELECT id FROM job_run UNION SELECT id FROM audit_event)");
        server.database.execute("REPLACE INTO job_lease VALUES ('test', " + id + ", " + Long.MAX_VALUE + ")");
        server.database.execute(
                ("INSERT INTO job_run (id, job, status, started_by, started_at, dry_run, stop_requested, parameters, counts)"
                                + " VALUES (%s, '%s', '%s', 'test', 0, FALSE, FALSE, '{}', '{\"deleted\": 1}')")
                        .formatted(id, job, status));
        return "jobs?job=" + job.toLowerCase(Locale.ROOT) + "&run=" + id;
    }

    private String policy(boolean paused) {
        admin.api("PATCH", "/reclamation", "{'paused': " + paused + ", 'quarantine': 'P6M'}")
                .expect(200);
        return "jobs";
    }

    private String bystander(boolean disabled) {
        admin.api("PATCH", "/users/bystander", "{'disabled': " + disabled + "}").expect(200);
        return "people";
    }

    private String othersKey() {
        server.database.execute("UPDATE api_key SET name = 'spared' WHERE name = 'doomed'");
        admin.api("POST", "/keys", "{'name': 'doomed'}").expect(201);
        return "people";
    }

    private String domain() {
        admin.api("POST", "/domains", "{'name': 'fixed.example'}");
        return "domains";
    }

    private String blockedHost() {
        admin.api("POST", "/blocked-hosts", "{'host': 'lifted.example'}");
        return "abuse?view=hosts";
    }

    /** Straight into the queue, past the limit on how many one address may send. */
    private String report() {
        admin.api("POST", "/links", "{'url': 'example.com', 'code': 'reported'}");
        server.database.execute(
                "REPLACE INTO report (id, link_id, reason, closed) SELECT id, id, 'Bad', FALSE FROM link WHERE code = 'reported'");
        return "abuse";
    }

    private String bystandersLink() {
        bystander(false);
        admin.api("PATCH", "/links/" + admin.shorten("example.com").text("id"), "{'owner': 'bystander'}")
                .expect(200);
        return "people";
    }
}
