package org.shortener.product.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.Json;
import jakarta.json.JsonObject;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.shortener.product.support.Command;
import org.shortener.product.support.Server;
import org.shortener.testing.Engine;

/** The served OpenAPI description has all that each release's had. */
class ApiCompatibilityIT {
    private static final String SAMPLE = """
            {'servers': [{'url': '/v1'}],
             'paths': {'/links/{id}': {'patch': {
               'parameters': [{'name': 'id', 'in': 'path', 'required': true, 'schema': {'type': 'string'}},
                              {'$ref': '#/components/parameters/Limit'}],
               'requestBody': {'required': false, 'content': {'application/json': {'schema': {
                 'type': 'object', 'required': ['url'],
                 'properties': {'url': {'type': 'string'}, 'title': {'type': ['string', 'null']}}}}}},
               'responses': {'200': {'content': {'text/json': {'schema': {'$ref': '#/components/schemas/Link'}}}}}}}},
             'components': {
               'parameters': {'Limit': {'name': 'limit', 'in': 'query', 'schema': {'type': 'integer'}}},
               'schemas': {'Link': {'type': 'object', 'properties': {
                 'state': {'type': 'string', 'enum': ['active', 'deleted']},
                 'tags': {'type': 'array', 'items': {'type': 'string'}},
                 'parent': {'oneOf': [{'$ref': '#/components/schemas/Link'}, {'type': 'null'}]}}}}}}
            """;

    @ParameterizedTest
    @MethodSource("org.shortener.product.upgrade.RecordedRelease#all")
    void nothingIsTakenAway(RecordedRelease release) {
        JsonObject served = Server.shared(Engine.SQLITE)
                .http
                .open("/api/v1/openapi.json")
                .expect(200)
                .json();

        assertThat(contract(Command.read(release.openApi())).breakingChangesIn(new ApiContract(served)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /links/{id}                 | /urls/{id}                                 | PATCH /v1/links/{} is gone
            'patch'                     | 'put'                                      | PATCH /v1/links/{} is gone
            'name': 'limit'             | 'name': 'size'                             | query limit is gone
            '200'                       | '201'                                      | response 200 is gone
            text/json                   | text/plain                                 | response 200 text/json is gone
            application/json            | text/plain                                 | body application/json is gone
            'title'                     | 'name'                                     | .title is gone
            'state'                     | 'status'                                   | .state is gone
            , 'deleted'                 | ""                                         | .state lost the value "deleted"
            'integer'                   | 'string'                                   | limit changed its type from [integer] to [string]
            'items': {'type': 'string'} | 'items': {'type': 'object'}                | .tags [] changed its type from [string] to [object]
            ['string', 'null']          | 'string'                                   | .title no longer takes null
            'array'                     | ['array', 'null']                          | .tags may now be null
            'integer'                   | 'integer', 'enum': [1]                     | limit now takes only some values
            ['url']                     | ['url', 'title']                           | .title is now required
            ['url']                     | ['url', 'new']                             | .new is now required
            'in': 'query'               | 'in': 'query', 'required': true            | query limit is now required
            'required': false           | 'required': true                           | body is now required
            """)
    void eachKindOfRemovalIsCaught(String before, String after, String finding) {
        assertThat(changesTo(SAMPLE.replace(before, after))).anyMatch(change -> change.endsWith(finding));
    }

    @Test
    void additionsAndOtherWaysToSayTheSameAreNoChange() {
        assertThat(changesTo("""
                {'paths': {'/v1/links/{link}': {
                   'parameters': [{'name': 'link', 'in': 'path', 'required': true, 'schema': {'type': 'string'}}],
                   'get': {'parameters': [{'name': 'new', 'in': 'query', 'required': true}]},
                   'patch': {
                     'parameters': [{'name': 'limit', 'in': 'query', 'schema': {'type': 'integer', 'format': 'int32'}}],
                     'requestBody': {'content': {'application/json': {'schema': {'allOf': [
                       {'$ref': '#/components/schemas/Target'},
                       {'properties': {'title': {'type': 'string', 'nullable': true}, 'new': {'required': ['part']}}}]}}}},
                     'responses': {
                       '404': {},
                       '200': {'content': {'text/json': {'schema': {'$ref': '#/components/schemas/LinkResponse'}}}}}}}},
                 'components': {'schemas': {
                   'Target': {'type': 'object', 'required': ['url'], 'properties': {'url': {'type': 'string'}}},
                   'State': {'type': 'string', 'enum': ['new', 'deleted', 'active']},
                   'LinkResponse': {'type': 'object', 'required': ['state'], 'properties': {
                     'state': {'$ref': '#/components/schemas/State'},
                     'tags': {'type': 'array', 'items': {'type': 'string'}},
                     'parent': {'anyOf': [{'type': 'null'}, {'$ref': '#/components/schemas/LinkResponse'}]}}}}}}
                """)).isEmpty();
    }

    private static List<String> changesTo(String later) {
        return contract(SAMPLE.replace('\'', '"')).breakingChangesIn(contract(later.replace('\'', '"')));
    }

    private static ApiContract contract(String json) {
        return new ApiContract(Json.createReader(new StringReader(json)).readObject());
    }
}
