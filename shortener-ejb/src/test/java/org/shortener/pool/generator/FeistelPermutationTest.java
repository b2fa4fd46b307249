package org.shortener.pool.generator;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shortener.code.Base62;

class FeistelPermutationTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void mapsEveryNumberOfALengthToACodeOfItsOwn(int length) {
        long all = (long) Base62.combinations(length);
        Set<String> codes = LongStream.range(0, all)
                .mapToObj(number -> new FeistelPermutation("key").encode(number, length))
                .collect(toSet());
        assertThat(codes).hasSize((int) all).allMatch(code -> code.length() == length);
    }

    @Test
    void codesDoNotCountUpAndDependOnTheKey() {
        List<String> codes = LongStream.range(0, 1000)
                .mapToObj(number -> new FeistelPermutation("key").encode(number, 5))
                .toList();
        assertThat(IntStream.range(1, 1000)
                        .filter(i -> codes.get(i).compareTo(codes.get(i - 1)) > 0)
                        .count())
                .isBetween(450L, 550L);
        assertThat(codes.stream().map(code -> code.charAt(0)).distinct()).hasSize(62);
        assertThat(new FeistelPermutation("other").encode(0, 5)).isNotEqualTo(codes.getFirst());
    }
}
