package dev.daybrief.workspace;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.InvalidFiles;
import dev.daybrief.failure.Nearest;
import dev.daybrief.failure.Problem;
import dev.daybrief.secret.Secrets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.springframework.util.function.SingletonSupplier;

/**
 * A folder of settings, connections, dashboards and jobs. Its files are listed when it is opened; each is read when it
 * is first needed and then kept. Asking for a thing that is missing is a NOT_FOUND failure with the nearest names; asking
 * for one that is unsound, or rests on one that is, throws {@code InvalidFiles} with all of the workspace's problems.
 * Safe to share between threads.
 */
public final class Workspace {
    private static final SingletonSupplier<Settings> DEFAULTS =
            SingletonSupplier.of(() -> (Settings) Objects.requireNonNull(Binder.constant("{}", Settings.class)));

    private final Path root;
    private final Variables variables;
    private final Shelf<Settings> settings;
    private final Shelf<Connection> connections;
    private final Shelf<Knowledge> knowledge;
    private final Shelf<Dashboard> dashboards;
    private final Shelf<Job> jobs;

    private Workspace(Path root, Variables variables) {
        this.root = root;
        this.variables = variables;
        this.settings = new Shelf<>(
                root,
                FileKind.SETTINGS,
                variables,
                (name, draft, problems, binder) -> new SettingsChecks(problems).check(draft, binder));
        this.connections = new Shelf<>(
                root,
                FileKind.CONNECTION,
                variables,
                (name, draft, problems, binder) -> new ConnectionChecks(problems, allowedTypes()).check(draft, binder));
        this.knowledge = new Shelf<>(
                root,
                FileKind.KNOWLEDGE,
                variables,
                (name, draft, problems, binder) -> checkKnowledge(name, draft, problems));
        this.dashboards = new Shelf<>(
                root,
                FileKind.DASHBOARD,
                variables,
                (name, draft, problems, binder) ->
                        new DashboardChecks(problems, connections, knowledge).check(name, draft));
        this.jobs = new Shelf<>(
                root, FileKind.JOB, variables, (name, draft, problems, binder) -> checkJob(draft, problems));
    }

    public static Workspace open(Path root, Map<String, String> environment) {
        Path folder = existing(root);
        return new Workspace(folder, new Variables(environment, new Secrets(folder, environment)::reveal));
    }

    /**
     * For checking files only. A key whose value would come from the environment or from a secret is left out, even if
     * it is a required one, so nothing may connect with what this reads.
     */
    public static Workspace offline(Path root) {
        return new Workspace(existing(root), new Variables(Map.of(), null));
    }

    /** The files as they are now. One that has become unsound has its problems, but its last good version is served. */
    public Workspace reread() {
        var next = new Workspace(existing(root), variables);
        next.settings.fallBackOn(settings);
        next.connections.fallBackOn(connections);
        next.knowledge.fallBackOn(knowledge);
        next.dashboards.fallBackOn(dashboards);
        next.jobs.fallBackOn(jobs);
        return next;
    }

    /** The files as they are now, in a copy of one's own that also knows these secrets. */
    public Workspace copy(Map<String, String> unstoredSecrets) {
        return new Workspace(existing(root), variables.with(unstoredSecrets));
    }

    private static Path existing(Path root) {
        Path folder = root.toAbsolutePath().normalize();
        if (!Files.isDirectory(folder)) {
            throw new Failure(
                    Code.INVALID_CALL,
                    "There is no folder %s. Name a workspace, or make one with `daybrief init`.".formatted(folder));
        }
        return folder;
    }

    public Secrets secrets() {
        return new Secrets(root, variables.environment());
    }

    /** Absolute. */
    public Path root() {
        return root;
    }

    public Settings settings() {
        return settings.has("daybrief") ? sound(settings, "daybrief") : DEFAULTS.obtain();
    }

    /** Changes or starts {@code daybrief.yaml}, unless that would leave it unsound. */
    public Settings editSettings(Consumer<YamlEdit> change) {
        return settings.edit("daybrief", ".yaml", change, edited -> {});
    }

    /** For a {@link #copy}: serves the settings as the change would leave their file, and writes nothing. */
    public Settings supposeSettings(Consumer<YamlEdit> change) {
        return settings.suppose("daybrief", ".yaml", change);
    }

    public List<String> connectionNames() {
        return connections.names();
    }

    public List<String> dashboardNames() {
        return dashboards.names();
    }

    public List<String> jobNames() {
        return jobs.names();
    }

    /** It rests on the settings, which say what types are allowed. */
    public Connection connection(String name) {
        settings();
        return sound(connections, name);
    }

    /** {@link Knowledge#NONE} where the connection has no such file. */
    public Knowledge knowledge(String connection) {
        connection(connection);
        return knowledge.has(connection) ? sound(knowledge, connection) : Knowledge.NONE;
    }

    /** Of the knowledge's {@code documents}, as they are now. A fault in them stops only what needs them. */
    public List<Passage> passages(String connection) {
        return Documents.read(root, knowledge(connection));
    }

    /** Changes or starts a connection's file, unless that would leave it unsound. */
    public Connection editConnection(String name, Consumer<YamlEdit> change) {
        settings();
        return connections.edit(name, ".yaml", change, edited -> {});
    }

    /** For a {@link #copy}: serves the connection as the change would leave its file, and writes nothing. */
    public Connection supposeConnection(String name, Consumer<YamlEdit> change) {
        settings();
        return connections.suppose(name, ".yaml", change);
    }

