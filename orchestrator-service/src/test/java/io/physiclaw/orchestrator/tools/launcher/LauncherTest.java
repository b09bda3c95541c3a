package io.physiclaw.orchestrator.tools.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.fake.Scenes;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.orchestrator.session.Interruption;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.orchestrator.tools.launcher.FakeLauncher.Front;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@EnumSource(names = {"IOS_GESTURES", "ANDROID_GESTURES"})
class LauncherTest extends RigTestBase {
    private final Navigation navigation;
    private final boolean ios;
    private final FakeLauncher phone;

    LauncherTest(Navigation navigation) {
        this.navigation = navigation;
        ios = navigation == Navigation.IOS_GESTURES;
        phone = new FakeLauncher(ios);
    }

    @BeforeEach
    void restart() throws IOException {
        restartRig(navigation);
        phone.showOn(rig);
    }

    @ParameterizedTest
    @EnumSource
    void homeEndsOnAHomePageFromAnywhere(Front start) {
        phone.front = start;
        phone.behindApp = Front.FOLDER;
        phone.showOn(rig);

        assertThat(rig.call("home_screen", Map.of()).failed()).isFalse();

        assertThat(phone.front).isEqualTo(Front.HOME);
        assertThat(phone.opened).isEmpty();
        assertThat(rig.arm.landings).hasSize(start == Front.APP ? 2 : start == Front.HOME && ios ? 0 : 1);
    }

    @Test
    void theSwitcherThatHomeOpensOnAnUnrecognisedPageIsClosed() {
        phone.dock = List.of();
        phone.showOn(rig);

        rig.call("home_screen", Map.of());

        assertThat(phone.front).isEqualTo(Front.HOME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Clock", "Rides", "微信", "Chats", "Compass", "Neighbourhood Watch", "Neighbourhood Market"})
    void anyAppIsOpenedFromAnotherAppsPage(String app) {
        phone.front = Front.APP;
        phone.page = 1;
        phone.showOn(rig);

        assertThat(open(app).report()).startsWith("Tapped the app");
        assertThat(phone.opened).containsExactly(app);
    }

    @Test
    void cutCaptionsThatEndAlikeTooAreToldApartByTheWholeName() {
        phone.onNoPage = List.of("Neighbourhood Bird Watch");

        open("Neighbourhood Bird Watch");

        assertThat(phone.opened).containsExactly("Neighbourhood Bird Watch");
    }

    @Test
    void anIconUnderABannerIsTappedOnceThatHasGone() {
        var questions = new AtomicInteger();
        phone.banner = true;
        phone.showOn(rig);
        rig.vision.onQuestion = question -> {
            if (phone.banner && questions.incrementAndGet() > 40) {
                phone.banner = false;
                phone.showOn(rig);
            }
        };

        open("Clock");

        assertThat(phone.opened).containsExactly("Clock");
    }

    @Test
    void theAppLibraryIsLeftForThePages() {
        phone.page = ios ? 3 : 2;
        phone.showOn(rig);

        open("Notes");

        assertThat(phone.opened).containsExactly("Notes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Signal", "Neighbourhood Walk"})
    void noOtherHitIsTakenForAnAppThatIsMissing(String app) {
        ToolResponse response = open(app);

        assertThat(response.report()).contains("No app of that name", "search", "was not opened");
        assertThat(phone.opened).isEmpty();
        assertThat(phone.front).isEqualTo(Front.HOME);
    }

    @Test
    void aNameThatNoKeysMakeIsFoundInTheDrawerOrElseSaidToBeOutOfReach() {
        ToolResponse response = open("地图");

        assertThat(phone.opened).isEqualTo(ios ? List.of() : List.of("地图"));
        assertThat(response.report()).contains(ios ? "could not be entered" : "Tapped");
    }

    @Test
    void aKnownPlaceIsGoneToStraightAlsoAfterARestart() throws IOException {
        List.of("Chats", "Neighbourhood Market").forEach(this::open);
        phone.page = 0;
        phone.front = Front.APP;
        restart();

        assertThat(touchesToOpen("Chats")).as("Home and the tap").isEqualTo(2);
        assertThat(touchesToOpen("Neighbourhood Market")).as("and one page").isEqualTo(3);
        assertThat(touchesToOpen("Rides")).isEqualTo(3);
        assertThat(touchesToOpen("Clock")).isEqualTo(4);
    }

    @Test
    void whatHasTakenAnAppsPlaceIsNotTapped() {
        List<String> apps = List.of("Chats", "Neighbourhood Market", "Rides", "微信");
        apps.forEach(this::open);
        phone.dock = List.of("Phone", "Feed", "Camera");
        phone.pages.set(1, List.of("Notes", "Neighbourhood Market", "Neighbourhood Watch"));
        phone.pages.set(2, List.of("Chats", "Rides"));
        phone.pages.add(List.of("微信", "Mail"));
        Collections.swap(phone.pages, 0, 2);
        phone.opened.clear();

        apps.forEach(this::open);

        assertThat(phone.opened).isEqualTo(apps);
    }

    @Test
    void aLaterReleasesFileIsLeftAlone() throws IOException {
        Path file = Files.writeString(state.resolve("apps.json"), "{\"version\": 2}");
        restart();

        open("Chats");

        assertThat(touchesToOpen("Chats")).isEqualTo(2);
        assertThat(file).hasContent("{\"version\": 2}");
    }

    @Test
    void aDialogThatComesWhileTheNameIsTypedStopsTheSearch() {
        Runnable phoneFeels = rig.arm.onLanding;
        rig.arm.onLanding = () -> {
            boolean typing = phone.front == Front.SEARCH;
            phoneFeels.run();
            if (typing) {
                rig.arm.screen = FakeScreen.of(Scenes.withAlert(rig.arm.screen.view()));
            }
        };

        assertThat(open("Neighbourhood Watch").report()).contains(Interruption.DIALOG.sentence(), "was not opened");
        assertThat(phone.opened).isEmpty();
    }

    private int touchesToOpen(String app) {
        int before = rig.arm.landings.size();
        open(app);
        assertThat(phone.opened).endsWith(app);
        return rig.arm.landings.size() - before;
    }

    private ToolResponse open(String app) {
        return rig.call("open_app", Map.of("name", app));
    }
}
