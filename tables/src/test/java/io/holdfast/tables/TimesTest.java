package io.holdfast.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    private final Times times = new Times(ZoneId.of("Europe/Berlin"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2030-01-31T13:05:00Z",
                "2030-01-31t13:05:00.000z",
                "2030-01-31 21:05:00 +0800",
                "2030-01-31T08:05-05:00",
                "2030-01-31 13:05 UTC",
                "2030-01-31 21:05 GMT+8",
                "2030/1/31 14:05",
                "2030年1月31日 下午2:05",
                "31.01.2030 14:05",
                "31/01/2030 14:05:00",
                "1/31/2030 2:05\u202FPM",
                "31-Jan-2030 14:05",
                "January 31st, 2030 at 2:05 pm",
                "Thu, 31 Jan 2030 13:05:00 GMT"
            })
    void spellingsOfOneInstant(String text) throws CellException {
        assertThat(times.parse(text)).isEqualTo("2030-01-31T13:05:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "2030-01-31, 2030-01-30T23:00:00Z", "2030-01-31 12:30 AM, 2030-01-30T23:30:00Z",
        "2030-07-01T00:00:00.12Z, 2030-07-01T00:00:00.120Z", "02.07.2030, 2030-07-01T22:00:00Z"
    })
    void otherTimes(String text, Instant expected) throws CellException {
        assertThat(times.parse(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "01/02/2030, day or the month first",
        "2030-02-30, not a time that exists",
        "2030-10-27 02:30, came twice",
        "2030-01-31 08:00 CST, not a time such as",
        "47484, not a time such as"
    })
    void aTimeInDoubtIsRefused(String text, String cause) {
        assertThatThrownBy(() -> times.parse(text)).hasMessageContaining(cause);
    }
}
