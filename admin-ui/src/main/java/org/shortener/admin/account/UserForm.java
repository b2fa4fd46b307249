package org.shortener.admin.account;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Role;
import org.shortener.account.UserView;

/** The fields of the dialog that adds a user or changes one. */
public class UserForm implements Serializable {
    private final boolean adding;
    private String name;
    private final Role roleBefore;
    private Role role;
    private String password = "";

    UserForm(@Nullable UserView user) {
        adding = user == null;
        name = user == null ? "" : user.name();
        role = user == null ? Role.MEMBER : user.role();
        roleBefore = role;
    }

    /** Returns the password and clears it, so that it does not stay in the session. */
    String takePassword() {
        String typed = password;
        password = "";
        return typed;
    }

    /** The new role: null unless it was changed here, so that nobody else's change is undone. */
    @Nullable
    Role changedRole() {
        return role == roleBefore ? null : role;
    }

    public boolean isAdding() {
        return adding;
    }

    public List<Role> getRoles() {
        return List.of(Role.values());
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public Role getRole() {
        return role;
    }

    public void setRole(Role role) {
        this.role = role;
    }

    public String getPassword() {
        return password;
    }

    public void setPassword(String password) {
        this.password = password;
    }
}
