package org.shortener.admin.link;

import static java.util.Objects.requireNonNullElse;

import jakarta.faces.application.FacesMessage;
import jakarta.inject.Inject;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.admin.BaseScreen;
import org.shortener.domain.Domain;
import org.shortener.domain.DomainService;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.edit.LinkEditService;
import org.shortener.link.query.LinkQueryService;
import org.shortener.link.query.LinkView;
import org.shortener.platform.Refusal;

/** What the three screens for links share: the dialog to make or edit one, and the actions on one or many. */
public abstract class LinkScreen extends BaseScreen {
    private static final int MAX_SELECTED = 100;

    @Inject
    DomainService domains;

    @Inject
    protected LinkQueryService links;

    @Inject
    protected LinkEditService changes;

    @Inject
    LinkCreationService creation;

    private LinkForm form = new LinkForm(null, ZoneOffset.UTC);
    private @Nullable LinkView made;
    private List<String> domainNames = List.of();
    private LinkAction action = LinkAction.DELETE;
    private List<Long> chosen = List.of();
    private String reason = "";
    private boolean force;

    public void create() {
        domainNames = domains.list(caller()).stream()
                .filter(domain -> !domain.disabled())
                .map(Domain::name)
                .toList();
        form = new LinkForm(null, viewer.zone());
        showDialog("link");
    }

    public void edit(LinkView link) {
        form = new LinkForm(link, viewer.zone());
        showDialog("link");
    }

    public void save() {
        LinkView link = form.getEditing();
        act(() -> {
            if (link != null) {
                return "Saved "
                        + changes.edit(caller(), link.id(), form.edit(link)).code() + ".";
            }
            made = creation.shorten(caller(), form.request());
            return "";
        });
    }

    public void on(LinkAction wanted, LinkView link) {
        begin(wanted, List.of(link.id()));
    }

    /** Acts on the rows that are ticked. */
    public void onSelection(LinkAction wanted) {
        List<Long> ids = Stream.of(requireNonNullElse(request.getParameterValues("selected"), new String[0]))
                .filter(id -> id.matches("[0-9]{1,19}"))
                .limit(MAX_SELECTED)
                .map(Long::parseUnsignedLong)
                .toList();
        if (ids.isEmpty()) {
            say(FacesMessage.SEVERITY_ERROR, "Tick one or more links first.");
        } else {
            begin(wanted, ids);
        }
    }

    private void begin(LinkAction wanted, List<Long> ids) {
        action = wanted;
        chosen = ids;
        reason = "";
        force = false;
        if (wanted.warning() == null) {
            confirm();
        } else {
            showDialog("reason");
        }
    }

    /** A link that is refused does not keep the others from being done. */
    public void confirm() {
        act(() -> {
            List<Refusal> refusals = new ArrayList<>();
            for (long id : chosen) {
                try {
                    apply(id);
                } catch (Refusal refusal) {
                    refusals.add(refusal);
                }
            }
            if (!refusals.isEmpty() && refusals.size() == chosen.size()) {
                throw refusals.getFirst();
            }
            refusals.stream().map(Refusal::detail).distinct().forEach(why -> say(FacesMessage.SEVERITY_ERROR, why));
            made = null;
            return action.done() + " " + viewer.count(chosen.size() - refusals.size(), "link") + ".";
        });
    }

    private void apply(long id) {
        switch (action) {
            case PIN, UNPIN -> changes.edit(caller(), id, new LinkEdit().pinned(action == LinkAction.PIN));
            case DISABLE, ENABLE -> changes.edit(caller(), id, new LinkEdit().disabled(action == LinkAction.DISABLE));
            case RESTORE -> changes.restore(caller(), id, null);
            case DELETE -> changes.delete(caller(), id, reason);
            case BLOCK, UNBLOCK -> changes.setBlocked(caller(), id, action == LinkAction.BLOCK, reason);
            case RELEASE -> changes.release(caller(), id, reason, force);
            case ERASE -> changes.erase(caller(), id, reason);
        }
    }

    /** The domains that take new links, the default one first. */
    public List<String> getDomains() {
        return domainNames;
    }

    public LinkForm getForm() {
        return form;
    }

    /** The link that was just made, which the page offers to copy. */
    public @Nullable LinkView getMade() {
        return made;
    }

    public LinkAction getAction() {
        return action;
    }

    public int getChosenCount() {
        return chosen.size();
    }

    public String getReason() {
        return reason;
    }

    public void setReason(String reason) {
        this.reason = reason;
    }

    public boolean isForce() {
        return force;
    }

    public void setForce(boolean force) {
        this.force = force;
    }
}
