package io.holdfast.replay;

import java.util.List;

/**
 * A store that was made from another's history. Selling in it is halted.
 *
 * @param lastSequence the last event that it took over
 * @param lastEventAt when that happened: whatever was sold later is not in it
 * @param revokedTokens tokens that were let in at that time, and now are not
 */
public record NewStore(long lastSequence, String lastEventAt, List<String> revokedTokens) {}
