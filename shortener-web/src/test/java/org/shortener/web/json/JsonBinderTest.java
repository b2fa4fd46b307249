package org.shortener.web.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shortener.access.Role;
import org.shortener.link.VisitOutcome;
import org.shortener.platform.Patch;
import org.shortener.platform.Refusal;

class JsonBinderTest {
    record Sample(
            String url,
            @Nullable Integer count,
            @Nullable Boolean flag,
            boolean force,
            @Nullable List<String> tags,
            @Nullable Role role,
            Patch<Instant> at,
            Patch<String> title) {}

    record Batch(List<Sample> items) {}

    record Answer(String zebra, @Nullable String apple, VisitOutcome outcome, Instant at) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'ulr': 'a'}                        | unknown-field |       | The fields are: url, count, flag,
            ""                                  | missing-field | url   | is needed
            {'url': null}                       | missing-field | url   | is needed
            {'url': 5}                          | invalid-field | url   | a string
            {'url': 1.5}                        | invalid-field | url   | a string
            {'url': true}                       | invalid-field | url   | a string
            {'url': ['a']}                      | invalid-field | url   | a string
            {'url': 'a', 'count': '5'}          | invalid-field | count | a whole number.
            {'url': 'a', 'count': ''}           | invalid-field | count | a whole number.
            {'url': 'a', 'count': ' '}          | invalid-field | count | a whole number.
            {'url': 'a', 'count': 5.0}          | invalid-field | count | up to 2,147,483,647
            {'url': 'a', 'count': 2147483648}   | invalid-field | count | up to 2,147,483,647
            {'url': 'a', 'flag': 'true'}        | invalid-field | flag  | true or false
            {'url': 'a', 'flag': 'null'}        | invalid-field | flag  | true or false
            {'url': 'a', 'force': 1}            | invalid-field | force | true or false
            {'url': 'a', 'force': ''}           | invalid-field | force | true or false
            {'url': 'a', 'tags': 'x'}           | invalid-field | tags  | an array of strings
            {'url': 'a', 'tags': ''}            | invalid-field | tags  | an array of strings
            {'url': 'a', 'tags': [1]}           | invalid-field | tags  | an array of strings
            {'url': 'a', 'tags': [null]}        | invalid-field | tags  | an array of strings
            {'url': 'a', 'role': 0}             | invalid-field | role  | a string
            {'url': 'a', 'role': 'ADMIN'}       | invalid-role  | role  | Use one of: member,
            {'url': 'a', 'at': 0}               | invalid-field | at    | a string
            {'url': 'a', 'at': 'soon'}          | invalid-time  | at    | ISO 8601
            {'url': 'a', 'title': {}}           | invalid-field | title | a string
            {'url': null, 'url': 'a'}           | invalid-json  |       | given twice
            null                                | invalid-json  |       | A JSON object
            {'url': [[[[[[[[]]]]]]]]}           | json-too-deep |       | 8 levels
            """)
    void refusesAndNamesTheField(String body, String code, String field, String detail) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> JsonBinder.bind(parse(body), Sample.class))
                .satisfies(refusal -> {
                    assertThat(refusal.code().text()).isEqualTo(code);
                    assertThat(refusal.field()).isEqualTo(field);
                    assertThat(refusal.detail()).contains(detail);
                });
    }

    @Test
    void tellsNullFromAbsent() {
        assertThat(JsonBinder.bind(
                        parse("\uFEFF{'url': 'a', 'title': null, 'force': null, 'tags': null}"), Sample.class))
                .isEqualTo(new Sample("a", null, null, false, null, null, Patch.keep(), Patch.to(null)));
        assertThat(JsonBinder.bindLeniently(
                        parse(
                                "{'url': '', 'count': 5, 'role': 'admin', 'at': '1970-01-01T01:00:00+01:00', 'other': 1}"),
                        Sample.class))
                .isEqualTo(new Sample("", 5, null, false, null, Role.ADMIN, Patch.to(Instant.EPOCH), Patch.keep()));
    }

    @Test
    void leavesElementsUnbound() {
        assertThat(JsonBinder.elements(parse("{'items': [null, 1, {}]}"), Batch.class, "items"))
                .hasSize(3);
    }

    @Test
    void writesEveryFieldInOrder() {
        assertThat(JsonBinder.toBytes(new Answer("😀", null, VisitOutcome.USED_UP, Instant.EPOCH)))
                .asString(UTF_8)
                .isEqualTo("{'zebra':'😀','apple':null,'outcome':'used-up','at':'1970-01-01T00:00:00Z'}"
                        .replace('\'', '"'));
    }

    @Test
    void keepsTheCanonicalTextOfStoredFingerprints() {
        assertThat(parse("{'b': [1.50, null, true], 'a': 'xy'}").canonical())
                .isEqualTo("{1:a2:xy,1:b[Numeral[text=1.50],null,true]}");
    }

    private static JsonDocument parse(String json) {
        return JsonDocument.parse(json.replace('\'', '"').getBytes(UTF_8), JsonDocument.MAX_BODY);
    }
}
