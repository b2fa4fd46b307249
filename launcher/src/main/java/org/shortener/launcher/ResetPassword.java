package org.shortener.launcher;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Locale;
import java.util.logging.LogManager;
import org.shortener.password.Passwords;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "reset-password",
        description =
                "Gives a user a new password, and prints it. Run it with the server's settings; the server may be running or not.")
final class ResetPassword implements Runnable {
    @Mixin
    final ConfigOption config = new ConfigOption();

    @Parameters(paramLabel = "USER", description = "The user's name.")
    String user;

    @Override
    public void run() {
        Settings settings = config.settings();
        Path file = DataFolder.database(settings);
        if (settings.given(Setting.DB_URL).isEmpty() && !Files.exists(file)) {
            throw new CommandFailed("There is no database at " + file
                    + ". Set SHORTENER_DATA_DIR or SHORTENER_DB_URL as the server has it.");
        }
        LogManager.getLogManager().reset();
        String password = NewPassword.generate();
        try (HikariDataSource pool = Connections.open(settings, file);
                Connection connection = pool.getConnection();
                PreparedStatement reset = connection.prepareStatement(
                        "UPDATE account SET reset_hash = ? WHERE name = ? AND NOT disabled")) {
            reset.setString(1, Passwords.hash(password));
            reset.setString(2, user.toLowerCase(Locale.ROOT));
            if (reset.executeUpdate() == 0) {
                throw new CommandFailed("There is no enabled user named " + user + ". The first admin is named admin.");
            }
        } catch (SQLException e) {
            throw new CommandFailed("The database refused the change: " + e.getMessage(), e);
        }
        Main.OUT.println("Sign in as " + user + " with the password " + password);
    }
}
