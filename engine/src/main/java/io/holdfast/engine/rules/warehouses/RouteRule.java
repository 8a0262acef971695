package io.holdfast.engine.rules.warehouses;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Categories;
import io.holdfast.engine.state.Regions;
import io.holdfast.engine.state.Routes;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.SetRouteView;
import io.holdfast.protocol.wire.SetWeightsView;

/** What routing goes by: the location-by-region table, and each category's weights. */
public final class RouteRule extends Rule {
    private final Routes routes;
    private final Regions regions;

    public RouteRule(Decision decision) {
        super(decision);
        routes = state.routes();
        regions = state.regions();
    }

    public void setRoute(SetRouteView command) {
        int location = retries.answers(command) ? NONE : lookups.location(command.location());
        if (location == NONE) {
            return;
        }
        int region = regions.find(command.region());
        int route = routes.find(location, region);
        boolean serves = command.servesOr(route == NONE || routes.serves(route));
        int distance = command.distanceOr(routes.distance(route));
        int cost = command.costOr(routes.cost(route));
        if (route == NONE && serves && !command.hasDistance()) {
            decision.refuse(Result.INVALID, "a new route needs a distance, unless serves is false");
        } else if (route != NONE
                && serves == routes.serves(route)
                && distance == routes.distance(route)
                && cost == routes.cost(route)) {
            reply.done().write(Result.OK, true);
        } else if (region == NONE && regions.size() == Regions.MAX) {
            decision.refuse(Result.CAPACITY, "There are " + Regions.MAX + " regions already.");
        } else if (!(route == NONE ? room.refusesNew() : room.refusesOperator())) {
            if (region == NONE) {
                region = regions.size() + 1;
                emit.regionDeclared().write(region, command.region());
            }
            emit.routeChanged().write(location, region, distance, cost, serves);
            reply.done().write(Result.OK, false);
        }
    }

    public void setWeights(SetWeightsView command) {
        if (retries.answers(command) || room.refusesNew()) {
            return;
        }
        Categories categories = state.categories();
        int category = declare.category(command.category());
        int distance = command.distanceOr(categories.weight(category, Setting.DISTANCE_WEIGHT));
        int cover = command.coverOr(categories.weight(category, Setting.COVER_WEIGHT));
        int watermark = command.watermarkOr(categories.weight(category, Setting.WATERMARK_WEIGHT));
        emit.weightsChanged().write(category, distance, cover, watermark);
        reply.weights().write(Result.OK, false, distance, cover, watermark);
    }
}
