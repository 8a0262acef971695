package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Role;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;

/** The console in a real browser, against a real server. Each test writes to SKUs of its own. */
@EnabledIf(
        value = "io.holdfast.cli.Browser#isInstalled",
        disabledReason = "needs Debian's packages chromium and chromium-driver")
final class ConsoleTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private static Browser browser;
    private static ConsoleStore store;
    private static HoldfastClient engine;
    private static String operator;
    private static boolean isOperator;

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser();
        store = new ConsoleStore();
        engine = store.client();
        operator = store.linkFor("olive", Role.OPERATOR);
        browser.await(
                "the lamp's case", () -> engine.getOrder("short-1").value().caseOpen());
    }

    @AfterAll
    static void stop() {
        try (Browser closing = browser;
                ConsoleStore stopping = store) {
            isOperator = false;
        }
    }

    @BeforeEach
    void signInAsOperator() {
        if (!isOperator) {
            browser.signIn(operator);
            isOperator = true;
            noScriptFailed();
        }
        browser.resize(Browser.LAPTOP);
        browser.speak("en-US");
    }

    /** The browser logs each refusal and lost request, which some tests cause. */
    @AfterEach
    void noScriptFailed() {
        assertThat(browser.errors()).allMatch(error -> error.contains("Failed to load resource"));
    }

    @Test
    void everyPageOpensInBothLanguagesWithNoErrorAndFitsAPhone() {
        List<String> pages = ConsolePages.of(browser);
        assertThat(pages).hasSize(17);
        for (String locale : List.of("en-US", "zh-CN")) {
            browser.speak(locale);
            browser.resize(Browser.PHONE);
            for (String page : pages) {
                browser.open(page);
                assertThat(browser.texts(".failure")).as(page).isEmpty();
                assertThat(browser.texts("main").get(0))
                        .as(page)
                        .doesNotContainPattern("undefined|NaN|\\[object|[A-Z]+_[A-Z]+");
                assertThat(browser.run("return document.documentElement.scrollWidth"))
                        .as(page)
                        .isEqualTo((long) Browser.PHONE);
            }
        }
        assertThat(browser.texts("nav a")).contains("总览");
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void aTransferWhoseReplyIsLostIsSentAgainAndMovesQuotaOnce() {
        browser.open("campaigns");
        browser.click("[data-key=flash] tr[data-key*=mug] [data-key=transfer-quota]");
        browser.type("quantity", "30");
        assertThat(browser.texts(".effect")).containsExactly("Moves 30 units of mug from flash to stream, at once.");
        loseNextReplyToAWrite();
        browser.type("quantity", Keys.ENTER);
        browser.awaitText("dialog .failure", "No answer came");
        assertThat(quota("stream", "mug")).isEqualTo(130);

        browser.click("dialog [type=submit]");
        browser.awaitText(".toast", "Moved 30 units from flash to stream.");
        assertThat(List.of(quota("flash", "mug"), quota("stream", "mug"))).containsExactly(70L, 130L);
        browser.awaitText("[data-key=stream] tr[data-key*=mug]", "130");
    }

    @Test
    void aRefusalStaysInItsDialogAndChangesNothing() {
        long before = quota("stream", "tea");
        browser.open("sku?sku=tea");
        browser.click("tr[data-key*=stream] [data-key=transfer-quota]");
        browser.type("quantity", "9999", Keys.ENTER);
        browser.awaitText("dialog[open] .failure", "too little quota");
        assertThat(quota("stream", "tea")).isEqualTo(before);
    }

    @Test
    void oneClickOnTheOverviewAcceptsASuggestion() {
        browser.open("overview");
        browser.click("li[data-key*=tea] [data-key=accept-suggestion]");
        browser.awaitText(".toast", "units from stream to flash.");
        long moved = quota("flash", "tea") - 50;
        assertThat(moved).isPositive().isEqualTo(500 - quota("stream", "tea"));
        assertThat(browser.texts(".toast")).containsExactly("Moved " + moved + " units from stream to flash.");
    }

    @Test
    void aFileIsPreviewedThenImportedAndCanBeSearchedAndPaged(@TempDir Path directory) throws IOException {
        StringBuilder rows = new StringBuilder("商品编码,库存数量,仓库\n茶壶,12,west\nsaucer,many,main\n");
        IntStream.rangeClosed(1, 60).forEach(number -> rows.append("bowl-%02d,%d,main\n".formatted(number, number)));
        browser.open("import");
        browser.find("[type=file]")
                .sendKeys(Files.writeString(directory.resolve("库存.csv"), rows).toString());
        browser.awaitText(".banner", "These locations are unknown: west.");
        assertThat(browser.find(".banner button").isEnabled()).isFalse();
        browser.click("[name=create-locations]");
        browser.awaitText(".banner", "61 rows");
        assertThat(browser.texts("tbody tr")).contains("茶壶 west 12");
        assertThat(browser.texts(".bounded li")).singleElement().asString().contains("Line 3", "many");
        assertThat(engine.getStock("茶壶").result()).hasToString("UNKNOWN_SKU");

        browser.click(".banner button");
        browser.awaitText(".banner", "库存.csv is imported.");
        assertThat(engine.getStock("茶壶").value().onHand()).isEqualTo(12);
        assertThat(engine.getStock("bowl-60").value().onHand()).isEqualTo(60);

        browser.open("stock");
        browser.type("search", "BOWL");
        browser.await("the search", () -> browser.driver().getCurrentUrl().endsWith("search=BOWL"));
        browser.settle();
        assertThat(browser.texts("tbody a")).hasSize(50).startsWith("bowl-01");
        browser.click(".pager button:last-child");
        browser.awaitText(".pager", "Page 2");
        assertThat(browser.texts("tbody a")).hasSize(10).startsWith("bowl-51");
    }

    @Test
    void aVarianceIsResolved() {
        browser.open("variances");
        browser.click("tr[data-key*=kettle] button");
        browser.awaitText(".effect", "Takes 20 units of kettle off the books at main.");
        browser.type("cause", "water damage", Keys.ENTER);
        browser.awaitText(".empty", "No variance is open.");
        assertThat(engine.getStock("kettle").value().onHand()).isEqualTo(80);
        assertThat(store.send("{\"op\":\"get-history\",\"sku\":\"kettle\",\"newestFirst\":true}")
                        .at("/entries/0")
                        .toString())
                .contains("\"actor\":\"olive\"", "water damage");
    }

    @Test
    void aCaseIsClosedAndItsOrderShowsIt() {
        browser.open("cases");
        browser.click("tr[data-key*=short-1] button");
        browser.awaitText(".effect", "Cancels 2 units of lamp");
        browser.type("coupon", "19.99", Keys.ENTER);
        browser.awaitText(".toast", "Refund ordered: 800.00. Coupon: 19.99.");
        assertThat(engine.getOrder("short-1").value().state()).isEqualTo(OrderState.CANCELLED);
        assertThat(engine.getStock("lamp").value().halted()).isFalse();

        browser.open("order?order=short-1");
        assertThat(browser.texts(".timeline b"))
                .containsSubsequence("Reserved", "Paid", "Lost its stock", "Case opened", "Compensation ordered");
    }

    @Test
    void pendingOrdersAreApprovedOrCancelledAndGoingBackDoesNothing() {
        browser.open("pending");
        browser.click("tr[data-key*=risky-1] [data-key=cancel]");
        // Nothing is to be filled in, so the focus is on the way out.
        browser.find("dialog :focus").sendKeys(Keys.ENTER);
        browser.submit("tr[data-key*=risky-1] [data-key=approve]", Map.of(), "approved");
        browser.await(
                "the rows to move up",
                () -> browser.all("tr[data-key*=risky-1]").isEmpty());
        browser.submit("tr[data-key*=risky-2] [data-key=cancel]", Map.of(), "cancelled");
        browser.await(
                "both to leave the list",
                () -> browser.all("tr[data-key*=risky]").isEmpty());
        assertThat(engine.getOrder("risky-1").value().state()).isEqualTo(OrderState.HELD);
        assertThat(engine.getOrder("risky-2").value().state()).isEqualTo(OrderState.CANCELLED);
    }

    @Test
    void aSkusPolicyIsEditedAndItIsHaltedAndResumed() {
        browser.open("sku?sku=spoon");
        browser.click("[data-key=set-policy]");
        browser.click("[value=SOFT]");
        browser.type("limit", Keys.chord(Keys.CONTROL, "a"), "20", Keys.ENTER);
        browser.awaitText(".zones", "Low 10 Medium 16 High 20");
        assertThat(engine.getPolicy("spoon").value().mode()).isEqualTo(Mode.SOFT);

        browser.submit("[data-key=halt]", Map.of(), "halted");
        browser.awaitText(".banner", "Halted");
        assertThat(engine.getStock("spoon").value().halted()).isTrue();
        assertThat(engine.getStatus().value().halted()).isFalse();
        browser.submit("[data-key=resume]", Map.of(), "lifted");
        assertThat(engine.getStock("spoon").value().halted()).isFalse();
    }

    @Test
    void aNewSkuIsReceivedCorrectedAndGivenToANewCampaignAndItsStatementSaved(@TempDir Path downloads)
            throws IOException {
        browser.open("stock");
        browser.submit("[data-key=receive]", Map.of("sku", "vase", "quantity", "50"), "now has 50");
        browser.open("sku?sku=vase");
        browser.submit("[data-key=adjust]", Map.of("delta", "-5", "reason", "chipped"), "now has 45");
        browser.open("campaigns");
        browser.submit("[data-key=set-campaign]", Map.of("campaign", "spring"), "created");
        browser.submit("[data-key=spring] [data-key=allocate]", Map.of("sku", "vase", "quantity", "20"), "has 20 left");
        assertThat(engine.getStock("vase").value().available()).isEqualTo(25);

        browser.open("statements?sku=vase");
        browser.click(".filters button");
        browser.settle();
        assertThat(browser.texts("tbody tr")).contains("Corrected -5 0 0 0 0 0 0 0", "Closing 45 0 0 0 0 0 0 0");
        browser.driver()
                .executeCdpCommand(
                        "Browser.setDownloadBehavior",
                        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.click(".heading button");
        Path saved = downloads.resolve("statement.csv");
        browser.await("the download", () -> saved.toFile().length() > 0);
        assertThat(Files.readString(saved)).contains("vase,CLOSING,45");
    }

    @Test
    void aNameThatIsMarkupShowsAsText() {
        browser.open("stock?search=onerror");
        assertThat(browser.texts("tbody a")).containsExactly(MARKUP);
        browser.click("tbody a");
        browser.awaitText("h1", MARKUP);
        browser.click("[data-key=resume]");
        browser.awaitText(".effect", MARKUP + " will take orders again");
        assertThat(browser.all("main img, dialog img")).isEmpty();
        browser.open("overview");
        assertThat(browser.texts(".items a")).contains(MARKUP);
        assertThat(browser.all("main img")).isEmpty();
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void focusOutlastsRefreshesAndALostConnectionIsShownAndMended() {
        browser.open("stock?search=fork");
        WebElement link = browser.find("tbody a");
        browser.run("arguments[0].focus()", link);
        ChromiumNetworkConditions offline = new ChromiumNetworkConditions();
        offline.setOffline(true);
        browser.driver().setNetworkConditions(offline);
        try {
            browser.awaitText(".store-state", "The server is not answering.");
            assertThat(browser.texts("tbody b")).containsExactly("40");
            engine.receive("more-forks", "fork", 2).value();
        } finally {
            browser.driver().deleteNetworkConditions();
        }
        browser.awaitText("tbody b", "42");
        browser.awaitText(".connection", "Live");
        assertThat(browser.driver().switchTo().activeElement()).isEqualTo(link);
    }

    @Test
    void aViewerIsOfferedNoWriteAndIsRefusedOne() {
        isOperator = false;
        browser.signIn(store.linkFor("victor", Role.VIEWER));
        for (String page : List.of("overview", "campaigns", "sku?sku=mug", "sources", "checks", "import")) {
            browser.open(page);
            assertThat(browser.all("button[data-key], [type=file]")).as(page).isEmpty();
        }
        assertThat(
                        browser.driver()
                                .executeAsyncScript(
                                        "import('/console/core/api.js').then((api) => api.write('halt', {})).catch((no) => no.result).then(arguments[0])"))
                .isEqualTo("FORBIDDEN");
        assertThat(engine.getStatus().value().halted()).isFalse();
    }

    @Test
    void aTokenIsPastedLeavesNoTraceInTheAddressAndStopsWorkingWhenRevoked() {
        assertThat(browser.driver().getCurrentUrl()).doesNotContain("token");
        isOperator = false;
        browser.click(".account button:last-child");
        assertThat(browser.run("return sessionStorage.length")).isEqualTo(0L);
        browser.type("token", "wrong", Keys.ENTER);
        browser.awaitText(".sign-in .failure", "wrong or revoked");
        browser.type("token", engine.createToken("paula", Role.WAREHOUSE), Keys.ENTER);
        browser.awaitText(".who", "paula Warehouse");

        engine.revokeToken("paula").value();
        browser.awaitText(".sign-in .failure", "wrong or revoked");
        assertThat(browser.run("return sessionStorage.length + document.cookie.length"))
                .isEqualTo(0L);
    }

    @Test
    void aPageFromAnotherOriginChangesNothingAndCannotFrameTheConsole() throws IOException {
        isOperator = false;
        HttpServer stranger = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        byte[] page = "<!doctype html><iframe src='%s/'></iframe>"
                .formatted(store.url())
                .getBytes(UTF_8);
        stranger.createContext("/", exchange -> {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        stranger.start();
        try {
            // In the tab that is signed in. Even the right token is of no use to this page.
            browser.driver().get("http://127.0.0.1:" + stranger.getAddress().getPort());
            Object outcomes =
                    browser.driver().executeAsyncScript("""
                    const [url, token, done] = arguments;
                    const post = (options) => fetch(url, { method: "POST", body: "{}", credentials: "include", ...options })
                      .then((response) => response.type, () => "blocked");
                    Promise.all([post({ mode: "no-cors" }), post({ headers: { Authorization: "Bearer " + token } })]).then(done);
                    """, store.url() + "/v1/halt", operator.split("=", 2)[1]);
            assertThat(outcomes).isEqualTo(List.of("opaque", "blocked"));
            assertThat(engine.getStatus().value().halted()).isFalse();
            assertThat(browser.errors()).anyMatch(error -> error.contains("frame-ancestors"));
        } finally {
            stranger.stop(0);
        }
    }

    private static void loseNextReplyToAWrite() {
        browser.run("""
                const real = fetch;
                window.fetch = async (url, options) => {
                  const response = await real(url, options);
                  if (options.method !== "POST") return response;
                  window.fetch = real;
                  throw new TypeError("lost");
                };
                """);
    }

    private static long quota(String campaign, String sku) {
        return engine.getCampaign(campaign, sku).value().quota();
    }
}
