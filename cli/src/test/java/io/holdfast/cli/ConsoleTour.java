package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Visits every page of a running server's console, and changes nothing. It runs only when named: see docs/console.md. */
final class ConsoleTour {
    private static final int VISITS = 5;

    /** The page that has each dialog, by the command that it sends. */
    private static final Map<String, String> DIALOGS = Map.of(
            "transfer-quota",
            "campaigns",
            "close-case",
            "cases",
            "resolve-count",
            "variances",
            "set-policy",
            "sku",
            "halt",
            "overview");

    private final Browser browser = new Browser();

    @BeforeEach
    void signIn() {
        String link = System.getenv("CONSOLE_LINK");
        assertThat(link)
                .as("CONSOLE_LINK, such as http://127.0.0.1:7412/#token=TOKEN")
                .isNotNull();
        browser.signIn(link);
    }

    @AfterEach
    void close() {
        browser.close();
    }

    @Test
    void screenshots() throws IOException {
        Path directory = Files.createDirectories(Path.of(System.getProperty("holdfast.shots", "target/console")));
        Path file = Files.writeString(
                directory.resolve("stock.csv"), "SKU,Quantity\nmug,120\ntea,45\nkettle,many\nspoon,-2\n");
        List<String> pages = ConsolePages.of(browser);
        for (String locale : List.of("en-US", "zh-CN")) {
            for (int width : List.of(Browser.LAPTOP, Browser.PHONE)) {
                browser.resize(width);
                browser.speak(locale);
                for (String page : pages) {
                    String name = page.split("\\?")[0];
                    browser.open(page);
                    if (name.equals("statements")) {
                        browser.click(".filters button");
                        browser.settle();
                    } else if (name.equals("import")) {
                        browser.all("[type=file]")
                                .forEach(picker ->
                                        picker.sendKeys(file.toAbsolutePath().toString()));
                        browser.settle();
                    }
                    browser.screenshot(directory.resolve("%s-%d-%s.png".formatted(locale, width, name)), width);
                    shootDialogs(name, directory, locale, width);
                }
                browser.click(".account button:last-child");
                browser.screenshot(directory.resolve("%s-%d-sign-in.png".formatted(locale, width)), width);
                signIn();
            }
        }
        assertThat(browser.errors()).isEmpty();
    }

    private void shootDialogs(String page, Path directory, String locale, int width) throws IOException {
        for (String op : DIALOGS.keySet()) {
            String button = "[data-key=" + op + "]";
            if (DIALOGS.get(op).equals(page) && !browser.all(button).isEmpty()) {
                browser.click(button);
                browser.find("dialog[open]");
                browser.screenshot(directory.resolve("%s-%d-dialog-%s.png".formatted(locale, width, op)), width);
                browser.click("dialog footer [type=button]");
            }
        }
    }

    /** Then keeps the overview open for {@code holdfast.watchSeconds}, so that its cost can be measured. */
    @Test
    void timings() throws InterruptedException {
        System.out.printf(
                "with nothing cached, the overview had its figures after %s ms%n",
                browser.run(
                        "return Math.round(performance.getEntriesByType('resource').find((each) => each.name.includes('/activity')).responseEnd)"));
        List<String> pages = new ArrayList<>(ConsolePages.of(browser));
        pages.addAll(List.of("stock?search=1", "stock?search=no-such-sku"));
        System.out.printf("%-44s %10s %10s%n", "page", "median ms", "worst ms");
        for (String page : pages) {
            double[] millis = DoubleStream.generate(() -> browser.open(page))
                    .limit(VISITS)
                    .sorted()
                    .toArray();
            System.out.printf(
                    "%-44s %10.0f %10.0f %s%n",
                    page, millis[VISITS / 2], millis[VISITS - 1], String.join(" ", browser.texts(".failure")));
        }
        browser.open("overview");
        System.out.println("the overview is open");
        TimeUnit.SECONDS.sleep(Integer.getInteger("holdfast.watchSeconds", 0));
        assertThat(browser.errors()).isEmpty();
    }
}
