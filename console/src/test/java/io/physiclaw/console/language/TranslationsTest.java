package io.physiclaw.console.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TranslationsTest {
    private final Translations translations = new Translations(Map.of(
            "Stop", "停止",
            "Back||phone", "返回",
            "Tapped.", "已点按。",
            "It is off. Plug it in.", "它没开，请插上。",
            "Added %s.", "已添加 %s。",
            "%d of %s fit.", "%2$s 中有 %1$s 个合适。",
            "It failed: %s", "失败了：%s"));

    @Test
    void aSourceLosesItsMarksInEitherLanguage() {
        String source = "<b>[[Stop]]</b> [[Back||phone]] [[Costs\n  $1]]";

        assertThat(translations.source(source)).isEqualTo("<b>停止</b> 返回 Costs $1");
        assertThat(Translations.english().source(source)).isEqualTo("<b>Stop</b> Back Costs $1");
    }

    @Test
    void aMessageIsTranslatedTextByTextAndKeepsWhatIsUnknown() {
        assertThat(translations.message("Tapped. It is off. Plug it in. Who knows? Tapped."))
                .isEqualTo("已点按。它没开，请插上。Who knows? 已点按。");
    }

    @Test
    void valuesAreCarriedOverAndOnlyACauseIsTranslated() {
        assertThat(translations.message("Added Stop. Tapped.")).isEqualTo("已添加 Stop。已点按。");
        assertThat(translations.message("3 of 100%s fit.")).isEqualTo("100%s 中有 3 个合适。");
        assertThat(translations.message("It failed: It is off. Plug it in.")).isEqualTo("失败了：它没开，请插上。");
    }

    @Test
    void englishSendsTheOwnerToAPageInPlaceOfACommand() {
        assertThat(Language.ENGLISH.say("The rig is not calibrated. Run `physiclaw setup hardware`. Then wait."))
                .isEqualTo("The rig is not calibrated. Go through Set-up again. Then wait.");
    }

    @Test
    void theFirstLanguageThatIsSpokenWins() {
        assertThat(Language.firstOf(List.of("fr", "zh-TW", "en"))).isEqualTo(Language.CHINESE);
        assertThat(Language.firstOf(List.of("en-GB", "zh"))).isEqualTo(Language.ENGLISH);
        assertThat(Language.firstOf(List.of("?!"))).isEqualTo(Language.ENGLISH);
    }
}
