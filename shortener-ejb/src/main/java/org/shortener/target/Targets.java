package org.shortener.target;

import jakarta.inject.Inject;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;

/** Judges what somebody typed as a link's target, by this installation's settings and its blocked hosts. */
@Component
public class Targets {
    private final TargetRules rules;
    private final BlockList blocks;

    @Inject
    Targets(Settings settings, OwnHosts own, BlockList blocks) {
        this.blocks = blocks;
        rules = new TargetRules(settings.get(Setting.EXTRA_SCHEMES), settings.get(Setting.ALLOW_CREDENTIALS), own);
    }

    /**
     * The target as it will be sent.
     *
     * @throws Refusal that names what is wrong with it
     */
    public Target judge(String typed) {
        return unlessBlocked(rules.judge(typed));
    }

    /** The same with further addresses that count as our own. */
    public Target judge(String typed, OwnHosts also) {
        OwnHosts own = (host, port) -> rules.own().isOurs(host, port) || also.isOurs(host, port);
        return unlessBlocked(new TargetRules(rules.extraSchemes(), rules.credentialsAllowed(), own).judge(typed));
    }

    private Target unlessBlocked(Target target) {
        if (blocks.coversTarget(target.url())) {
            throw Refusal.invalid("blocked-host", "An administrator has blocked links to that host.");
        }
        return target;
    }
}
