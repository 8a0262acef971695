package io.holdfast.cli;

import java.util.ArrayList;
import java.util.List;

/** The address of every page of the console, found as a user would: in the menu, and by following links. */
final class ConsolePages {
    private ConsolePages() {}

    /** A page about one thing is there only if the store has such a thing, and shows one that needs attention if any does. */
    static List<String> of(Browser browser) {
        List<String> pages = new ArrayList<>(links(browser, "nav a"));
        follow(browser, "sku", List.of("overview", "stock"), pages);
        follow(browser, "campaign", List.of("campaigns"), pages);
        follow(browser, "order", List.of("cases", "orders"), pages);
        follow(browser, "source", List.of("sources"), pages);
        return pages;
    }

    private static void follow(Browser browser, String detail, List<String> lists, List<String> pages) {
        for (String list : lists) {
            browser.open(list);
            List<String> found = links(browser, "main a[href^='#/" + detail + "?']");
            if (!found.isEmpty()) {
                pages.add(found.get(0));
                return;
            }
        }
    }

    private static List<String> links(Browser browser, String selector) {
        return ((List<?>) browser.run(
                        "return [...document.querySelectorAll(arguments[0])].map((link) => link.hash.slice(2))",
                        selector))
                .stream().map(Object::toString).toList();
    }
}
