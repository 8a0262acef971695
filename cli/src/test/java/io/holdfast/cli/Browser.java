package io.holdfast.cli;

import static org.assertj.core.api.Assertions.fail;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium from the PATH. Given its driver's path, Selenium downloads nothing and reports nothing. */
final class Browser implements AutoCloseable {
    static final int LAPTOP = 1366;
    static final int PHONE = 390;

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** It warns of lacking typed DevTools bindings, which are not used. Held here, since a logger is only weakly kept. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    Browser() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--hide-scrollbars",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
        if (new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
        resize(LAPTOP);
    }

    static boolean isInstalled() {
        return onPath("chromium").isPresent() && onPath("chromedriver").isPresent();
    }

    private static File program(String name) {
        return onPath(name).orElseThrow(() -> new IllegalStateException(name + " is not on the PATH"));
    }

    private static Optional<File> onPath(String name) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> new File(directory, name))
                .filter(File::canExecute)
                .findFirst();
    }

    ChromeDriver driver() {
        return driver;
    }

    void resize(int width) {
        resize(width, width == PHONE ? 844 : 768);
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Loads the console afresh by a link that carries a token. */
    void signIn(String link) {
        driver.get("about:blank");
        driver.get(link);
        find(".page");
        settle();
    }

    void speak(String locale) {
        if (!locale.equals(run("return document.documentElement.lang"))) {
            click(".language");
        }
    }

    /** Opens a page of the console, and returns the milliseconds until all of it is filled and painted. */
    double open(String address) {
        return ((Number) driver.executeAsyncScript("""
                const [address, done] = arguments;
                const start = performance.now();
                const watch = () => document.querySelector("main [aria-busy]")
                  ? setTimeout(watch, 2)
                  : requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
                addEventListener("hashchange", watch, { once: true });
                // Chromium ignores a page that navigates 200 times in ten seconds.
                if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
                else location.hash = address;
                """, "#/" + address)).doubleValue();
    }

    void settle() {
        await("the page to fill", () -> all("[aria-busy]").isEmpty());
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    WebElement find(String selector) {
        await(selector, () -> !all(selector).isEmpty());
        return driver.findElement(By.cssSelector(selector));
    }

    /** The text of each match, at one instant. */
    List<String> texts(String selector) {
        return ((List<?>) run(
                        "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText)", selector))
                .stream()
                        .map(text -> text.toString().replaceAll("\\s+", " ").strip())
                        .toList();
    }

    void awaitText(String selector, String part) {
        await(selector + " to say " + part, () -> texts(selector).stream().anyMatch(text -> text.contains(part)));
    }

    void click(String selector) {
        find(selector).click();
    }

    void type(String name, CharSequence... keys) {
        find("[name='" + name + "']").sendKeys(keys);
    }

    /** Opens a dialog, fills it in, sends it, and waits for the console to say that it is done. */
    void submit(String button, Map<String, String> fields, String done) {
        click(button);
        find("dialog[open]");
        fields.forEach((name, text) -> find("dialog [name='" + name + "']").sendKeys(text));
        click("dialog [type=submit]");
        awaitText(".toast", done);
    }

    void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                fail("waited for %s, on a page that says %s and has logged %s", what, texts("body"), errors());
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** What the pages have logged as an error or a warning since the last call. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Of the whole page, however long, or of the window if a dialog is open. */
    void screenshot(Path file, int width) throws IOException {
        if (all("dialog").isEmpty()) {
            resize(width, ((Number) run("return document.documentElement.scrollHeight")).intValue());
        }
        Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
        resize(width);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
