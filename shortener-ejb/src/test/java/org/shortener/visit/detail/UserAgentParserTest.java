package org.shortener.visit.detail;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserAgentParserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROBOT  | facebookexternalhit/1.1
            ROBOT  | Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)
            ROBOT  | TelegramBot (like TwitterBot)
            ROBOT  | WhatsApp/2.23.20.0 A
            ROBOT  | Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)
            ROBOT  | Mozilla/5.0 (Windows NT 6.1; WOW64) SkypeUriPreview Preview/0.5
            ROBOT  | Mozilla/5.0 (Macintosh) AppleWebKit/601.2.4 Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0
            ROBOT  | Mozilla/5.0 (compatible; Yahoo! Slurp)
            ROBOT  | GoogleMessages
            ROBOT  | Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/56.0.2924.87 Safari/537.36 Google-PageRenderer
            ROBOT  | Viber
            ROBOT  | Bluesky/
            ROBOT  | Valve/Steam HTTP Client 1.0 (SteamChatURLLookup)
            ROBOT  | Notion/1.0 (https://notion.example)
            ROBOT  | meta-externalfetcher/1.1
            ROBOT  | Mozilla/5.0 (compatible; NeverHeardOf/1.0)
            ROBOT  | NeverHeardOf/1.0
            SCRIPT | node
            SCRIPT | python-requests/2.32.3
            SCRIPT | Go-http-client/2.0
            SCRIPT | Wget/1.21.3
            SCRIPT | curl/8.5.0
            SCRIPT | Python-urllib/3.11
            SCRIPT | Java-http-client/21
            SCRIPT |
            PERSON | Mozilla/5.0 (Linux; Android 11; CUBOT X50) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36
            PERSON | Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 [FBAN/FBIOS;FBAV/470.0]
            """)
    void tellsPeopleFromScriptsAndRobots(UserAgent.Kind kind, String header) {
        assertThat(new UserAgentParser().parse(header).kind()).isEqualTo(kind);
    }
}
