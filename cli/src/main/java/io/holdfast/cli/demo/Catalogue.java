package io.holdfast.cli.demo;

import io.holdfast.protocol.message.OrderLine;
import java.util.List;

/** The shop's places and goods. */
final class Catalogue {
    static final String MAIN = "main";
    static final String NORTH = "beijing";
    static final String SOUTH = "guangzhou";
    static final String SUPPLIER = "supplier-yiwu";
    static final String SILENT_SUPPLIER = "supplier-foshan";
    static final String OVERSEAS = "rotterdam";

    static final List<String> REGIONS = List.of("east", "north", "south", "europe");

    private static final List<String> OWN = List.of(MAIN, NORTH, SOUTH);
    private static final List<String> WORLDWIDE = List.of(MAIN, SOUTH, OVERSEAS);
    private static final List<String> SUPPLIED = List.of(MAIN, SUPPLIER);

    static final Product EARBUDS = plenty("earbuds-pro-white", "audio", 12900, 12, WORLDWIDE);
    static final Product AIR_FRYER = plenty("air-fryer-5l", "kitchen", 8900, 8, OWN);
    static final Product TEA = plenty("西湖龙井-250g", "grocery", 3800, 7, OWN);
    static final Product SERUM = plenty("vitamin-c-serum-30ml", "beauty", 2400, 9, WORLDWIDE);
    static final Product SKILLET = plenty("cast-iron-skillet-28cm", "kitchen", 4500, 3, OWN);
    static final Product LAMP = plenty("desk-lamp-oak", "home", 5900, 2, OWN);

    static final List<Product> PRODUCTS = List.of(
            EARBUDS,
            AIR_FRYER,
            TEA,
            SERUM,
            SKILLET,
            LAMP,
            plenty("earbuds-pro-black", "audio", 12900, 9, WORLDWIDE),
            plenty("headphones-anc-grey", "audio", 24900, 4, WORLDWIDE),
            plenty("speaker-mini-blue", "audio", 4900, 4, OWN),
            scarce("turntable-walnut", "audio", 32900, 2),
            plenty("charger-gan-65w", "electronics", 3500, 10, SUPPLIED),
            plenty("cable-usb-c-2m", "electronics", 900, 14, SUPPLIED),
            plenty("power-bank-20000", "electronics", 3900, 8, OWN),
            plenty("smartwatch-44mm", "electronics", 19900, 5, WORLDWIDE),
            plenty("e-reader-7in", "electronics", 14900, 3, WORLDWIDE),
            scarce("keyboard-75-retro", "electronics", 11900, 4),
            plenty("kettle-gooseneck", "kitchen", 6900, 3, OWN),
            plenty("rice-cooker-3l", "kitchen", 7900, 4, OWN),
            plenty("chef-knife-20cm", "kitchen", 5500, 2, WORLDWIDE),
            plenty("保温杯-500ml", "kitchen", 1900, 8, SUPPLIED),
            scarce("青花瓷茶具-六件套", "kitchen", 16800, 2),
            plenty("robot-vacuum-s8", "home", 39900, 3, OWN),
            plenty("linen-duvet-queen", "home", 11900, 2, OWN),
            plenty("bath-towel-set-sand", "home", 3400, 5, SUPPLIED),
            plenty("candle-cedar", "home", 1800, 6, SUPPLIED),
            plenty("真丝枕套-米白", "home", 4200, 3, OWN),
            plenty("sunscreen-spf50", "beauty", 1600, 7, WORLDWIDE),
            plenty("hair-dryer-ionic", "beauty", 9900, 4, OWN),
            scarce("lipstick-gift-box", "beauty", 6800, 5),
            plenty("down-jacket-navy-m", "clothing", 15900, 4, OWN),
            plenty("down-jacket-navy-l", "clothing", 15900, 5, OWN),
            plenty("merino-socks-3pk", "clothing", 2200, 7, SUPPLIED),
            plenty("running-shoe-41", "clothing", 9500, 3, WORLDWIDE),
            plenty("running-shoe-42", "clothing", 9500, 4, WORLDWIDE),
            scarce("limited-sneaker-42", "clothing", 18900, 6),
            plenty("coffee-beans-yunnan-1kg", "grocery", 2600, 6, OWN),
            plenty("坚果礼盒-1500g", "grocery", 2900, 8, OWN),
            plenty("olive-oil-750ml", "grocery", 1400, 4, WORLDWIDE),
            plenty("yoga-mat-6mm", "sport", 3200, 4, SUPPLIED),
            plenty("tent-2p-ultralight", "sport", 21900, 1, OWN));

    private Catalogue() {}

    static OrderLine line(String sku, int quantity, long price) {
        return OrderLine.of(sku, quantity).withPrice(price).withMargin(price * 3 / 10);
    }

    private static Product plenty(String sku, String category, long price, int appeal, List<String> locations) {
        return new Product(sku, category, price, appeal, locations, false);
    }

    private static Product scarce(String sku, String category, long price, int appeal) {
        return new Product(sku, category, price, appeal, List.of(MAIN), true);
    }
}
