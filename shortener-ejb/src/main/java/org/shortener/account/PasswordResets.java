package org.shortener.account;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.shortener.audit.ChangeCause;
import org.shortener.platform.Component;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/**
 * The node's half of {@code shortener reset-password}. The command only leaves a hash in the user's row, so it works
 * whether or not a server runs. A node then makes the change, with its event: before any sign-in, and on a timer.
 */
@Component
public class PasswordResets {
    private final Database database;
    private final AccountEditor editor;

    @Inject
    PasswordResets(Database database, AccountEditor editor) {
        this.database = database;
        this.editor = editor;
    }

    public void apply() {
        if (!database.read(PasswordResets::waiting).isEmpty()) {
            editor.change(tx -> {
                for (Map.Entry<Long, String> reset : waiting(tx)) {
                    ChangeCause cause = ChangeCause.SETTINGS.because("The command reset-password was run");
                    editor.editUser(
                            tx,
                            cause,
                            UserRepository.load(tx, reset.getKey()).orElseThrow(),
                            null,
                            null,
                            reset.getValue());
                    tx.update(
                            "UPDATE account SET reset_hash = NULL WHERE id = ? AND reset_hash = ?",
                            reset.getKey(),
                            reset.getValue());
                }
                return true;
            });
        }
    }

    private static List<Map.Entry<Long, String>> waiting(Tx tx) {
        return tx.list(
                row -> Map.entry(row.getLong(1), row.getString(2)),
                "SELECT id, reset_hash FROM account WHERE reset_hash IS NOT NULL");
    }
}
