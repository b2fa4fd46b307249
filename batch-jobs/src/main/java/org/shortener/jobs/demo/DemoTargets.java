package org.shortener.jobs.demo;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.shortener.link.create.LinkRequest;

/** Links such as an organisation would make, all to the domains that are reserved for examples. */
final class DemoTargets {
    static final String SECOND_DOMAIN = "go.example.org";

    private static final List<String> TOPICS = List.of(
            "Garden tools",
            "Spring sale",
            "Open day",
            "Winter boots",
            "Gift cards",
            "Store finder",
            "Recycling",
            "Bike repair",
            "Kitchen range",
            "Loyalty points",
            "Summer camp",
            "Home delivery",
            "Lighting",
            "Returns",
            "Paint colours",
            "Camping");

    private record Kind(String title, String url) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("%s: newsletter", "https://www.example.com/offers/%s?utm_source=newsletter&utm_campaign=%d"),
            new Kind("%s: help article", "https://help.example.com/articles/%s-%d"),
            new Kind("%s: survey", "https://forms.example.org/%s/%d"),
            new Kind("%s: video", "https://video.example.net/watch/%s?v=%d"),
            new Kind("%s: press release", "https://press.example.com/%s/%d"),
            new Kind("%s: catalogue", "https://files.example.com/%s/catalogue-%d.pdf"));

    private DemoTargets() {}

    static LinkRequest next(Random random, String region) {
        String topic = TOPICS.get(random.nextInt(TOPICS.size()));
        Kind kind = KINDS.get(random.nextInt(KINDS.size()));
        String slug = topic.toLowerCase(Locale.ROOT).replace(' ', '-');
        int number = 1000 + random.nextInt(9000);
        String code = random.nextInt(30) == 0 ? slug + "-" + number % 100 : null;
        return LinkRequest.to(kind.url().formatted(slug, number))
                .code(code)
                .region(region)
                .title(kind.title().formatted(topic))
                .tags(List.of(kind.title().substring("%s: ".length())))
                .domain(random.nextInt(8) == 0 ? SECOND_DOMAIN : null);
    }
}
