package io.holdfast.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The address of every page of the console, found as a user would: in the menu, and by following links. */
final class ConsolePages {
    private ConsolePages() {}

    /** A page about one thing is there only if the store has such a thing. An overdrawn SKU has the most to show. */
    static List<String> of(Browser browser) {
        List<String> pages = new ArrayList<>(links(browser, "nav a"));
        Stream.of(
                        first(browser, "stock", "tr:has(.tag.warn)", "sku")
                                .or(() -> first(browser, "stock", "main", "sku")),
                        first(browser, "campaigns", "main", "campaign"),
                        first(browser, "cases", "main", "order").or(() -> first(browser, "orders", "main", "order")),
                        first(browser, "sources", "main", "source"))
                .forEach(page -> page.ifPresent(pages::add));
        return pages;
    }

    private static Optional<String> first(Browser browser, String list, String within, String detail) {
        browser.open(list);
        return links(browser, within + " a[href^='#/" + detail + "?']").stream().findFirst();
    }

    private static List<String> links(Browser browser, String selector) {
        return ((List<?>) browser.run(
                        "return [...document.querySelectorAll(arguments[0])].map((link) => link.hash.slice(2))",
                        selector))
                .stream().map(Object::toString).toList();
    }
}
