package io.holdfast.replay.mirror;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the tables are. Passwords are taken out of the URL at once, since drivers quote it in their messages and logs. */
public final class Database {
    private static final Pattern SCHEME = Pattern.compile("jdbc:(sqlite|postgresql|mariadb|mysql):(.+)");
    private static final Pattern SECRET_OPTION = Pattern.compile("(?i)(?<=[?&])(\\w*password\\w*)=([^&]*)&?");
    private static final Pattern MISPLACED_SECRET = Pattern.compile("(?i)^[^?]*@|^[^=]*@|(password|pwd)\\W*[=:]");

    private final Dialect dialect;
    private final String url;
    private final Properties properties = new Properties();

    /** A password in the URL wins over {@code password}. */
    public Database(String jdbcUrl, Optional<String> password) {
        Matcher parts = SCHEME.matcher(jdbcUrl);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "--jdbc must look like jdbc:sqlite:FILE, or jdbc:postgresql://HOST/DATABASE?user=NAME with postgresql, mariadb or mysql");
        }
        String scheme = parts.group(1).replace("mysql", "mariadb");
        dialect = Dialect.valueOf(scheme.toUpperCase(Locale.ROOT));
        properties.putAll(dialect.driverDefaults());
        password.ifPresent(text -> properties.setProperty("password", text));
        String rest = SECRET_OPTION
                .matcher(parts.group(2))
                .replaceAll(this::keepSecret)
                .replaceFirst("[?&]$", "");
        if (dialect != Dialect.SQLITE && MISPLACED_SECRET.matcher(rest).find()) {
            throw new IllegalArgumentException(
                    "--jdbc takes its user as ?user=NAME, and its password from HOLDFAST_JDBC_PASSWORD or --password-file");
        }
        url = "jdbc:" + scheme + ":" + rest;
    }

    Dialect dialect() {
        return dialect;
    }

    /** Statements on it are in a transaction until it is told to commit. */
    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(url, properties);
        connection.setAutoCommit(false);
        return connection;
    }

    /** PostgreSQL's driver decodes a URL's options, and MariaDB's does not. */
    private String keepSecret(MatchResult option) {
        try {
            properties.setProperty(
                    option.group(1),
                    dialect == Dialect.POSTGRESQL ? URLDecoder.decode(option.group(2), UTF_8) : option.group(2));
        } catch (IllegalArgumentException unused) {
            throw new IllegalArgumentException("the password in --jdbc has a % that is not written as %25");
        }
        return "";
    }
}
