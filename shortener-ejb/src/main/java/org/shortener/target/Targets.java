package org.shortener.target;

import jakarta.inject.Inject;
import org.shortener.domain.Domains;
import org.shortener.platform.Component;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;

/** Judges what somebody typed as a link's target, by this installation's settings. */
@Component
public class Targets {
    private final TargetRules rules;

    @Inject
    Targets(Settings settings, Domains domains) {
        rules = new TargetRules(
                settings.get(Setting.EXTRA_SCHEMES), settings.get(Setting.ALLOW_CREDENTIALS), domains::isOurs);
    }

    /**
     * The target as it will be sent.
     *
     * @throws Refusal that names what is wrong with it
     */
    public Target judge(String typed) {
        return rules.judge(typed);
    }
}
