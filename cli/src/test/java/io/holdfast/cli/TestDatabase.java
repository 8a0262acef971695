package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** A real database in a temporary folder. A server listens on the loopback address alone, and wants a password. */
final class TestDatabase implements AutoCloseable {
    static final String PASSWORD = "s3cret-w0rd";

    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

    enum Kind {
        SQLITE,
        POSTGRESQL,
        MARIADB
    }

    private final Kind kind;
    private final Path folder = Files.createTempDirectory("holdfast-database");
    private final ScratchDirectory scratch = new ScratchDirectory(folder, this::kill);
    private final int port;
    private List<String> serve = List.of();
    private volatile Optional<Process> server = Optional.empty();

    private TestDatabase(Kind kind) throws IOException {
        this.kind = kind;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
    }

    /** Skips the test if the server is not installed. */
    static TestDatabase start(Kind kind) throws Exception {
        Optional<Path> postgres = DurableFiles.list(Path.of("/usr/lib/postgresql")).stream()
                .map(version -> version.resolve("bin"))
                .filter(bin -> Files.exists(bin.resolve("initdb")))
                .findFirst();
        assumeTrue(kind != Kind.POSTGRESQL || postgres.isPresent(), "needs Debian's package postgresql");
        assumeTrue(
                kind != Kind.MARIADB
                        || Stream.of("/usr/sbin/mariadbd", "/usr/bin/my_print_defaults")
                                .map(Path::of)
                                .allMatch(Files::exists),
                "needs Debian's packages mariadb-server-core and mariadb-client-core");
        TestDatabase database = new TestDatabase(kind);
        if (IS_ROOT) {
            Files.setOwner(
                    database.folder,
                    database.folder
                            .getFileSystem()
                            .getUserPrincipalLookupService()
                            .lookupPrincipalByName("nobody"));
        }
        if (kind == Kind.POSTGRESQL) {
            database.installPostgres(postgres.get());
        } else if (kind == Kind.MARIADB) {
            database.installMariadb();
        }
        database.restart();
        return database;
    }

    /** Without the password. */
    String url() {
        return switch (kind) {
            case SQLITE -> "jdbc:sqlite:" + folder.resolve("books.db");
            case POSTGRESQL -> "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=books";
            case MARIADB -> "jdbc:mariadb://127.0.0.1:" + port + "/shop?user=books";
        };
    }

    /** Each row as its values with spaces between them. */
    List<String> query(String sql) throws SQLException {
        Properties login = new Properties();
        login.setProperty("password", PASSWORD);
        List<String> lines = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(url(), login);
                ResultSet rows = connection.createStatement().executeQuery(sql)) {
            while (rows.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    values.add(rows.getString(column));
                }
                lines.add(String.join(" ", values));
            }
        }
        return lines;
    }

    /** As {@code kill -9} does, to every process of the server. */
    void kill() {
        server.ifPresent(process -> {
            List<ProcessHandle> workers = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            workers.forEach(ProcessHandle::destroyForcibly);
        });
    }

    /** PostgreSQL refuses to start while a worker of the killed server is still ending, so this tries until it does. */
    void restart() throws IOException, InterruptedException {
        for (int attempt = 1; kind != Kind.SQLITE; attempt++) {
            if (server.filter(Process::isAlive).isEmpty()) {
                server = Optional.of(launch(serve));
            }
            try {
                query("SELECT 1");
                return;
            } catch (SQLException e) {
                if (attempt == 600) {
                    throw new IOException(Files.readString(folder.resolve("log")), e);
                }
                Thread.sleep(100);
            }
        }
    }

    @Override
    public void close() {
        scratch.close();
    }

    private void installPostgres(Path bin) throws Exception {
        Path password = readable("password", PASSWORD);
        install(
                bin.resolve("initdb").toString(),
                "--pgdata=data",
                "--username=books",
                "--pwfile=" + password,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--no-locale",
                "--no-sync");
        serve = List.of(
                bin.resolve("postgres").toString(),
                "-D",
                "data",
                "-h",
                "127.0.0.1",
                "-p",
                "" + port,
                "-k",
                "",
                "-c",
                "dynamic_shared_memory_type=mmap");
    }

    private void installMariadb() throws Exception {
        String data = "--datadir=" + folder.resolve("data");
        Path grants = readable("grants.sql", """
                CREATE DATABASE IF NOT EXISTS shop;
                CREATE USER IF NOT EXISTS books@'127.0.0.1' IDENTIFIED BY '%s';
                GRANT ALL ON shop.* TO books@'127.0.0.1';
                """.formatted(PASSWORD));
        install(
                "/usr/bin/mariadb-install-db",
                "--no-defaults",
                data,
                "--skip-test-db",
                "--force",
                "--innodb-log-file-size=16M");
        serve = List.of(
                "/usr/sbin/mariadbd",
                "--no-defaults",
                data,
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--socket=" + folder.resolve("socket"),
                "--skip-name-resolve",
                "--innodb-log-file-size=16M",
                "--init-file=" + grants);
    }

    private Path readable(String name, String text) throws IOException {
        return Files.setPosixFilePermissions(
                Files.writeString(folder.resolve(name), text), PosixFilePermissions.fromString("rw-r--r--"));
    }

    private void install(String... command) throws Exception {
        assertThat(launch(List.of(command)).waitFor())
                .as(Files.readString(folder.resolve("log")))
                .isZero();
    }

    /** Neither server runs as root. */
    private Process launch(List<String> command) throws IOException {
        List<String> line = new ArrayList<>(
                IS_ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of());
        line.addAll(command);
        return new ProcessBuilder(line)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                .start();
    }
}
