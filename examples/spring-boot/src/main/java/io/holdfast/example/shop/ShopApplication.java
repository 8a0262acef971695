package io.holdfast.example.shop;

import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
@EnableConfigurationProperties(HoldfastProperties.class)
public class ShopApplication {
    public static void main(String[] args) {
        SpringApplication.run(ShopApplication.class, args);
    }

    /** One client for all threads, which Spring closes. The first connection must succeed; later it reconnects. */
    @Bean
    Holdfast holdfast(HoldfastProperties properties) throws IOException {
        return HoldfastClient.connect(properties.clientOptions());
    }
}
