package io.holdfast.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.event.ActorChangedView;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Replayer;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.journal.JournalReader;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Caller;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.TokenSummary;
import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(90)
class AccessTest {
    /** Written out apart from the schema, so that a slip there is not repeated here. Admin may do everything. */
    private static final Map<String, Set<Role>> ALLOWED = Map.of(
            "get-stock get-stocks list-stock get-order list-orders get-settings get-status get-policy list-pending list-supplies list-alerts get-campaign list-campaigns list-accounts list-limits list-suggestions list-locations list-shelves list-transfers list-routes explain-route list-cases list-losses list-messages get-history read-feed get-check list-indicators list-halts list-sell-outs get-trend get-caller",
            EnumSet.allOf(Role.class),
            "reserve confirm cancel amend extend report-traffic",
            Set.of(Role.CHECKOUT, Role.OPERATOR),
            "return",
            Set.of(Role.CHECKOUT, Role.WAREHOUSE, Role.OPERATOR),
            "receive ship expect-supply adjust report count dispatch arrive inspect write-off move-order heartbeat",
            Set.of(Role.WAREHOUSE, Role.OPERATOR),
            "halt resume set-settings snapshot set-policy approve fail-supply acknowledge-alert set-campaign allocate deallocate transfer-quota accept-suggestion set-floor set-limit remove-limit resolve-count set-location set-route set-weights close-case set-message settle-parcel run-check rebuild",
            Set.of(Role.OPERATOR),
            "grant-token revoke-token list-tokens set-webhook remove-webhook list-webhooks",
            Set.of());

    @TempDir
    Path directory;

    private TestServer server;

    @BeforeEach
    void start() throws IOException {
        server = new TestServer(directory, 0, GatewayLimits.DEFAULTS);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private static ObjectNode sample(Block block) {
        ObjectNode fields = Json.object();
        for (Member member : block.members().stream().filter(Member::required).toList()) {
            if (member instanceof Group group) {
                fields.putArray(group.name()).add(sample(group.entry()));
            } else if (member instanceof Scalar scalar) {
                switch (scalar.kind()) {
                    case ENUM ->
                        fields.put(
                                scalar.name(), scalar.values().values().get(0).name());
                    case TIME ->
                        fields.put(scalar.name(), Instant.now().plusSeconds(30).toString());
                    case FLAG -> fields.put(scalar.name(), true);
                    default -> fields.put(scalar.name(), 1);
                }
            } else {
                fields.put(
                        member.name(),
                        member.name().equals("sku") ? "mug" : AccessTokens.sha256(block.name() + member.name()));
            }
        }
        return fields;
    }

    @ParameterizedTest
    @EnumSource
    void everyCommandAtBothDoors(Role role) throws Exception {
        String token = server.engine().createToken("tested", role);
        Web web = new Web(server.httpPort(), token);
        try (HoldfastClient client = HoldfastClient.connect("127.0.0.1", server.port(), token)) {
            assertThat(client.getCaller().value()).isEqualTo(new Caller(role, "tested"));
            for (Message command : JsonCommands.commands()) {
                Set<Role> roles = ALLOWED.entrySet().stream()
                        .filter(row -> List.of(row.getKey().split(" ")).contains(command.op()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElseThrow(() -> new AssertionError("say who may send " + command.op()));
                long before = server.engine().getStatus().value().sequence();

                ObjectNode fields = sample(command.body());
                Web.Answer overHttp = web.post(command.op(), fields.toString());
                List<String> results = List.of(
                        overHttp.result(),
                        JsonCommands.call(client.pipeline(), command.op(), fields)
                                .get("result")
                                .asText());

                if (role == Role.ADMIN || roles.contains(role)) {
                    assertThat(results).as(command.op()).doesNotContain("FORBIDDEN", "UNAUTHENTICATED");
                    assertThat(overHttp.toString()).doesNotContain("is required");
                } else {
                    assertThat(results).as(command.op()).containsOnly("FORBIDDEN");
                    assertThat(overHttp.status()).isEqualTo(403);
                    assertThat(server.engine().getStatus().value().sequence()).isEqualTo(before);
                }
                assertThat(new Web(server.httpPort(), "guess")
                                .post(command.op(), fields.toString())
                                .status())
                        .isEqualTo(401);
            }
        }
    }

    @Test
    void aRevokedTokenIsOutAtOnceAndAfterARestart() throws Exception {
        String token = server.engine().createToken("网店", Role.CHECKOUT);
        Web web = new Web(server.httpPort(), token);
        try (Holdfast open = HoldfastClient.connect("127.0.0.1", server.port(), token)) {
            open.reserve("A", OrderLine.of("mug", 1)).value();
            assertThat(web.get("/v1/get-status").status()).isEqualTo(200);

            server.engine().revokeToken("网店").value();

            assertThat(open.confirm("A").result()).isEqualTo(Result.UNAUTHENTICATED);
            assertThat(web.get("/v1/get-status").status()).isEqualTo(401);
        }
        server.engine().snapshotAndWait();
        server.close();
        start();

        assertThatThrownBy(() -> HoldfastClient.connect("127.0.0.1", server.port(), token))
                .hasMessageContaining("wrong or revoked");
        assertThat(server.engine().listTokens().value().tokens())
                .extracting(TokenSummary::name)
                .containsExactly("test");
        assertThat(server.held()).isEqualTo(1);
    }

    @Test
    void theStoreHasATokensNameAsTheActorAndNeverTheToken() throws Exception {
        String token = server.engine().createToken("web-shop", Role.CHECKOUT);
        new Web(server.httpPort(), token).post("cancel", "{\"order\":\"A\"}");
        server.engine().snapshotAndWait();
        server.engine().close();

        List<String> actors = new ArrayList<>();
        try (State state = new State()) {
            new JournalReader(directory.resolve("journal"))
                    .readAll(0, new Replayer(directory, state, Position.START, event -> {
                        if (event instanceof ActorChangedView actor) {
                            actors.add(actor.actor().toString());
                        }
                    }));
        }
        assertThat(actors).endsWith("web-shop");
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1).contains(token.substring(3, 19)))
                        .as(file.toString())
                        .isFalse();
            }
        }
    }

    @Test
    void onlyAnOperatorMayForceAnOrder() throws Exception {
        String forced = "{\"order\":\"A\",\"lines\":[{\"sku\":\"mug\",\"quantity\":2000000}],\"force\":true}";

        assertThat(new Web(server.httpPort(), server.engine().createToken("a", Role.CHECKOUT))
                        .post("reserve", forced)
                        .status())
                .isEqualTo(403);
        assertThat(new Web(server.httpPort(), server.engine().createToken("b", Role.OPERATOR))
                        .post("reserve", forced)
                        .status())
                .isEqualTo(200);
    }

    @Test
    void aNameOrTokenIsGrantedOnce() {
        Holdfast shop = server.engine();
        String sha256 = AccessTokens.sha256("one");
        shop.grantToken("a", Role.VIEWER, sha256).value();

        assertThat(shop.grantToken("a", Role.VIEWER, sha256).duplicate()).isTrue();
        assertThat(shop.grantToken("a", Role.ADMIN, sha256).result()).isEqualTo(Result.CONFLICT);
        assertThat(shop.grantToken("b", Role.VIEWER, sha256).result()).isEqualTo(Result.CONFLICT);
        assertThat(shop.grantToken("b", Role.VIEWER, "hf_the_token_itself").result())
                .isEqualTo(Result.INVALID);
        assertThat(shop.grantToken("embedded", Role.VIEWER, AccessTokens.sha256("two"))
                        .result())
                .isEqualTo(Result.INVALID);
    }
}