    /** The same for its knowledge. Each call starts from the file. */
    public Knowledge supposeKnowledge(String connection, Consumer<YamlEdit> change) {
        return knowledge.suppose(connection, ".knowledge.yaml", change);
    }

    /** Changes or starts the knowledge file, unless that would leave it unsound. Returns what it has become. */
    public Knowledge editKnowledge(String connection, Consumer<YamlEdit> change) {
        connection(connection);
        return knowledge.edit(connection, ".knowledge.yaml", change, edited -> {});
    }

    /** The same for a dashboard. {@code beforeWriting} sees what it would become, and may throw to leave it as it is. */
    public Dashboard editDashboard(String name, Consumer<YamlEdit> change, Consumer<Dashboard> beforeWriting) {
        if (!dashboards.has(name)) {
            PanelNames.requireSafe(name, "dashboard");
        }
        return dashboards.edit(name, ".yaml", change, beforeWriting);
    }

    public Dashboard dashboard(String name) {
        Dashboard dashboard = sound(dashboards, name);
        dashboard.panels().forEach(panel -> knowledge(panel.connection()));
        return dashboard;
    }

    /** A connection's file as it is written, for reading. It may hold a password. */
    public YamlEdit writtenConnection(String name) {
        return connections.written(name);
    }

    public YamlEdit writtenKnowledge(String connection) {
        return knowledge.written(connection);
    }

    /** Those that the dashboard's panels use; none if it is missing or unsound. */
    public List<String> connectionsOf(String dashboard) {
        return (dashboards.has(dashboard) ? dashboards.sound(dashboard) : Optional.<Dashboard>empty())
                .stream()
                        .flatMap(sound -> sound.panels().stream())
                        .map(Panel::connection)
                        .distinct()
                        .toList();
    }

    /** Changes the file of a job that exists, unless that would leave it unsound. */
    public Job editJob(String name, Consumer<YamlEdit> change) {
        job(name);
        return jobs.edit(name, ".yaml", change, edited -> {});
    }

    /** Starts a job's file, if it is sound and {@code beforeWriting} returns. */
    public Job addJob(String name, Map<String, Object> keys, Consumer<Job> beforeWriting) {
        PanelNames.requireSafe(name, "job");
        Consumer<YamlEdit> start = edit -> {
            if (FileKind.JOB.filesIn(root).containsKey(name)) {
                throw new Failure(
                        Code.INVALID_CALL,
                        "The job %s exists. Edit its file, or give the new one another name."
                                .formatted(Problems.quote(name)));
            }
            keys.forEach((key, value) -> edit.put(value, key));
        };
        beforeWriting.accept(copy(Map.of()).jobs.suppose(name, ".yaml", start));
        return jobs.edit(name, ".yaml", start, edited -> {});
    }

    /** By name, without those whose own files have problems. */
    public Map<String, Dashboard> soundDashboards() {
        Map<String, Dashboard> sound = new TreeMap<>();
        dashboards.names().forEach(name -> dashboards.sound(name).ifPresent(dashboard -> sound.put(name, dashboard)));
        return sound;
    }

    public Job job(String name) {
        Job job = sound(jobs, name);
        dashboard(job.dashboard());
        return job;
    }

    /** Empty if it is missing or unsound itself, whatever the state of what it rests on. */
    public Optional<Job> jobAlone(String name) {
        return jobs.has(name) ? jobs.sound(name) : Optional.empty();
    }

    /** Whether its last good version stands in for its file. */
    public boolean isConnectionOutdated(String name) {
        return connections.isOutdated(name);
    }

    /** Likewise, for it or for a connection that it reads. */
    public boolean isDashboardOutdated(String name) {
        return dashboards.isOutdated(name) || connectionsOf(name).stream().anyMatch(connections::isOutdated);
    }

    /** Likewise, for it or for its dashboard. */
    public boolean isJobOutdated(String name) {
        return jobs.isOutdated(name) || isDashboardOutdated(job(name).dashboard());
    }

    /** Reads every file, and lists what is wrong in the order of file, line and column. */
    public List<Problem> problems() {
        var all = new Problems();
        List.of(settings, connections, knowledge, dashboards, jobs).forEach(shelf -> all.addAll(shelf.problems()));
        FileKind.ALL.forEach(kind -> all.addAll(Strays.in(root, kind)));
        for (String name : knowledge.names()) {
            try {
                knowledge.sound(name).ifPresent(known -> Documents.read(root, known));
            } catch (InvalidFiles e) {
                all.addAll(e.problems());
            }
        }
        return all.sorted();
    }

    private <T extends Record> T sound(Shelf<T> shelf, String name) {
        return shelf.sound(name).orElseThrow(() -> new InvalidFiles(problems()));
    }

    /** Unsound settings narrow nothing here, since {@link #connection} then refuses every connection. */
    private List<Connection.Type> allowedTypes() {
        return !settings.has("daybrief") || settings.sound("daybrief").isPresent()
                ? settings().allowedTypes()
                : List.of(Connection.Type.values());
    }

    private Job checkJob(Job draft, Problems problems) {
        if (settings.problems().isEmpty()) {
            new RecipientChecks(problems, settings()).check(draft);
        }
        return new JobChecks(problems, dashboards, connections).check(draft);
    }

    private Knowledge checkKnowledge(String name, Knowledge draft, Problems problems) {
        if (!connections.has(name)) {
            problems.add(
                    draft.origin().start(),
                    "this knowledge belongs to no connection: there is no connections/%s.yaml".formatted(name),
                    Nearest.to(name, connections.names()));
        }
        PreparedQuery.check(draft, problems);
        return draft;
    }
}
