<?xml version="1.0" encoding="UTF-8"?>
<!--
  Every command and reply. The flyweights, the Java records, JSON, the CLI and docs/reference.md all come from here.

  A message's semanticType is its kind (write, read, reply or session) and, for a command, the name of its reply and the
  roles besides admin that may send it.
  Ids give the order in which people read the fields. The last var data of a write is its key, and the first two
  fields of a reply are its result and its duplicate flag. The last field of Reserve is force.
  A length or count whose minValue is 1 is required.
  A group's dimension type names its entries: those of an OrderLineList are OrderLines.
-->
<sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="io.holdfast.protocol.wire" id="1" version="1"
    byteOrder="littleEndian">
  <types>
    <composite name="messageHeader">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="templateId" primitiveType="uint16"/>
      <type name="schemaId" primitiveType="uint16"/>
      <type name="version" primitiveType="uint16"/>
    </composite>
    <enum name="Flag" encodingType="uint8">
      <validValue name="FALSE">0</validValue>
      <validValue name="TRUE">1</validValue>
    </enum>
    <composite name="Name" description="1 to 128 bytes of UTF-8, without control characters or outer white space.">
      <type name="length" primitiveType="uint16" minValue="1"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <composite name="OptionalName">
      <type name="length" primitiveType="uint16"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <composite name="Sentence">
      <type name="length" primitiveType="uint16" minValue="1"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <composite name="OptionalSentence">
      <type name="length" primitiveType="uint16"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <composite name="Document">
      <type name="length" primitiveType="uint32" minValue="1" maxValue="4194304"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <composite name="OrderLineList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16" minValue="1" maxValue="2048"/>
    </composite>
    <composite name="UnitsList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16" maxValue="2048"/>
    </composite>
    <composite name="GoodsList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16" minValue="1" maxValue="2048"/>
    </composite>
    <composite name="SkuNameList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16" minValue="1" maxValue="2048"/>
    </composite>
    <composite name="ShortageList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="AllocationList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="StockLevelList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="LineStatusList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="OrderSummaryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="TokenSummaryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="PendingOrderList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="SupplyStatusList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="AlertEntryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="CampaignSummaryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="AccountSummaryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="LimitSummaryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="SuggestionList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="LocationSummaryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="ShelfList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="TransferStatusList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="RouteEntryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="ChoiceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="CaseEntryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="LossEntryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="MessageTemplateList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="FindingList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="IndicatorEntryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="EventKindList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="LedgerEntryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="FeedEventList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="WebhookStatusList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="HaltEntryList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="TrendPointList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="SellOutList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <type name="Count" primitiveType="int32" minValue="0" maxValue="1000000000"/>
    <type name="Delta" primitiveType="int32" minValue="-1000000000" maxValue="1000000000"/>
    <type name="Age" primitiveType="int32" minValue="0" maxValue="315360000"/>
    <type name="Total" primitiveType="int64" minValue="0" maxValue="1000000000000000"/>
    <type name="Percent" primitiveType="int32" minValue="0" maxValue="100"/>
    <type name="Ratio" primitiveType="int32" minValue="0" maxValue="1000"/>
    <type name="Offset" primitiveType="int32" minValue="-1080" maxValue="1080"/>
    <type name="Bookmark" primitiveType="int64" minValue="0"/>
    <type name="Serial" primitiveType="int64" minValue="1"/>
    <type name="Quantity" primitiveType="int32" minValue="1" maxValue="1000000000"/>
    <type name="Price" primitiveType="int64" minValue="0" maxValue="1000000000000000"/>
    <type name="Margin" primitiveType="int64" minValue="-1000000000000000" maxValue="1000000000000000"/>
    <type name="Seconds" primitiveType="int32" minValue="1" maxValue="315360000"/>
    <type name="Capacity" primitiveType="int64" minValue="65536" maxValue="68719476736"/>
    <type name="Cursor" primitiveType="int32" minValue="0"/>
    <type name="PointCount" primitiveType="int32" minValue="2" maxValue="500"/>
    <type name="PageSize" primitiveType="int32" minValue="1" maxValue="1000"/>
    <type name="Time" primitiveType="int64" minValue="0" description="Milliseconds since 1970, UTC."/>

    <enum name="Result" encodingType="uint8" description="How a command ended.">
      <validValue name="OK" description="Done.">0</validValue>
      <validValue name="WAITLISTED" description="The order is on the waitlist and holds nothing. Take no payment until it is HELD.">1</validValue>
      <validValue name="VARIANCE_OPEN" description="The count is far from the books and is not booked yet. Settle it with resolve-count.">2</validValue>
      <validValue name="INVALID" description="The command is malformed. Correct it and send it again.">10</validValue>
      <validValue name="CONFLICT" description="This order id or key was used with other contents. Use a new one.">11</validValue>
      <validValue name="STALE_REPORT" description="The figure is no newer than the last one, or older than the movements kept. Send a newer one.">12</validValue>
      <validValue name="UNKNOWN_ORDER" description="No order has this id.">20</validValue>
      <validValue name="UNKNOWN_SKU" description="No SKU has this name. Check its spelling, or receive stock for it first.">21</validValue>
      <validValue name="UNKNOWN_LOCATION" description="No location has this name. Check its spelling.">22</validValue>
      <validValue name="UNKNOWN_CAMPAIGN" description="No campaign has this name. Check its spelling.">23</validValue>
      <validValue name="UNKNOWN_SUPPLY" description="No open promise has this name. It may have been received or withdrawn.">24</validValue>
      <validValue name="UNKNOWN_LIMIT" description="No limit has this name. list-limits shows them.">25</validValue>
      <validValue name="UNKNOWN_ALERT" description="No alert in memory has this number.">26</validValue>
      <validValue name="UNKNOWN_TRANSFER" description="No transfer has this name. list-transfers shows the open ones.">27</validValue>
      <validValue name="UNKNOWN_CASE" description="No such case is open. It may have lapsed; list-cases shows the open ones.">28</validValue>
      <validValue name="UNKNOWN_TOKEN" description="No token has this name. list-tokens shows them.">29</validValue>
      <validValue name="UNKNOWN_WEBHOOK" description="No webhook has this name. list-webhooks shows them.">30</validValue>
      <validValue name="CONFIRMED" description="The order is already paid. Cancel the units that are not wanted.">31</validValue>
      <validValue name="SHIPPED" description="The order has already shipped.">32</validValue>
      <validValue name="CANCELLED" description="The order was cancelled. Refund any payment, or place a new order.">33</validValue>
      <validValue name="EXPIRED" description="The hold ran out and its stock was released. Place a new order.">34</validValue>
      <validValue name="NOT_PAID" description="The order is unpaid. Confirm it first.">35</validValue>
      <validValue name="NOT_BACKED" description="No real units are set aside for this. Wait for stock.">36</validValue>
      <validValue name="TOO_MANY" description="That is more units than there are. Ask for fewer.">37</validValue>
      <validValue name="NO_VARIANCE" description="No variance is open there. A newer count or report may have replaced it.">38</validValue>
      <validValue name="HALTED" description="The SKU or the whole store is halted, by an operator or after a loss. get-status and list-losses show which.">40</validValue>
      <validValue name="CAMPAIGN_CLOSED" description="The campaign has not started, or has ended.">41</validValue>
      <validValue name="LIMIT_EXCEEDED" description="That would pass a limit on the buyer or on all buyers. Ask for fewer.">42</validValue>
      <validValue name="QUOTA_EXHAUSTED" description="The campaign has too little quota left. Ask for fewer, or give it more.">43</validValue>
      <validValue name="OUT_OF_STOCK" description="Too few units are available. Ask for fewer.">44</validValue>
      <validValue name="BELOW_FLOOR" description="That would take the campaign below its floor. Move fewer, or lower the floor.">45</validValue>
      <validValue name="NOT_SUGGESTED" description="That transfer is not suggested now. Look at list-suggestions again.">46</validValue>
      <validValue name="CAPACITY" description="The store is full. Wait for old orders to be forgotten, or give it more memory.">50</validValue>
      <validValue name="DISK_FULL" description="The disk is nearly full. Writes resume when there is room.">51</validValue>
      <validValue name="UNAUTHENTICATED" description="The token is missing, wrong or revoked.">60</validValue>
      <validValue name="FORBIDDEN" description="The token's role does not allow this command.">61</validValue>
      <validValue name="UNAVAILABLE" description="The command was not carried out. Send it again later.">70</validValue>
      <validValue name="OUTCOME_UNKNOWN" description="No answer came, so the write may have taken effect. Send the same command again to find out.">71</validValue>
    </enum>
    <enum name="OrderState" encodingType="uint8" description="Where an order stands.">
      <validValue name="HELD" description="Reserved and unpaid.">1</validValue>
      <validValue name="CONFIRMED" description="Paid, with units still to ship.">2</validValue>
      <validValue name="SHIPPED" description="Something shipped and nothing is left.">3</validValue>
      <validValue name="CANCELLED" description="Cancelled before anything shipped.">4</validValue>
      <validValue name="EXPIRED" description="Not paid by its deadline.">5</validValue>
      <validValue name="WAITLISTED" description="Waiting for room, and holding nothing.">6</validValue>
    </enum>
    <enum name="Risk" encodingType="uint8" description="How likely an order is to lack real units.">
      <validValue name="NONE" description="Real units back the whole order.">0</validValue>
      <validValue name="LOW" description="Overdrawn, within half of the overdraft limit or under no limit.">1</validValue>
      <validValue name="MEDIUM" description="Overdrawn, above half of the overdraft limit.">2</validValue>
      <validValue name="HIGH" description="Overdrawn above 80% of the limit, forced past it, or unbacked by a loss.">3</validValue>
    </enum>
    <enum name="Mode" encodingType="uint8" description="How far a SKU may be oversold.">
      <validValue name="HARD" description="Not at all.">1</validValue>
      <validValue name="SOFT" description="Up to its limit.">2</validValue>
      <validValue name="UNLIMITED" description="Without bound.">3</validValue>
    </enum>
    <enum name="Outlook" encodingType="uint8" description="Whether stock is on its way for an order that waits for it.">
      <validValue name="PROMISED" description="A supplier has promised enough to reach its place.">1</validValue>
      <validValue name="NOT_PROMISED" description="No supply that reaches its place is promised, so there is no date.">2</validValue>
    </enum>
    <enum name="AlertKind" encodingType="uint8" description="What an alert is about.">
      <validValue name="PURCHASE_REMINDER" description="The overdraft has passed half of its limit. Order more stock.">1</validValue>
      <validValue name="PAUSE_ADVERTISING" description="The overdraft is near its limit. Stop advertising this SKU.">2</validValue>
      <validValue name="RESTOCK_REQUEST" description="The overdraft is near its limit. Get a supplier's promise, and record it with expect-supply.">3</validValue>
      <validValue name="RESTOCK_ESCALATED" description="The restock request has had no promise of supply in time. Chase it.">4</validValue>
      <validValue name="SWITCH_TO_WAITLIST" description="The overdraft has reached its limit. Offer the waitlist.">5</validValue>
      <validValue name="SUPPLY_OVERDUE" description="Promised supply is overdue. Ask the supplier, or withdraw it with fail-supply.">6</validValue>
      <validValue name="LOW_STOCK" description="Little free stock is left of the last restock.">7</validValue>
      <validValue name="QUOTA_UNBACKED" description="Campaigns have more quota than there is free stock, and compete for what is left.">8</validValue>
      <validValue name="STALE_SOURCE" description="A location has not reported in time, and its stale SKUs take no new orders. Check its feed.">9</validValue>
      <validValue name="VARIANCE_OPEN" description="A count is far from the books. Find the cause, and settle it with resolve-count.">10</validValue>
      <validValue name="SUPPLIER_SHORT" description="A supplier reports fewer units than it has orders for. Ask whether it has already taken them off.">11</validValue>
      <validValue name="STOP_LOSS" description="Units that were sold are gone, and the SKU is halted. Check the figure, or bring in stock.">12</validValue>
      <validValue name="TICKETS_OPEN" description="Paid orders lack their units, and need a person. list-cases shows them.">13</validValue>
      <validValue name="BOOKS_DIFFER" description="A check found a balance that is wrong, and halted the SKU. Mend it with rebuild, and then resume it.">14</validValue>
      <validValue name="CHECK_FAILED" description="A check could not be completed. get-check says why.">15</validValue>
      <validValue name="WATERMARK_STANDING" description="Units have long been owed to orders, and no supply is promised. Get a promise, and record it with expect-supply.">16</validValue>
      <validValue name="IDLE_LOCK" description="Much of the stock was held by orders that were never paid. Shorten the holds, or limit each buyer.">17</validValue>
    </enum>
  <enum name="Role" encodingType="uint8" description="What a token may do.">
      <validValue name="VIEWER" description="Reads.">1</validValue>
      <validValue name="CHECKOUT" description="Reads, and places, pays and changes orders.">2</validValue>
      <validValue name="WAREHOUSE" description="Reads, and moves goods.">3</validValue>
      <validValue name="OPERATOR" description="Everything but tokens.">4</validValue>
      <validValue name="ADMIN" description="Everything.">5</validValue>
    </enum>
    <enum name="LocationKind" encodingType="uint8" description="How the stock figures of a location arrive.">
      <validValue name="OWN" description="Every movement is booked here.">1</validValue>
      <validValue name="POLLED" description="A supplier, whose figure is fetched for each SKU.">2</validValue>
      <validValue name="CALLBACK" description="A warehouse that sends changes and a heartbeat.">3</validValue>
    </enum>
    <enum name="Refund" encodingType="uint8" description="What the buyer gets back.">
      <validValue name="FULL" description="The price.">1</validValue>
      <validValue name="PART" description="Some of it.">2</validValue>
      <validValue name="NONE" description="Nothing.">3</validValue>
    </enum>
    <enum name="Verdict" encodingType="uint8" description="Why routing took a location or passed it over.">
      <validValue name="NAMED" description="The line named it, so there was no choice.">0</validValue>
      <validValue name="CHOSEN" description="It is the best that is left.">1</validValue>
      <validValue name="ALREADY_USED" description="The order ships from it anyway.">2</validValue>
      <validValue name="LOWER_SCORE" description="Another does as much with a higher score, or with the same score and an earlier name.">3</validValue>
      <validValue name="COVERS_LESS" description="Another has more of what is still needed.">4</validValue>
      <validValue name="NO_STOCK" description="It has none of what is still needed.">5</validValue>
      <validValue name="NOT_SERVING" description="It does not serve the region.">6</validValue>
      <validValue name="DISABLED" description="It is disabled.">7</validValue>
      <validValue name="STALE" description="Its figures are too old.">8</validValue>
      <validValue name="NEVER_STOCKED" description="It has never had the SKU, and so takes no overdraft.">9</validValue>
      <validValue name="TOO_COSTLY" description="Its transfer cost is too large a part of the margin.">10</validValue>
    </enum>
    <enum name="CaseKind" encodingType="uint8" description="What a case is about, and who settles it.">
      <validValue name="AUTOMATIC" description="A paid order lacks units. They are cancelled and compensated when it falls due, if they are still missing.">1</validValue>
      <validValue name="TICKET" description="A paid order lacks units, and a person settles it.">2</validValue>
      <validValue name="WAITING" description="A paid order lacks units, and its buyer has chosen to wait for them.">3</validValue>
      <validValue name="STRAY_SHIPMENT" description="Units left that were unpaid or had been released. A person settles it.">4</validValue>
    </enum>
    <enum name="CaseOutcome" encodingType="uint8" description="How a case is settled.">
      <validValue name="COMPENSATED" description="The units are cancelled, and a refund and a coupon are ordered.">1</validValue>
      <validValue name="WAITING" description="The buyer waits for the units, and keeps the place in the queue.">2</validValue>
      <validValue name="SETTLED" description="It was settled otherwise, as by a substitute. Missing units are cancelled, and nothing is ordered.">3</validValue>
      <validValue name="LAPSED" description="It is no longer needed. Only the engine decides this.">4</validValue>
    </enum>
    <enum name="Situation" encodingType="uint8" description="Which message a buyer is given.">
      <validValue name="REFUND" description="Units are missing, and will be refunded unless they are found.">1</validValue>
      <validValue name="SUBSTITUTE" description="Likewise, and a substitute is in stock.">2</validValue>
      <validValue name="RESTOCK" description="Units are missing, and more are expected, which the buyer may wait for ahead of all new orders.">3</validValue>
      <validValue name="COMPENSATED" description="The units have been cancelled, and their refund ordered.">4</validValue>
    </enum>
    <enum name="Language" encodingType="uint8" description="The language of a message.">
      <validValue name="ZH" description="Chinese.">1</validValue>
      <validValue name="EN" description="English.">2</validValue>
    </enum>
    <enum name="Check" encodingType="uint8" description="A check of the books.">
      <validValue name="PATROL" description="The balances against the live orders.">1</validValue>
      <validValue name="ACCOUNTS" description="The campaigns' accounts against the ledger.">2</validValue>
      <validValue name="FULL" description="Journal, snapshot and live state against each other.">3</validValue>
      <validValue name="REBUILD" description="The same for one SKU, which is then mended. Only rebuild starts it.">4</validValue>
    </enum>
    <enum name="Balance" encodingType="uint8" description="A figure that the checks compare.">
      <validValue name="ON_HAND" description="Units on the shelf at a location.">1</validValue>
      <validValue name="HELD" description="Unpaid units at a location.">2</validValue>
      <validValue name="COMMITTED" description="Paid, unshipped units at a location.">3</validValue>
      <validValue name="WATERMARK" description="Unbacked units at a location.">4</validValue>
      <validValue name="IN_TRANSIT" description="Units on the way to a location.">5</validValue>
      <validValue name="INCOMING" description="Units promised to a location.">6</validValue>
      <validValue name="INSPECTION" description="Returned units at a location.">7</validValue>
      <validValue name="DAMAGED" description="Damaged units at a location.">8</validValue>
      <validValue name="QUOTA" description="The quota of an account.">9</validValue>
      <validValue name="QUOTA_HELD" description="The unpaid units of an account.">10</validValue>
      <validValue name="SOLD" description="The sold units of an account.">11</validValue>
      <validValue name="TOTAL_WATERMARK" description="The unbacked units of a SKU at all locations.">12</validValue>
      <validValue name="WAITING" description="The units that a SKU's waitlist wants.">13</validValue>
      <validValue name="SET_ASIDE" description="The quota that all campaigns have available of a SKU.">14</validValue>
    </enum>
  </types>

  <!-- Sessions -->

  <sbe:message name="Hello" id="1" semanticType="session Done" description="The first message of a connection.">
    <field name="client" id="2" type="int64" description="A random number that stays the same across this client's connections."/>
    <field name="attempt" id="3" type="int64" description="Higher on each new connection. The client's older connection is closed."/>
    <data name="token" id="1" type="Name" description="The access token."/>
  </sbe:message>

  <!-- Stock -->

  <sbe:message name="Receive" id="10" semanticType="write Receipt warehouse operator" description="Books goods in.">
    <field name="quantity" id="3" type="Quantity" description="Units received."/>
    <field name="occurredAt" id="5" type="Time" presence="optional" description="When the goods arrived, if not now."/>
    <data name="sku" id="2" type="Name" description="The SKU, which is created if it is new."/>
    <data name="location" id="4" type="OptionalName" description="Where; main if left out."/>
    <data name="supply" id="6" type="OptionalName" description="The promise that these goods settle."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Adjust" id="11" semanticType="write Receipt warehouse operator" description="Corrects onHand.">
    <field name="delta" id="3" type="Delta" description="Units found, or with a minus sign lost."/>
    <field name="expected" id="6" type="Total" presence="optional" description="Refuses the correction unless onHand is this."/>
    <field name="occurredAt" id="7" type="Time" presence="optional" description="When it happened, if not now."/>
    <data name="sku" id="2" type="Name" description="The SKU, which a rise creates if it is new."/>
    <data name="reason" id="4" type="Name" description="Why, as the ledger will say."/>
    <data name="location" id="5" type="OptionalName" description="Where; main if left out."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Report" id="12" semanticType="write Receipt warehouse operator" description="Sets onHand to a source's figure for a past moment, plus the movements since.">
    <field name="quantity" id="2" type="Count" description="The figure."/>
    <field name="asOf" id="3" type="Time" description="The moment that it is true of."/>
    <data name="sku" id="1" type="Name" description="The SKU, which is created if it is new."/>
    <data name="location" id="4" type="OptionalName" description="Where; main if left out."/>
    <data name="key" id="5" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Count" id="13" semanticType="write Stocktake warehouse operator" description="Books a stocktake, or opens a variance if it is far from the books.">
    <field name="quantity" id="3" type="Count" description="Good units counted, including those paid for and not yet shipped."/>
    <data name="sku" id="2" type="Name" description="The SKU, which is created if it is new."/>
    <data name="location" id="4" type="OptionalName" description="Where; main if left out."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="ResolveCount" id="14" semanticType="write Stocktake operator" description="Books an open variance, or dismisses it.">
    <field name="accept" id="3" type="Flag" description="Whether the count was right."/>
    <data name="sku" id="2" type="Name" description="The SKU."/>
    <data name="cause" id="4" type="Name" description="What was found, as the ledger will say."/>
    <data name="location" id="5" type="OptionalName" description="Where; main if left out."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Dispatch" id="15" semanticType="write Transfer warehouse operator" description="Sends units that nobody has set aside to another location.">
    <field name="quantity" id="5" type="Quantity" description="Units."/>
    <field name="occurredAt" id="6" type="Time" presence="optional" description="When it happened, if not now."/>
    <data name="transfer" id="1" type="Name" description="A name for the transfer, which also makes a retry take effect once."/>
    <data name="sku" id="2" type="Name" description="The SKU."/>
    <data name="from" id="3" type="Name" description="The location that they leave."/>
    <data name="to" id="4" type="Name" description="The location that they go to."/>
    <data name="key" id="7" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Arrive" id="16" semanticType="write Transfer warehouse operator" description="Books in some or all of a transfer.">
    <field name="quantity" id="3" type="Count" description="Units that arrived."/>
    <field name="lost" id="4" type="Count" presence="optional" description="Further units that never will."/>
    <field name="occurredAt" id="5" type="Time" presence="optional" description="When it happened, if not now."/>
    <data name="transfer" id="2" type="Name" description="The transfer."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Return" id="17" semanticType="write Done checkout warehouse operator" description="Books returned units, which await inspection.">
    <field name="occurredAt" id="5" type="Time" presence="optional" description="When it happened, if not now."/>
    <group name="lines" id="2" dimensionType="GoodsList" description="The units.">
      <field name="quantity" id="2" type="Quantity" description="Units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
    </group>
    <data name="order" id="3" type="OptionalName" description="The order that shipped them."/>
    <data name="location" id="4" type="OptionalName" description="Where; main if left out."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Inspect" id="18" semanticType="write Inspection warehouse operator" description="Puts returned units back on sale or among the damaged, and orders the refund.">
    <field name="passed" id="3" type="Count" description="Units fit for sale."/>
    <field name="failed" id="4" type="Count" description="Damaged units."/>
    <field name="refund" id="7" type="Refund" presence="optional" description="What the buyer gets back; FULL if left out."/>
    <field name="amount" id="8" type="Price" presence="optional" description="With PART, the sum in minor units."/>
    <field name="occurredAt" id="9" type="Time" presence="optional" description="When it happened, if not now."/>
    <data name="sku" id="2" type="Name" description="The SKU."/>
    <data name="location" id="5" type="OptionalName" description="Where; main if left out."/>
    <data name="order" id="6" type="OptionalName" description="The order to refund."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="WriteOff" id="19" semanticType="write Disposal warehouse operator" description="Clears damaged units from the books.">
    <field name="quantity" id="3" type="Quantity" presence="optional" description="Units; all if left out."/>
    <field name="occurredAt" id="6" type="Time" presence="optional" description="When it happened, if not now."/>
    <data name="sku" id="2" type="Name" description="The SKU."/>
    <data name="location" id="4" type="OptionalName" description="Where; main if left out."/>
    <data name="reason" id="5" type="OptionalName" description="Why, as the ledger will say."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>

  <!-- Orders -->

  <sbe:message name="Reserve" id="20" semanticType="write Reservation checkout operator" description="Holds stock for an order: every line or none.">
    <field name="holdSeconds" id="6" type="Seconds" presence="optional" description="How long to hold; the store's setting (900) if left out."/>
    <field name="vip" id="4" type="Flag" presence="optional" description="Whether the buyer is a VIP."/>
    <field name="split" id="7" type="Flag" presence="optional" description="Whether it may ship from several locations; true if left out."/>
    <field name="partial" id="8" type="Flag" presence="optional" description="Fill the lines in order as far as stock goes."/>
    <field name="force" id="10" type="Flag" presence="optional" description="Records a sale that has already happened, past halts, limits and stock. For operators."/>
    <group name="lines" id="2" dimensionType="OrderLineList" description="What the order wants.">
      <field name="quantity" id="2" type="Quantity" description="Units wanted."/>
      <field name="price" id="5" type="Price" presence="optional" description="Per unit, in minor units: 500.00 is 50000."/>
      <field name="margin" id="6" type="Margin" presence="optional" description="Per unit, in minor units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="location" id="3" type="OptionalName" description="The only location to take it from."/>
      <data name="campaign" id="4" type="OptionalName" description="The campaign whose quota it uses."/>
    </group>
    <data name="order" id="1" type="Name" description="The order id, which also makes a retry take effect once."/>
    <data name="buyer" id="3" type="OptionalName" description="Who buys. Only a keyed hash of it is stored."/>
    <data name="region" id="5" type="OptionalName" description="Where it is going."/>
    <data name="key" id="9" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="Confirm" id="21" semanticType="write Confirmation checkout operator" description="Records payment: held units become committed.">
    <field name="reclaim" id="2" type="Flag" presence="optional" description="Whether an expired hold takes its stock afresh; true if left out."/>
    <data name="order" id="1" type="Name" description="The order id."/>
    <data name="key" id="3" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="Cancel" id="22" semanticType="write Cancellation checkout operator" description="Releases what an order holds or has committed.">
    <group name="lines" id="2" dimensionType="UnitsList" description="Only these units. Needs a key.">
      <field name="quantity" id="2" type="Quantity" description="Units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
    </group>
    <data name="order" id="1" type="Name" description="The order id."/>
    <data name="key" id="3" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="Amend" id="23" semanticType="write Reservation checkout operator" description="Replaces an unpaid order's lines in one step.">
    <group name="lines" id="3" dimensionType="OrderLineList" description="What the order now wants.">
      <field name="quantity" id="2" type="Quantity" description="Units wanted."/>
      <field name="price" id="5" type="Price" presence="optional" description="Per unit, in minor units: 500.00 is 50000."/>
      <field name="margin" id="6" type="Margin" presence="optional" description="Per unit, in minor units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="location" id="3" type="OptionalName" description="The only location to take it from."/>
      <data name="campaign" id="4" type="OptionalName" description="The campaign whose quota it uses."/>
    </group>
    <data name="order" id="2" type="Name" description="The order id."/>
    <data name="region" id="4" type="OptionalName" description="Where it is now going."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="Extend" id="24" semanticType="write Extension checkout operator" description="Moves an unpaid order's deadline later.">
    <field name="holdSeconds" id="3" type="Seconds" description="The new deadline, from now. It never moves earlier."/>
    <field name="deposit" id="4" type="Flag" presence="optional" description="Marks a presale whose balance is due by the deadline."/>
    <data name="order" id="2" type="Name" description="The order id."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="Ship" id="25" semanticType="write Shipment warehouse operator" description="Takes an order's units off the shelf.">
    <field name="occurredAt" id="5" type="Time" presence="optional" description="When they left. With it the shipment is a fact and is recorded regardless."/>
    <group name="lines" id="3" dimensionType="UnitsList" description="Only these units.">
      <field name="quantity" id="2" type="Quantity" description="Units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
    </group>
    <data name="order" id="2" type="Name" description="The order id."/>
    <data name="location" id="4" type="OptionalName" description="Only the units at this location; with occurredAt, where they really left from."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="MoveOrder" id="26" semanticType="write Reservation warehouse operator" description="Moves an order's unshipped units to another location that has them free.">
    <data name="order" id="2" type="Name" description="The order id."/>
    <data name="from" id="3" type="Name" description="Where they are."/>
    <data name="to" id="4" type="Name" description="Where they will ship from."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>

  <!-- Overdraft -->
  <sbe:message name="SetPolicy" id="30" semanticType="write Policy operator" description="Sets how a SKU is sold, from the next command on. Fields left out keep their value.">
    <field name="mode" id="2" type="Mode" presence="optional" description="How far it may be oversold; HARD at first."/>
    <field name="limit" id="3" type="Total" presence="optional" description="Under SOFT, the most units that may be unbacked."/>
    <field name="limitPercent" id="4" type="Ratio" presence="optional" description="That limit as a percentage of onHand now, rounded down."/>
    <field name="waitlist" id="5" type="Flag" presence="optional" description="Whether an order for this SKU alone waits, instead of being out of stock."/>
    <data name="sku" id="1" type="Name" description="The SKU, which is created if it is new."/>
    <data name="category" id="6" type="OptionalName" description="Its category, for limits and routing."/>
    <data name="substitute" id="8" type="OptionalName" description="A SKU to offer in its place when units go missing; its own name for none."/>
    <data name="key" id="7" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Approve" id="31" semanticType="write Done operator" description="Takes an order of HIGH risk off the list of those pending confirmation.">
    <data name="order" id="1" type="Name" description="The order id."/>
    <data name="key" id="2" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="ExpectSupply" id="32" semanticType="write Done warehouse operator" description="Records a supplier's promise, which gives waiting orders their date.">
    <field name="quantity" id="5" type="Quantity" description="Units promised."/>
    <field name="dueAt" id="6" type="Time" description="When they are due."/>
    <data name="supply" id="2" type="Name" description="A name for the promise, such as the purchase order's number."/>
    <data name="sku" id="3" type="Name" description="The SKU, which is created if it is new."/>
    <data name="supplier" id="4" type="Name" description="Who promises it."/>
    <data name="location" id="7" type="OptionalName" description="Where they will arrive; main if left out."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="FailSupply" id="33" semanticType="write Policy operator" description="Withdraws what is left of a promise.">
    <field name="noRestock" id="2" type="Flag" presence="optional" description="No more can be had: the SKU becomes SOFT, with what is still promised as its limit."/>
    <data name="supply" id="1" type="Name" description="The promise."/>
    <data name="key" id="3" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="AcknowledgeAlert" id="34" semanticType="write Done operator" description="Takes an alert off the list of open ones.">
    <field name="alert" id="1" type="Serial" description="Its number."/>
    <data name="key" id="2" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>

  <!-- Campaigns -->
  <sbe:message name="SetCampaign" id="40" semanticType="write Campaign operator" description="Creates a campaign, or changes it. Fields left out keep their value.">
    <field name="startsAt" id="2" type="Time" presence="optional" description="When it starts taking orders; at once if it was never given."/>
    <field name="endsAt" id="3" type="Time" presence="optional" description="When it stops, and its unsold quota goes back to general sale."/>
    <field name="autoTransfer" id="4" type="Flag" presence="optional" description="Whether quota may move by itself between this campaign and others that allow it."/>
    <data name="campaign" id="1" type="Name" description="The campaign."/>
    <data name="key" id="5" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Allocate" id="41" semanticType="write Account operator" description="Sets free stock aside for a campaign.">
    <field name="quantity" id="4" type="Quantity" description="Units."/>
    <data name="campaign" id="2" type="Name" description="The campaign."/>
    <data name="sku" id="3" type="Name" description="The SKU."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Deallocate" id="42" semanticType="write Account operator" description="Gives a campaign's unsold quota back to general sale.">
    <field name="quantity" id="4" type="Quantity" description="Units."/>
    <data name="campaign" id="2" type="Name" description="The campaign."/>
    <data name="sku" id="3" type="Name" description="The SKU."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="TransferQuota" id="43" semanticType="write QuotaTransfer operator" description="Moves unsold quota between campaigns in one step.">
    <field name="quantity" id="5" type="Quantity" description="Units."/>
    <data name="sku" id="2" type="Name" description="The SKU."/>
    <data name="from" id="3" type="Name" description="The campaign that gives."/>
    <data name="to" id="4" type="Name" description="The campaign that gets."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="AcceptSuggestion" id="44" semanticType="write QuotaTransfer operator" description="Makes a suggested transfer, as it is suggested at this moment.">
    <field name="quantity" id="5" type="Quantity" presence="optional" description="No more units than this."/>
    <data name="sku" id="2" type="Name" description="The SKU."/>
    <data name="from" id="3" type="Name" description="The campaign that gives."/>
    <data name="to" id="4" type="Name" description="The campaign that gets."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="SetFloor" id="45" semanticType="write Account operator" description="Sets the quota that no transfer takes from a campaign.">
    <field name="units" id="3" type="Count" description="Units that stay available."/>
    <data name="campaign" id="1" type="Name" description="The campaign."/>
    <data name="sku" id="2" type="Name" description="The SKU."/>
    <data name="key" id="4" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="SetLimit" id="46" semanticType="write Done operator" description="Caps the units held or sold from now on. Of a limit that exists, only units can change.">
    <field name="units" id="5" type="Total" presence="optional" description="The cap. A new limit needs it."/>
    <field name="perBuyer" id="6" type="Flag" presence="optional" description="Whether it caps each buyer, rather than all together."/>
    <field name="periodSeconds" id="7" type="Seconds" presence="optional" description="The count starts again after each such period."/>
    <data name="limit" id="1" type="Name" description="Its name."/>
    <data name="sku" id="2" type="OptionalName" description="It counts lines of this SKU,"/>
    <data name="category" id="3" type="OptionalName" description="of this category,"/>
    <data name="campaign" id="4" type="OptionalName" description="and in this campaign. A new limit needs at least one of the three."/>
    <data name="key" id="8" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="RemoveLimit" id="47" semanticType="write Done operator" description="Removes a limit, and forgets what it has counted.">
    <data name="limit" id="1" type="Name" description="Its name."/>
    <data name="key" id="2" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="ReportTraffic" id="48" semanticType="write Done checkout operator" description="Adds page views to a campaign's traffic, which feeds the skew.">
    <field name="views" id="3" type="Count" description="Views since the last report."/>
    <data name="campaign" id="2" type="Name" description="The campaign."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>

  <!-- Warehouses -->
  <sbe:message name="SetLocation" id="50" semanticType="write Location operator" description="Declares a location, or changes it. Fields left out keep their value; a buffer or age never given follows the kind.">
    <field name="kind" id="2" type="LocationKind" presence="optional" description="How its figures arrive; OWN at first."/>
    <field name="bufferPercent" id="3" type="Percent" presence="optional" description="The part of onHand that is not sold."/>
    <field name="safetyUnits" id="4" type="Count" presence="optional" description="Further units of each SKU that are not sold."/>
    <field name="maxAgeSeconds" id="5" type="Age" presence="optional" description="How old a figure may be before it is stale; 0 for ever."/>
    <field name="enabled" id="6" type="Flag" presence="optional" description="Whether it takes new orders."/>
    <data name="location" id="1" type="Name" description="The location."/>
    <data name="key" id="7" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="Heartbeat" id="51" semanticType="write Location warehouse operator" description="Says that a CALLBACK location has sent every change so far.">
    <field name="asOf" id="2" type="Time" presence="optional" description="Up to when, if not now."/>
    <data name="location" id="1" type="Name" description="The location."/>
    <data name="key" id="3" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="SetRoute" id="52" semanticType="write Done operator" description="Sets one cell of the location-by-region table. Fields left out keep their value.">
    <field name="distance" id="3" type="Count" presence="optional" description="In any unit, the same throughout. A new route that serves needs it."/>
    <field name="cost" id="4" type="Count" presence="optional" description="Of getting overdrawn goods through it to the region, in minor units."/>
    <field name="serves" id="5" type="Flag" presence="optional" description="Whether it delivers there; true at first."/>
    <data name="location" id="1" type="Name" description="The location."/>
    <data name="region" id="2" type="Name" description="The region."/>
    <data name="key" id="6" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="SetWeights" id="53" semanticType="write Weights operator" description="Sets what routing values for a category. Fields left out keep their value, at first the store's.">
    <field name="distance" id="2" type="Percent" presence="optional" description="The weight of being near."/>
    <field name="cover" id="3" type="Percent" presence="optional" description="The weight of having plenty."/>
    <field name="watermark" id="4" type="Percent" presence="optional" description="The weight of owing little."/>
    <data name="category" id="1" type="Name" description="The category."/>
    <data name="key" id="5" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>

  <!-- Operating -->

  <sbe:message name="Halt" id="60" semanticType="write Done operator" description="Stops selling one SKU, or all, until resumed.">
    <field name="shipping" id="2" type="Flag" presence="optional" description="Stop parcels too."/>
    <data name="sku" id="1" type="OptionalName" description="The SKU; the whole store if left out."/>
    <data name="key" id="3" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="Resume" id="61" semanticType="write Done operator" description="Lifts the halt on one SKU, or the one on the whole store.">
    <data name="sku" id="1" type="OptionalName" description="The SKU; the whole store if left out."/>
    <data name="key" id="2" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="CloseCase" id="62" semanticType="write CaseResult operator" description="Settles a case.">
    <field name="outcome" id="3" type="CaseOutcome" description="COMPENSATED, WAITING or SETTLED."/>
    <field name="coupon" id="5" type="Price" presence="optional" description="With COMPENSATED, the coupon in minor units; the units' value up to the store's cap if left out."/>
    <data name="order" id="2" type="Name" description="The order id."/>
    <data name="sku" id="4" type="OptionalName" description="Which case, if the order has several."/>
    <data name="note" id="6" type="OptionalName" description="What was done, as the ledger will say."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="SetMessage" id="63" semanticType="write Done operator" description="Changes what buyers are told in a case.">
    <field name="situation" id="1" type="Situation" description="When it is used."/>
    <field name="language" id="2" type="Language" description="Its language."/>
    <data name="text" id="3" type="Sentence" description="Up to 2,000 bytes, in which {order}, {sku}, {units}, {substitute}, {value} and {coupon} are filled in."/>
    <data name="key" id="4" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="SettleParcel" id="64" semanticType="write Parcel operator" description="Refunds or reships units that shipped, and were lost or stopped on the way.">
    <group name="lines" id="3" dimensionType="GoodsList" description="The units.">
      <field name="quantity" id="2" type="Quantity" description="Units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
    </group>
    <data name="order" id="2" type="Name" description="The order id."/>
    <data name="replacement" id="4" type="OptionalName" description="The id of a new, paid order that reships them; they are refunded if it is left out."/>
    <data name="stoppedAt" id="5" type="OptionalName" description="The location that the parcel came back to, where its units await inspection."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="SetSettings" id="70" semanticType="write Settings operator" description="Changes the store's settings. Those left out keep their value.">
    <field name="holdSeconds" id="1" type="Seconds" presence="optional" description="How long a reservation holds unless it says otherwise."/>
    <field name="orderRetentionSeconds" id="2" type="Seconds" presence="optional" description="How long a finished order and its keys are remembered."/>
    <field name="keyRetentionSeconds" id="3" type="Seconds" presence="optional" description="How long other keys are remembered."/>
    <field name="capacityBytes" id="4" type="Capacity" presence="optional" description="The most memory that state may take, if the process has that much."/>
    <field name="platformLimit" id="5" type="Total" presence="optional" description="The most that all SKUs' watermarks may add up to. The highest value means no limit."/>
    <field name="mediumRiskPercent" id="6" type="Percent" presence="optional" description="The part of an overdraft limit above which risk is MEDIUM."/>
    <field name="highRiskPercent" id="7" type="Percent" presence="optional" description="The part above which it is HIGH."/>
    <field name="rearmPercent" id="8" type="Percent" presence="optional" description="How far below such a line, as a part of the limit, the watermark must fall before its alert can fire again."/>
    <field name="escalationSeconds" id="9" type="Seconds" presence="optional" description="How long a restock request may go without a promise."/>
    <field name="waitlistSeconds" id="10" type="Seconds" presence="optional" description="How long an order stays on a waitlist."/>
    <field name="promotedHoldSeconds" id="11" type="Seconds" presence="optional" description="How long an order holds once it leaves a waitlist."/>
    <field name="lowStockPercent" id="12" type="Percent" presence="optional" description="The part of the last restock's level below which free stock is low."/>
    <field name="skewWindowSeconds" id="13" type="Seconds" presence="optional" description="How far back skew looks."/>
    <field name="restockResponseSeconds" id="14" type="Seconds" presence="optional" description="For how long a suggested transfer provides, and leaves its source provided."/>
    <field name="autoTransferSkewPercent" id="15" type="Ratio" presence="optional" description="The skew above which quota moves by itself."/>
    <field name="autoTransferSeconds" id="16" type="Seconds" presence="optional" description="For how long it must have been above that."/>
    <field name="autoTransferLeftPercent" id="17" type="Percent" presence="optional" description="The part of its quota that the campaign must be below."/>
    <field name="utcOffsetMinutes" id="18" type="Offset" presence="optional" description="The store's time zone, to which new limits align their periods."/>
    <field name="polledBufferPercent" id="20" type="Percent" presence="optional" description="The buffer that a POLLED location is given."/>
    <field name="polledMaxAgeSeconds" id="21" type="Seconds" presence="optional" description="How old its figures may be."/>
    <field name="callbackBufferPercent" id="22" type="Percent" presence="optional" description="The buffer that a CALLBACK location is given."/>
    <field name="callbackMaxAgeSeconds" id="23" type="Seconds" presence="optional" description="How long it may be silent."/>
    <field name="movementRetentionSeconds" id="24" type="Seconds" presence="optional" description="How long movements are kept for late reports."/>
    <field name="varianceUnits" id="25" type="Count" presence="optional" description="A count this close to the books is booked at once."/>
    <field name="variancePercent" id="26" type="Percent" presence="optional" description="So is one within this part of them."/>
    <field name="distanceWeight" id="27" type="Percent" presence="optional" description="What routing gives to being near, unless the category says otherwise."/>
    <field name="coverWeight" id="28" type="Percent" presence="optional" description="Likewise to having plenty."/>
    <field name="watermarkWeight" id="29" type="Percent" presence="optional" description="Likewise to owing little."/>
    <field name="transferCostPercent" id="30" type="Ratio" presence="optional" description="The part of an order's margin above which overdraft avoids a location."/>
    <field name="releaseSeconds" id="31" type="Seconds" presence="optional" description="How long after a loss unpaid orders are ended and cases opened."/>
    <field name="shippingPauseSeconds" id="32" type="Seconds" presence="optional" description="How long a loss stops parcels."/>
    <field name="compensationSeconds" id="33" type="Seconds" presence="optional" description="How long an automatic case waits before it is carried out."/>
    <field name="outageSeconds" id="34" type="Age" presence="optional" description="A gap in running longer than this, and than 20 seconds, starts those waits again."/>
    <field name="ticketValue" id="35" type="Price" presence="optional" description="Missing units worth more than this need a person."/>
    <field name="couponCap" id="36" type="Price" presence="optional" description="The largest automatic coupon."/>
    <field name="patrolSeconds" id="37" type="Seconds" presence="optional" description="How often the balances are checked against the live orders."/>
    <field name="accountsCheckSeconds" id="38" type="Seconds" presence="optional" description="How often the accounts are checked against the ledger."/>
    <field name="fullCheckSeconds" id="39" type="Seconds" presence="optional" description="How often journal, snapshot and live state are checked against each other."/>
    <field name="standingUnits" id="40" type="Count" presence="optional" description="A watermark above this alerts if it stands with no supply promised."/>
    <field name="standingSeconds" id="41" type="Seconds" presence="optional" description="How long it may stand so."/>
    <field name="indicatorWindowSeconds" id="42" type="Seconds" presence="optional" description="The time that the idle-lock rate and the pace of sales are measured over."/>
    <field name="idleLockPercent" id="43" type="Percent" presence="optional" description="An idle-lock rate above this alerts, and again once it has been at half of this."/>
    <field name="idleLockOrders" id="44" type="Quantity" presence="optional" description="The fewest abandoned orders that can raise that alert."/>
    <data name="key" id="19" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="Snapshot" id="71" semanticType="read Status operator" description="Starts a snapshot. It is on disk once snapshotSequence reaches this reply's sequence."/>

  <!-- The books -->
  <sbe:message name="RunCheck" id="150" semanticType="read CheckReport operator" description="Starts a check of the books now. get-check has its result once it is no longer running.">
    <field name="check" id="1" type="Check" description="PATROL, ACCOUNTS or FULL."/>
  </sbe:message>
  <sbe:message name="Rebuild" id="151" semanticType="write CheckReport operator" description="Starts to recompute a SKU from the ledger, and to mend its balances. get-check has the result once it is no longer running.">
    <data name="sku" id="1" type="Name" description="The SKU."/>
    <data name="key" id="2" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="GetCheck" id="152" semanticType="read CheckReport anyone" description="The last result of a check.">
    <field name="check" id="1" type="Check" description="Which."/>
    <data name="sku" id="2" type="OptionalName" description="With REBUILD, whose."/>
  </sbe:message>
  <sbe:message name="ListIndicators" id="153" semanticType="read IndicatorPage anyone" description="Lists the indicators of SKUs, or of one campaign's accounts.">
    <field name="cursor" id="3" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="4" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="sku" id="1" type="OptionalName" description="Only those of this SKU."/>
    <data name="campaign" id="2" type="OptionalName" description="Those of this campaign, instead of those of whole SKUs."/>
  </sbe:message>
  <sbe:message name="ListSellOuts" id="154" semanticType="read SellOutPage anyone" description="Lists the SKUs, and accounts of open campaigns, that will sell out within the indicator window at its pace.">
    <field name="cursor" id="1" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="2" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
  </sbe:message>

  <!-- Access -->
  <sbe:message name="GrantToken" id="75" semanticType="write Done admin" description="Lets a token in. The token itself is never sent or stored; create-token makes one and grants it.">
    <field name="role" id="2" type="Role" description="What it may do."/>
    <data name="name" id="1" type="Name" description="Who holds it, as the ledger will say."/>
    <data name="sha256" id="3" type="Name" description="The token's SHA-256, as 64 hexadecimal digits in lower case."/>
    <data name="key" id="4" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="RevokeToken" id="76" semanticType="write Done admin" description="Shuts a token out at once, on open connections too.">
    <data name="name" id="1" type="Name" description="The token's name."/>
    <data name="key" id="2" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="ListTokens" id="77" semanticType="read TokenPage admin" description="Lists the tokens that are let in."/>

  <!-- Reads -->

  <sbe:message name="GetStock" id="80" semanticType="read Stock anyone" description="Shows a SKU's stock.">
    <data name="sku" id="1" type="Name" description="The SKU."/>
    <data name="location" id="2" type="OptionalName" description="One location; all together if left out."/>
  </sbe:message>

  <sbe:message name="GetStocks" id="81" semanticType="read StockPage anyone" description="Shows many SKUs' stock at one instant.">
    <group name="skus" id="1" dimensionType="SkuNameList" description="The SKUs.">
      <data name="sku" id="1" type="Name" description="The SKU."/>
    </group>
  </sbe:message>

  <sbe:message name="ListStock" id="82" semanticType="read StockPage anyone" description="Lists SKUs, oldest first. In a search, a page with a cursor may be empty.">
    <field name="cursor" id="2" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="3" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="search" id="4" type="OptionalName" description="Only SKUs whose name has this in it, whatever the case of its ASCII letters. The one of just that name comes first."/>
  </sbe:message>

  <sbe:message name="GetOrder" id="83" semanticType="read Order anyone" description="Shows an order.">
    <data name="order" id="1" type="Name" description="The order id."/>
  </sbe:message>

  <sbe:message name="ListOrders" id="84" semanticType="read OrderPage anyone" description="Lists the orders in memory, in no set order. A page with a cursor may be empty.">
    <field name="state" id="1" type="OrderState" presence="optional" description="Only orders in this state."/>
    <field name="cursor" id="2" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="3" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
  </sbe:message>

  <sbe:message name="GetSettings" id="85" semanticType="read Settings anyone" description="Shows the store's settings."/>

  <sbe:message name="GetStatus" id="86" semanticType="read Status anyone" description="Shows the store's position, size and health."/>
  <sbe:message name="GetPolicy" id="87" semanticType="read Policy anyone" description="Shows how a SKU is sold.">
    <data name="sku" id="1" type="Name" description="The SKU."/>
  </sbe:message>
  <sbe:message name="ListPending" id="88" semanticType="read PendingPage anyone" description="Lists the orders of HIGH risk that wait for stock or an operator. A page with a cursor may be empty.">
    <field name="cursor" id="1" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="2" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
  </sbe:message>
  <sbe:message name="ListSupplies" id="89" semanticType="read SupplyPage anyone" description="Lists open promises of supply. A page with a cursor may be empty.">
    <field name="cursor" id="2" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="3" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="sku" id="1" type="OptionalName" description="Only those of this SKU."/>
  </sbe:message>
  <sbe:message name="ListAlerts" id="90" semanticType="read AlertPage anyone" description="Lists open alerts, newest first. A page with a cursor may be empty.">
    <field name="all" id="2" type="Flag" presence="optional" description="Acknowledged ones too."/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="4" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="sku" id="1" type="OptionalName" description="Only those of this SKU."/>
  </sbe:message>
  <sbe:message name="GetCampaign" id="91" semanticType="read Account anyone" description="Shows a campaign's account for a SKU.">
    <data name="campaign" id="1" type="Name" description="The campaign."/>
    <data name="sku" id="2" type="Name" description="The SKU."/>
  </sbe:message>
  <sbe:message name="ListCampaigns" id="92" semanticType="read CampaignPage anyone" description="Lists campaigns, oldest first.">
    <field name="cursor" id="1" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="2" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
  </sbe:message>
  <sbe:message name="ListAccounts" id="93" semanticType="read AccountPage anyone" description="Lists campaigns' accounts, each page at one instant. A page with a cursor may be empty.">
    <field name="cursor" id="3" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="4" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="campaign" id="1" type="OptionalName" description="Only those of this campaign."/>
    <data name="sku" id="2" type="OptionalName" description="Only those of this SKU."/>
  </sbe:message>
  <sbe:message name="ListLimits" id="94" semanticType="read LimitPage anyone" description="Lists limits, oldest first. A page with a cursor may be empty.">
    <field name="cursor" id="1" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="2" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
  </sbe:message>
  <sbe:message name="ListSuggestions" id="95" semanticType="read SuggestionPage anyone" description="Lists transfers from slow campaigns to fast ones. A page with a cursor may be empty.">
    <field name="cursor" id="2" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="3" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="sku" id="1" type="OptionalName" description="Only those of this SKU."/>
  </sbe:message>
  <sbe:message name="ListLocations" id="96" semanticType="read LocationPage anyone" description="Lists all locations, with the age of their figures."/>
  <sbe:message name="ListShelves" id="97" semanticType="read ShelfPage anyone" description="Lists the stock of each SKU at each location that has had it. A page with a cursor may be empty.">
    <field name="stale" id="3" type="Flag" presence="optional" description="Only stale stock."/>
    <field name="variance" id="4" type="Flag" presence="optional" description="Only stock with an open variance."/>
    <field name="cursor" id="5" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="6" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="location" id="1" type="OptionalName" description="Only this location."/>
    <data name="sku" id="2" type="OptionalName" description="Only this SKU."/>
  </sbe:message>
  <sbe:message name="ListTransfers" id="98" semanticType="read TransferPage anyone" description="Lists transfers with units on the way. A page with a cursor may be empty.">
    <field name="cursor" id="1" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="2" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
  </sbe:message>
  <sbe:message name="ListRoutes" id="99" semanticType="read RoutePage anyone" description="Lists the location-by-region table.">
    <field name="cursor" id="1" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="2" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
  </sbe:message>
  <sbe:message name="ExplainRoute" id="100" semanticType="read Routing anyone" description="Shows where an order would be taken from now, and why. It holds nothing.">
    <field name="split" id="3" type="Flag" presence="optional" description="Whether it may ship from several locations; true if left out."/>
    <group name="lines" id="1" dimensionType="OrderLineList" description="What the order wants.">
      <field name="quantity" id="2" type="Quantity" description="Units wanted."/>
      <field name="price" id="5" type="Price" presence="optional" description="Per unit, in minor units: 500.00 is 50000."/>
      <field name="margin" id="6" type="Margin" presence="optional" description="Per unit, in minor units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="location" id="3" type="OptionalName" description="The only location to take it from."/>
      <data name="campaign" id="4" type="OptionalName" description="The campaign whose quota it uses."/>
    </group>
    <data name="region" id="2" type="OptionalName" description="Where it is going."/>
  </sbe:message>
  <sbe:message name="ListCases" id="101" semanticType="read CasePage anyone" description="Lists open cases, in no set order. A page with a cursor may be empty.">
    <field name="kind" id="2" type="CaseKind" presence="optional" description="Only those of this kind."/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="4" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="sku" id="1" type="OptionalName" description="Only those of this SKU."/>
  </sbe:message>
  <sbe:message name="ListLosses" id="102" semanticType="read LossPage anyone" description="Lists the SKUs whose orders have lost backing, halted or tolerated. A page with a cursor may be empty.">
    <field name="cursor" id="1" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="2" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
  </sbe:message>
  <sbe:message name="ListMessages" id="103" semanticType="read MessagePage anyone" description="Lists the templates of what buyers are told."/>
  <sbe:message name="ListHalts" id="104" semanticType="read HaltPage anyone" description="Lists the SKUs that have a halt of their own, oldest SKU first.">
    <field name="cursor" id="1" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="2" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="sku" id="3" type="OptionalName" description="Only this SKU, if it is halted."/>
  </sbe:message>
  <sbe:message name="GetCaller" id="105" semanticType="read Caller anyone" description="Shows the name and role of the token that asks."/>

  <!-- The ledger -->
  <sbe:message name="GetHistory" id="120" semanticType="read History anyone" description="Lists the ledger entries of an order or of a SKU.">
    <field name="newestFirst" id="3" type="Flag" presence="optional" description="Whether to start with the newest entry."/>
    <field name="cursor" id="4" type="Bookmark" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="5" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <data name="order" id="1" type="OptionalName" description="The order id."/>
    <data name="sku" id="2" type="OptionalName" description="The SKU, in place of an order."/>
  </sbe:message>
  <sbe:message name="ReadFeed" id="121" semanticType="read FeedPage anyone" description="Lists the durable events that follow a cursor.">
    <field name="after" id="1" type="Bookmark" presence="optional" description="The cursor of the page before, or the sequence of an event; 0 for the beginning, and now if left out."/>
    <field name="limit" id="3" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
    <group name="kinds" id="2" dimensionType="EventKindList" description="Only events of these kinds.">
      <data name="kind" id="1" type="Name" description="The kind, such as OrderExpired."/>
    </group>
  </sbe:message>
  <sbe:message name="SetWebhook" id="122" semanticType="write Done admin" description="Has alerts, halts and compensation orders posted to an address.">
    <field name="after" id="4" type="Bookmark" presence="optional" description="The sequence to go on after, to send events again or to pass one over. A new one starts now."/>
    <field name="allowPlaintext" id="5" type="Flag" presence="optional" description="Allows an http URL beyond loopback."/>
    <data name="name" id="1" type="Name" description="What to call it."/>
    <data name="address" id="2" type="OptionalSentence" description="The URL to post to; required for a new one."/>
    <data name="secret" id="3" type="OptionalName" description="Signs each post: at least 16 bytes, and required for a new one. It is never shown again."/>
    <data name="key" id="6" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="RemoveWebhook" id="123" semanticType="write Done admin" description="Stops a webhook, and forgets its address and secret.">
    <data name="name" id="1" type="Name" description="Its name."/>
    <data name="key" id="2" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>
  <sbe:message name="ListWebhooks" id="124" semanticType="read WebhookPage admin" description="Lists the webhooks, and how far each has come."/>
  <sbe:message name="GetTrend" id="125" semanticType="read Trend anyone" description="Shows a SKU's stock over time, in a few points however long its ledger is.">
    <field name="from" id="2" type="Time" presence="optional" description="Where to start; at the SKU's beginning if left out."/>
    <field name="points" id="3" type="PointCount" presence="optional" description="Most points; 100 if left out."/>
    <data name="sku" id="1" type="Name" description="The SKU."/>
  </sbe:message>

  <!-- Replies -->

  <sbe:message name="Refusal" id="200" semanticType="reply" description="The reply to any command that was not carried out.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <group name="shortages" id="4" dimensionType="ShortageList" description="For a lack of stock, quota or room under a limit, the lines that are short.">
      <field name="line" id="1" type="uint16" description="The line's position in the command, from 0."/>
      <field name="quantity" id="3" type="int32" description="Units it wants."/>
      <field name="available" id="4" type="int32" description="Units it could have, after the lines before it."/>
      <data name="sku" id="2" type="Name" description="The SKU."/>
    </group>
    <data name="message" id="3" type="Sentence" description="The cause, in words."/>
  </sbe:message>

  <sbe:message name="Done" id="201" semanticType="reply" description="A reply with nothing to add.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
  </sbe:message>

  <sbe:message name="Receipt" id="202" semanticType="reply" description="A change in onHand.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="onHand" id="3" type="int64" description="Units on hand at that location afterwards."/>
  </sbe:message>

  <sbe:message name="Reservation" id="203" semanticType="reply" description="What an order was given.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="state" id="3" type="OrderState" description="HELD or WAITLISTED, or a later state in the reply to a retry."/>
    <field name="deadline" id="4" type="Time" presence="optional" description="When the hold or the wait ends."/>
    <field name="risk" id="5" type="Risk" description="The risk of its worst line."/>
    <field name="place" id="7" type="int32" presence="optional" description="While it is waitlisted, its place from 1."/>
    <field name="outlook" id="8" type="Outlook" presence="optional" description="While it is waitlisted or unbacked, whether stock is promised for it."/>
    <field name="expectedAt" id="9" type="Time" presence="optional" description="When that stock is due."/>
    <field name="restockPercent" id="10" type="uint8" presence="optional" description="The chance that it comes on time, by the supplier's record."/>
    <group name="lines" id="6" dimensionType="AllocationList" description="Each line's units and location.">
      <field name="line" id="1" type="uint16" description="The line's position in the command, from 0."/>
      <field name="quantity" id="4" type="int32" description="Units it has: with partial, possibly none."/>
      <data name="sku" id="2" type="Name" description="The SKU."/>
      <data name="location" id="3" type="Name" description="Where they are."/>
    </group>
  </sbe:message>

  <sbe:message name="Confirmation" id="204" semanticType="reply" description="A payment recorded.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="state" id="3" type="OrderState" description="The order's state afterwards."/>
    <field name="reclaimed" id="4" type="Flag" description="Whether the hold had expired and took its stock afresh."/>
  </sbe:message>

  <sbe:message name="Cancellation" id="205" semanticType="reply" description="Units released.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="state" id="3" type="OrderState" description="The order's state afterwards."/>
    <field name="released" id="4" type="int64" description="Units released."/>
  </sbe:message>

  <sbe:message name="Extension" id="206" semanticType="reply" description="A hold extended.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="deadline" id="3" type="Time" description="When the hold now ends."/>
  </sbe:message>

  <sbe:message name="Shipment" id="207" semanticType="reply" description="Units shipped.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="state" id="3" type="OrderState" description="The order's state afterwards."/>
    <field name="shipped" id="4" type="int64" description="Units in this shipment."/>
    <field name="caseOpened" id="5" type="Flag" description="Whether they left unpaid or after being released, which needs a person."/>
  </sbe:message>

  <sbe:message name="Stock" id="220" semanticType="reply" description="A SKU's stock.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="onHand" id="5" type="int64" description="Good units on the shelf, including those paid for and not yet shipped."/>
    <field name="held" id="6" type="int64" description="Reserved and unpaid."/>
    <field name="committed" id="7" type="int64" description="Paid and unshipped."/>
    <field name="watermark" id="8" type="int64" description="Held or committed units that no real unit backs."/>
    <field name="inTransit" id="9" type="int64" description="On the way from another location."/>
    <field name="incoming" id="10" type="int64" description="Promised by a supplier."/>
    <field name="inspection" id="11" type="int64" description="Returned and awaiting a check."/>
    <field name="damaged" id="12" type="int64" description="Not to be sold."/>
    <field name="available" id="13" type="int64" description="What an order could take now."/>
    <field name="halted" id="14" type="Flag" description="Whether selling is stopped."/>
    <field name="buffer" id="15" type="int64" description="Kept off sale as a margin for error."/>
    <field name="withheld" id="16" type="int64" description="Kept off sale while a variance is open."/>
    <field name="stale" id="17" type="Flag" description="Whether any of it rests on a figure that is too old."/>
    <data name="sku" id="3" type="Name" description="The SKU."/>
    <data name="location" id="4" type="OptionalName" description="The location, if one was asked for."/>
  </sbe:message>

  <sbe:message name="StockPage" id="221" semanticType="reply" description="The stock of many SKUs.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="4" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="stock" id="3" dimensionType="StockLevelList" description="One entry for each SKU.">
      <field name="onHand" id="5" type="int64" description="Good units on the shelf, including those paid for and not yet shipped."/>
      <field name="held" id="6" type="int64" description="Reserved and unpaid."/>
      <field name="committed" id="7" type="int64" description="Paid and unshipped."/>
      <field name="watermark" id="8" type="int64" description="Held or committed units that no real unit backs."/>
      <field name="inTransit" id="9" type="int64" description="On the way from another location."/>
      <field name="incoming" id="10" type="int64" description="Promised by a supplier."/>
      <field name="inspection" id="11" type="int64" description="Returned and awaiting a check."/>
      <field name="damaged" id="12" type="int64" description="Not to be sold."/>
      <field name="available" id="13" type="int64" description="What an order could take now."/>
      <field name="halted" id="14" type="Flag" description="Whether selling is stopped."/>
      <data name="sku" id="3" type="Name" description="The SKU."/>
    </group>
  </sbe:message>

  <sbe:message name="Order" id="222" semanticType="reply" description="An order.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="state" id="4" type="OrderState" description="Where it stands."/>
    <field name="risk" id="5" type="Risk" description="The risk of its worst line."/>
    <field name="deadline" id="6" type="Time" presence="optional" description="When the hold or the wait ends."/>
    <field name="deposit" id="7" type="Flag" description="Whether a deposit was paid."/>
    <field name="shippable" id="8" type="Flag" description="Whether all that is left could ship now."/>
    <field name="caseOpen" id="9" type="Flag" description="Whether it has an open case."/>
    <field name="held" id="10" type="int64" description="Units reserved and unpaid."/>
    <field name="committed" id="11" type="int64" description="Units paid and unshipped."/>
    <field name="shipped" id="12" type="int64" description="Units shipped."/>
    <field name="unbacked" id="13" type="int64" description="Held or committed units that no real unit backs."/>
    <field name="place" id="15" type="int32" presence="optional" description="While it is waitlisted, its place from 1."/>
    <field name="outlook" id="16" type="Outlook" presence="optional" description="While it is waitlisted or unbacked, whether stock is promised for it."/>
    <field name="expectedAt" id="17" type="Time" presence="optional" description="When that stock is due."/>
    <field name="restockPercent" id="18" type="uint8" presence="optional" description="The chance that it comes on time, by the supplier's record."/>
    <field name="pending" id="19" type="Flag" description="Whether its risk is HIGH and no operator has approved it."/>
    <group name="lines" id="14" dimensionType="LineStatusList" description="Its lines.">
      <field name="held" id="3" type="int32" description="Units reserved and unpaid."/>
      <field name="committed" id="4" type="int32" description="Units paid and unshipped."/>
      <field name="shipped" id="5" type="int32" description="Units shipped."/>
      <field name="unbacked" id="6" type="int32" description="Held or committed units that no real unit backs."/>
      <field name="price" id="7" type="Price" presence="optional" description="Per unit, in minor units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="location" id="2" type="Name" description="Where they are."/>
      <data name="campaign" id="8" type="OptionalName" description="The campaign whose quota it uses."/>
    </group>
    <data name="order" id="3" type="Name" description="The order id."/>
  </sbe:message>

  <sbe:message name="OrderPage" id="223" semanticType="reply" description="A page of orders.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="4" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="orders" id="3" dimensionType="OrderSummaryList" description="One entry for each order.">
      <field name="state" id="2" type="OrderState" description="Where it stands."/>
      <field name="deadline" id="3" type="Time" presence="optional" description="When the hold or the wait ends."/>
      <data name="order" id="1" type="Name" description="The order id."/>
    </group>
  </sbe:message>

  <sbe:message name="Settings" id="224" semanticType="reply" description="The store's settings.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="holdSeconds" id="3" type="Seconds" description="How long a reservation holds unless it says otherwise."/>
    <field name="orderRetentionSeconds" id="4" type="Seconds" description="How long a finished order and its keys are remembered."/>
    <field name="keyRetentionSeconds" id="5" type="Seconds" description="How long other keys are remembered."/>
    <field name="capacityBytes" id="6" type="Capacity" description="The most memory that state may take, if the process has that much."/>
    <field name="platformLimit" id="7" type="Total" description="The most that all SKUs' watermarks may add up to. The highest value means no limit."/>
    <field name="mediumRiskPercent" id="8" type="Percent" description="The part of an overdraft limit above which risk is MEDIUM."/>
    <field name="highRiskPercent" id="9" type="Percent" description="The part above which it is HIGH."/>
    <field name="rearmPercent" id="10" type="Percent" description="How far below such a line, as a part of the limit, the watermark must fall before its alert can fire again."/>
    <field name="escalationSeconds" id="11" type="Seconds" description="How long a restock request may go without a promise."/>
    <field name="waitlistSeconds" id="12" type="Seconds" description="How long an order stays on a waitlist."/>
    <field name="promotedHoldSeconds" id="13" type="Seconds" description="How long an order holds once it leaves a waitlist."/>
    <field name="lowStockPercent" id="14" type="Percent" description="The part of the last restock's level below which free stock is low."/>
    <field name="skewWindowSeconds" id="15" type="Seconds" description="How far back skew looks."/>
    <field name="restockResponseSeconds" id="16" type="Seconds" description="For how long a suggested transfer provides, and leaves its source provided."/>
    <field name="autoTransferSkewPercent" id="17" type="Ratio" description="The skew above which quota moves by itself."/>
    <field name="autoTransferSeconds" id="18" type="Seconds" description="For how long it must have been above that."/>
    <field name="autoTransferLeftPercent" id="19" type="Percent" description="The part of its quota that the campaign must be below."/>
    <field name="utcOffsetMinutes" id="20" type="Offset" description="The store's time zone, to which new limits align their periods."/>
    <field name="polledBufferPercent" id="21" type="Percent" description="The buffer that a POLLED location is given."/>
    <field name="polledMaxAgeSeconds" id="22" type="Seconds" description="How old its figures may be."/>
    <field name="callbackBufferPercent" id="23" type="Percent" description="The buffer that a CALLBACK location is given."/>
    <field name="callbackMaxAgeSeconds" id="24" type="Seconds" description="How long it may be silent."/>
    <field name="movementRetentionSeconds" id="25" type="Seconds" description="How long movements are kept for late reports."/>
    <field name="varianceUnits" id="26" type="Count" description="A count this close to the books is booked at once."/>
    <field name="variancePercent" id="27" type="Percent" description="So is one within this part of them."/>
    <field name="distanceWeight" id="28" type="Percent" description="What routing gives to being near, unless the category says otherwise."/>
    <field name="coverWeight" id="29" type="Percent" description="Likewise to having plenty."/>
    <field name="watermarkWeight" id="30" type="Percent" description="Likewise to owing little."/>
    <field name="transferCostPercent" id="31" type="Ratio" description="The part of an order's margin above which overdraft avoids a location."/>
    <field name="releaseSeconds" id="32" type="Seconds" description="How long after a loss unpaid orders are ended and cases opened."/>
    <field name="shippingPauseSeconds" id="33" type="Seconds" description="How long a loss stops parcels."/>
    <field name="compensationSeconds" id="34" type="Seconds" description="How long an automatic case waits before it is carried out."/>
    <field name="outageSeconds" id="35" type="Age" description="A gap in running longer than this, and than 20 seconds, starts those waits again."/>
    <field name="ticketValue" id="36" type="Price" description="Missing units worth more than this need a person."/>
    <field name="couponCap" id="37" type="Price" description="The largest automatic coupon."/>
    <field name="patrolSeconds" id="38" type="Seconds" description="How often the balances are checked against the live orders."/>
    <field name="accountsCheckSeconds" id="39" type="Seconds" description="How often the accounts are checked against the ledger."/>
    <field name="fullCheckSeconds" id="40" type="Seconds" description="How often journal, snapshot and live state are checked against each other."/>
    <field name="standingUnits" id="41" type="Count" description="A watermark above this alerts if it stands with no supply promised."/>
    <field name="standingSeconds" id="42" type="Seconds" description="How long it may stand so."/>
    <field name="indicatorWindowSeconds" id="43" type="Seconds" description="The time that the idle-lock rate and the pace of sales are measured over."/>
    <field name="idleLockPercent" id="44" type="Percent" description="An idle-lock rate above this alerts, and again once it has been at half of this."/>
    <field name="idleLockOrders" id="45" type="Quantity" description="The fewest abandoned orders that can raise that alert."/>
  </sbe:message>

  <sbe:message name="Status" id="225" semanticType="reply" description="The store's position, size and health.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="sequence" id="3" type="int64" description="The number of the last event."/>
    <field name="time" id="4" type="Time" description="The engine's time."/>
    <field name="nextDueAt" id="5" type="Time" presence="optional" description="When the engine next has work of its own, such as an expiry."/>
    <field name="skus" id="6" type="int64" description="SKUs."/>
    <field name="orders" id="7" type="int64" description="Orders in memory, finished ones included."/>
    <field name="liveOrders" id="8" type="int64" description="Orders that are held or confirmed."/>
    <field name="keys" id="9" type="int64" description="Keys in memory."/>
    <field name="usedBytes" id="10" type="int64" description="What counts against the capacity, including the room kept for live orders."/>
    <field name="capacityBytes" id="11" type="int64" description="The setting, or the memory of this process if that is less."/>
    <field name="memoryBytes" id="12" type="int64" description="Memory that state and its indexes take."/>
    <field name="halted" id="13" type="Flag" description="Whether the whole store is halted."/>
    <field name="diskFull" id="14" type="Flag" description="Whether writes are refused for lack of disk space."/>
    <field name="snapshotSequence" id="15" type="int64" description="The last event in the newest snapshot."/>
    <field name="snapshotRunning" id="16" type="Flag" description="Whether a snapshot is being written, or is about to be."/>
    <field name="haltedSkus" id="17" type="int64" description="SKUs that have a halt of their own."/>
    <field name="openVariances" id="18" type="int64" description="Counts that are not yet settled."/>
    <field name="openAlerts" id="19" type="int64" description="Alerts in memory that nobody has acknowledged."/>
    <field name="openCases" id="20" type="int64" description="Open cases."/>
    <field name="waitingOrders" id="21" type="int64" description="Orders on waitlists."/>
    <field name="watermark" id="22" type="int64" description="The unbacked units of all SKUs."/>
  </sbe:message>
<sbe:message name="TokenPage" id="226" semanticType="reply" description="All tokens.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <group name="tokens" id="3" dimensionType="TokenSummaryList" description="One entry for each token.">
      <field name="role" id="2" type="Role" description="What it may do."/>
      <field name="grantedAt" id="3" type="Time" description="When it was let in."/>
      <data name="name" id="1" type="Name" description="Who holds it."/>
    </group>
  </sbe:message>
  <sbe:message name="Policy" id="227" semanticType="reply" description="How a SKU is sold.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="mode" id="4" type="Mode" description="How far it may be oversold."/>
    <field name="limit" id="5" type="int64" description="Under SOFT, the most units that may be unbacked."/>
    <field name="waitlist" id="6" type="Flag" description="Whether orders may wait for it."/>
    <field name="waiting" id="7" type="int32" description="Orders on its waitlist."/>
    <field name="waitingUnits" id="8" type="int64" description="The units that they want."/>
    <data name="sku" id="3" type="Name" description="The SKU."/>
    <data name="category" id="9" type="OptionalName" description="Its category."/>
    <data name="substitute" id="10" type="OptionalName" description="What is offered in its place."/>
  </sbe:message>
  <sbe:message name="PendingPage" id="228" semanticType="reply" description="A page of orders that are pending confirmation.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="orders" id="4" dimensionType="PendingOrderList" description="One entry for each order.">
      <field name="state" id="2" type="OrderState" description="Where it stands."/>
      <field name="unbacked" id="3" type="int64" description="Its units that no real unit backs."/>
      <data name="order" id="1" type="Name" description="The order id."/>
    </group>
  </sbe:message>
  <sbe:message name="SupplyPage" id="229" semanticType="reply" description="A page of promises.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="supplies" id="4" dimensionType="SupplyStatusList" description="One entry for each promise.">
      <field name="quantity" id="5" type="int32" description="Units still to come."/>
      <field name="dueAt" id="6" type="Time" description="When they are due."/>
      <field name="overdue" id="7" type="Flag" description="Whether that has passed."/>
      <field name="restockPercent" id="8" type="int32" description="The chance that this supplier is on time."/>
      <data name="supply" id="1" type="Name" description="The promise."/>
      <data name="sku" id="2" type="Name" description="The SKU."/>
      <data name="location" id="3" type="Name" description="Where it will arrive."/>
      <data name="supplier" id="4" type="Name" description="Who promised it."/>
    </group>
  </sbe:message>
  <sbe:message name="AlertPage" id="230" semanticType="reply" description="A page of alerts.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="alerts" id="4" dimensionType="AlertEntryList" description="One entry for each alert.">
      <field name="alert" id="1" type="int64" description="Its number."/>
      <field name="kind" id="2" type="AlertKind" description="What it is about."/>
      <field name="raisedAt" id="3" type="Time" description="When it was raised."/>
      <field name="units" id="6" type="int64" description="The figure behind it: the watermark, or the units that are overdue, free or missing."/>
      <field name="acknowledged" id="7" type="Flag" description="Whether an operator has seen to it."/>
      <data name="sku" id="4" type="OptionalName" description="The SKU."/>
      <data name="subject" id="5" type="OptionalName" description="What else it names, such as a promise."/>
      <data name="message" id="8" type="Sentence" description="What to do, in words."/>
    </group>
  </sbe:message>
  <sbe:message name="Campaign" id="231" semanticType="reply" description="A campaign.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="startsAt" id="4" type="Time" presence="optional" description="When it starts."/>
    <field name="endsAt" id="5" type="Time" presence="optional" description="When it ends."/>
    <field name="open" id="6" type="Flag" description="Whether it takes orders now."/>
    <field name="autoTransfer" id="7" type="Flag" description="Whether its quota may move by itself."/>
    <data name="campaign" id="3" type="Name" description="The campaign."/>
  </sbe:message>
  <sbe:message name="CampaignPage" id="232" semanticType="reply" description="A page of campaigns.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="campaigns" id="4" dimensionType="CampaignSummaryList" description="One entry for each campaign.">
      <field name="startsAt" id="2" type="Time" presence="optional" description="When it starts."/>
      <field name="endsAt" id="3" type="Time" presence="optional" description="When it ends."/>
      <field name="open" id="4" type="Flag" description="Whether it takes orders now."/>
      <field name="autoTransfer" id="5" type="Flag" description="Whether its quota may move by itself."/>
      <data name="campaign" id="1" type="Name" description="The campaign."/>
    </group>
  </sbe:message>
  <sbe:message name="Account" id="233" semanticType="reply" description="A campaign's account for a SKU.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="quota" id="5" type="int64" description="Always available + held + sold."/>
    <field name="available" id="6" type="int64" description="Quota that no order has."/>
    <field name="held" id="7" type="int64" description="Reserved and unpaid."/>
    <field name="sold" id="8" type="int64" description="Paid, shipped or not."/>
    <field name="sellable" id="9" type="int64" description="What is available, as far as free stock goes."/>
    <field name="floor" id="10" type="int32" description="What no transfer takes."/>
    <field name="skewPercent" id="11" type="int32" presence="optional" description="Its share of the SKU's recent demand over its share of traffic, while it is open and there is demand."/>
    <data name="campaign" id="3" type="Name" description="The campaign."/>
    <data name="sku" id="4" type="Name" description="The SKU."/>
  </sbe:message>
  <sbe:message name="AccountPage" id="234" semanticType="reply" description="A page of accounts.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="accounts" id="4" dimensionType="AccountSummaryList" description="One entry for each account.">
      <field name="quota" id="3" type="int64" description="Always available + held + sold."/>
      <field name="available" id="4" type="int64" description="Quota that no order has."/>
      <field name="held" id="5" type="int64" description="Reserved and unpaid."/>
      <field name="sold" id="6" type="int64" description="Paid, shipped or not."/>
      <field name="sellable" id="7" type="int64" description="What is available, as far as free stock goes."/>
      <field name="floor" id="8" type="int32" description="What no transfer takes."/>
      <field name="skewPercent" id="9" type="int32" presence="optional" description="Its share of the SKU's recent demand over its share of traffic, while it is open and there is demand."/>
      <data name="campaign" id="1" type="Name" description="The campaign."/>
      <data name="sku" id="2" type="Name" description="The SKU."/>
    </group>
  </sbe:message>
  <sbe:message name="QuotaTransfer" id="235" semanticType="reply" description="Quota moved.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="quantity" id="3" type="int32" description="Units moved."/>
    <field name="fromAvailable" id="4" type="int64" description="What the giver has left."/>
    <field name="toAvailable" id="5" type="int64" description="What the receiver now has."/>
  </sbe:message>
  <sbe:message name="LimitPage" id="236" semanticType="reply" description="A page of limits.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="limits" id="4" dimensionType="LimitSummaryList" description="One entry for each limit.">
      <field name="units" id="5" type="int64" description="The cap."/>
      <field name="perBuyer" id="6" type="Flag" description="Whether it caps each buyer."/>
      <field name="periodSeconds" id="7" type="int32" presence="optional" description="Its period."/>
      <field name="counted" id="8" type="int64" description="Units of all buyers that count against it now."/>
      <data name="limit" id="1" type="Name" description="Its name."/>
      <data name="sku" id="2" type="OptionalName" description="The SKU that it counts."/>
      <data name="category" id="3" type="OptionalName" description="The category that it counts."/>
      <data name="campaign" id="4" type="OptionalName" description="The campaign that it counts."/>
    </group>
  </sbe:message>
  <sbe:message name="SuggestionPage" id="237" semanticType="reply" description="A page of suggested transfers.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="suggestions" id="4" dimensionType="SuggestionList" description="One entry for each transfer.">
      <field name="quantity" id="4" type="int32" description="Units to move."/>
      <field name="skewPercent" id="5" type="int32" description="The fast one's skew."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="from" id="2" type="Name" description="The slow campaign."/>
      <data name="to" id="3" type="Name" description="The fast one."/>
    </group>
  </sbe:message>
  <sbe:message name="Stocktake" id="238" semanticType="reply" description="A count, or the end of its variance.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="onHand" id="3" type="int64" description="Units on hand at that location afterwards."/>
    <field name="variance" id="4" type="int64" description="Units counted less units in the books."/>
  </sbe:message>
  <sbe:message name="Transfer" id="239" semanticType="reply" description="A transfer between locations.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="inTransit" id="3" type="int32" description="Units still on the way."/>
    <field name="arrived" id="4" type="int32" description="Units that have arrived."/>
    <field name="lost" id="5" type="int32" description="Units that never will."/>
  </sbe:message>
  <sbe:message name="Inspection" id="240" semanticType="reply" description="Returns inspected.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="onHand" id="3" type="int64" description="Units on hand at that location afterwards."/>
    <field name="inspection" id="4" type="int64" description="Units there that still await a check."/>
    <field name="damaged" id="5" type="int64" description="Damaged units there."/>
    <field name="refund" id="6" type="Refund" description="What the buyer gets back."/>
    <field name="amount" id="7" type="Price" presence="optional" description="The sum due, if it is known."/>
  </sbe:message>
  <sbe:message name="Disposal" id="241" semanticType="reply" description="Damaged units written off.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="quantity" id="3" type="int64" description="Units."/>
  </sbe:message>
  <sbe:message name="Location" id="242" semanticType="reply" description="A location.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="kind" id="4" type="LocationKind" description="How its figures arrive."/>
    <field name="bufferPercent" id="5" type="int32" description="The part of onHand that is not sold."/>
    <field name="safetyUnits" id="6" type="int32" description="Further units of each SKU that are not sold."/>
    <field name="maxAgeSeconds" id="7" type="int32" description="How old a figure may be before it is stale; 0 for ever."/>
    <field name="enabled" id="8" type="Flag" description="Whether it takes new orders."/>
    <field name="asOf" id="9" type="Time" presence="optional" description="The time of its newest report, count or heartbeat."/>
    <field name="ageSeconds" id="10" type="int64" presence="optional" description="How long ago that is."/>
    <field name="stale" id="11" type="Flag" description="Whether even that is too old."/>
    <data name="location" id="3" type="Name" description="The location."/>
  </sbe:message>
  <sbe:message name="LocationPage" id="243" semanticType="reply" description="All locations.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <group name="locations" id="3" dimensionType="LocationSummaryList" description="One entry for each location.">
      <field name="kind" id="2" type="LocationKind" description="How its figures arrive."/>
      <field name="bufferPercent" id="3" type="int32" description="The part of onHand that is not sold."/>
      <field name="safetyUnits" id="4" type="int32" description="Further units of each SKU that are not sold."/>
      <field name="maxAgeSeconds" id="5" type="int32" description="How old a figure may be before it is stale; 0 for ever."/>
      <field name="enabled" id="6" type="Flag" description="Whether it takes new orders."/>
      <field name="asOf" id="7" type="Time" presence="optional" description="The time of its newest report, count or heartbeat."/>
      <field name="ageSeconds" id="8" type="int64" presence="optional" description="How long ago that is."/>
      <field name="stale" id="9" type="Flag" description="Whether even that is too old."/>
      <data name="location" id="1" type="Name" description="The location."/>
    </group>
  </sbe:message>
  <sbe:message name="Weights" id="244" semanticType="reply" description="What routing values for a category.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="distance" id="3" type="int32" description="The weight of being near."/>
    <field name="cover" id="4" type="int32" description="The weight of having plenty."/>
    <field name="watermark" id="5" type="int32" description="The weight of owing little."/>
  </sbe:message>
  <sbe:message name="ShelfPage" id="245" semanticType="reply" description="A page of stock by location.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="shelves" id="4" dimensionType="ShelfList" description="One entry for each SKU and location.">
      <field name="onHand" id="3" type="int64" description="Good units on the shelf, including those paid for and not yet shipped."/>
      <field name="held" id="4" type="int64" description="Reserved and unpaid."/>
      <field name="committed" id="5" type="int64" description="Paid and unshipped."/>
      <field name="watermark" id="6" type="int64" description="Held or committed units that no real unit backs."/>
      <field name="inTransit" id="7" type="int64" description="On the way from another location."/>
      <field name="incoming" id="8" type="int64" description="Promised by a supplier."/>
      <field name="inspection" id="9" type="int64" description="Returned and awaiting a check."/>
      <field name="damaged" id="10" type="int64" description="Not to be sold."/>
      <field name="buffer" id="11" type="int64" description="Kept off sale as a margin for error."/>
      <field name="free" id="12" type="int64" description="What new orders could take."/>
      <field name="variance" id="13" type="int64" presence="optional" description="Of an open count: units counted less units in the books."/>
      <field name="asOf" id="14" type="Time" presence="optional" description="The time of the figure that it rests on."/>
      <field name="stale" id="15" type="Flag" description="Whether that is too old."/>
      <field name="settledOnHand" id="16" type="int64" description="onHand at settledAt: a report of this pair undoes nothing, whenever it is made."/>
      <field name="settledAt" id="17" type="Time" description="The last moment that no command to come can fall in."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="location" id="2" type="Name" description="The location."/>
    </group>
  </sbe:message>
  <sbe:message name="TransferPage" id="246" semanticType="reply" description="A page of transfers.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="transfers" id="4" dimensionType="TransferStatusList" description="One entry for each transfer.">
      <field name="quantity" id="5" type="int32" description="Units sent."/>
      <field name="inTransit" id="6" type="int32" description="Units still on the way."/>
      <field name="dispatchedAt" id="7" type="Time" description="When it left."/>
      <data name="transfer" id="1" type="Name" description="The transfer."/>
      <data name="sku" id="2" type="Name" description="The SKU."/>
      <data name="from" id="3" type="Name" description="Where it left."/>
      <data name="to" id="4" type="Name" description="Where it is going."/>
    </group>
  </sbe:message>
  <sbe:message name="RoutePage" id="247" semanticType="reply" description="A page of the location-by-region table.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="routes" id="4" dimensionType="RouteEntryList" description="One entry for each cell.">
      <field name="distance" id="3" type="int32" description="How far it is."/>
      <field name="cost" id="4" type="int32" description="The transfer cost, in minor units."/>
      <field name="serves" id="5" type="Flag" description="Whether it delivers there."/>
      <data name="location" id="1" type="Name" description="The location."/>
      <data name="region" id="2" type="Name" description="The region."/>
    </group>
  </sbe:message>
  <sbe:message name="Routing" id="248" semanticType="reply" description="How an order would be routed.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="outcome" id="3" type="Result" description="OK, or why the whole order could not be held."/>
    <group name="choices" id="4" dimensionType="ChoiceList" description="Each location at each step.">
      <field name="step" id="1" type="int32" description="The choice that this is part of, from 1; 0 for a line that named its location."/>
      <field name="verdict" id="3" type="Verdict" description="What came of it."/>
      <field name="overdraft" id="4" type="Flag" description="Whether the step places overdrawn units."/>
      <field name="units" id="6" type="int64" description="Free units that it has of those still needed."/>
      <field name="distance" id="7" type="int32" presence="optional" description="From the location-by-region table."/>
      <field name="distanceScore" id="8" type="int32" presence="optional" description="The least distance among the finalists over its own, in thousandths."/>
      <field name="coverScore" id="9" type="int32" presence="optional" description="Its free stock over the most among them."/>
      <field name="watermarkScore" id="10" type="int32" presence="optional" description="The least watermark among them over its own."/>
      <field name="score" id="11" type="int32" presence="optional" description="The weighted mean of the three."/>
      <data name="location" id="2" type="Name" description="The location."/>
      <data name="sku" id="5" type="OptionalName" description="The SKU, if the step is about one alone."/>
    </group>
  </sbe:message>
  <sbe:message name="CaseResult" id="249" semanticType="reply" description="A case settled.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cancelled" id="3" type="int64" description="Units cancelled."/>
    <field name="refund" id="4" type="Price" presence="optional" description="The refund that was ordered, if its sum is known."/>
    <field name="coupon" id="5" type="Price" presence="optional" description="The coupon that was ordered."/>
  </sbe:message>
  <sbe:message name="Parcel" id="250" semanticType="reply" description="A parcel settled.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="refund" id="3" type="Price" presence="optional" description="The refund that was ordered, if its sum is known."/>
  </sbe:message>
  <sbe:message name="CasePage" id="251" semanticType="reply" description="A page of cases.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="cases" id="4" dimensionType="CaseEntryList" description="One entry for each case.">
      <field name="kind" id="3" type="CaseKind" description="What it is about."/>
      <field name="units" id="4" type="int64" description="The units that are missing, or that strayed."/>
      <field name="value" id="5" type="Price" presence="optional" description="Their price, if they have one."/>
      <field name="openedAt" id="6" type="Time" description="When it was opened."/>
      <field name="dueAt" id="7" type="Time" presence="optional" description="When an automatic one is carried out."/>
      <field name="situation" id="8" type="Situation" presence="optional" description="Which message the buyer is given."/>
      <data name="order" id="1" type="Name" description="The order id."/>
      <data name="sku" id="2" type="OptionalName" description="The SKU that it lacks."/>
      <data name="messageZh" id="9" type="OptionalSentence" description="That message in Chinese."/>
      <data name="messageEn" id="10" type="OptionalSentence" description="And in English."/>
    </group>
  </sbe:message>
  <sbe:message name="LossPage" id="252" semanticType="reply" description="A page of losses.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="losses" id="4" dimensionType="LossEntryList" description="One entry for each SKU.">
      <field name="watermark" id="2" type="int64" description="Its unbacked units."/>
      <field name="tolerated" id="3" type="int64" description="How many it tolerates."/>
      <field name="haltedAt" id="4" type="Time" presence="optional" description="When it was halted, if it is."/>
      <field name="releaseAt" id="5" type="Time" presence="optional" description="From when its unpaid orders are ended and cases opened."/>
      <field name="reported" id="6" type="Flag" description="Whether a report is all that says some units are gone."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
    </group>
  </sbe:message>
  <sbe:message name="MessagePage" id="253" semanticType="reply" description="All templates.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <group name="messages" id="3" dimensionType="MessageTemplateList" description="One entry for each situation and language.">
      <field name="situation" id="1" type="Situation" description="When it is used."/>
      <field name="language" id="2" type="Language" description="Its language."/>
      <data name="text" id="3" type="Sentence" description="The template."/>
    </group>
  </sbe:message>
  <sbe:message name="HaltPage" id="254" semanticType="reply" description="A page of halted SKUs.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="halts" id="4" dimensionType="HaltEntryList" description="One entry for each SKU.">
      <field name="manual" id="2" type="Flag" description="Whether it has a halt that resume lifts: that of an operator, or of a check."/>
      <field name="loss" id="3" type="Flag" description="Whether a stop-loss has halted it."/>
      <field name="unbalanced" id="4" type="Flag" description="Whether a check has found a difference that no rebuild has mended."/>
      <field name="shipping" id="5" type="Flag" description="Whether its parcels are stopped too."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
    </group>
  </sbe:message>
  <sbe:message name="Caller" id="255" semanticType="reply" description="A token.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="role" id="3" type="Role" description="What it may do."/>
    <data name="name" id="4" type="Name" description="Who holds it, as the ledger says."/>
  </sbe:message>
  <sbe:message name="CheckReport" id="290" semanticType="reply" description="A check, and what it found when it last ran.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="check" id="3" type="Check" description="Which."/>
    <field name="running" id="5" type="Flag" description="Whether it is running, or is about to."/>
    <field name="nextAt" id="6" type="Time" presence="optional" description="When it next starts by itself; absent while nothing has changed since it last did."/>
    <field name="startedAt" id="7" type="Time" presence="optional" description="The moment whose books it checked; absent if there is no result to show."/>
    <field name="endedAt" id="8" type="Time" presence="optional" description="When it ended."/>
    <field name="sequence" id="9" type="int64" presence="optional" description="The last event before that moment."/>
    <field name="snapshotSequence" id="10" type="int64" presence="optional" description="The last event of the snapshot that it read, if it read one."/>
    <field name="skus" id="11" type="int32" description="The SKUs that it checked."/>
    <field name="differingSkus" id="12" type="int32" description="Those in which it found a difference."/>
    <group name="findings" id="14" dimensionType="FindingList" description="Up to 1,000 balances that differ; after them, in a rebuild, all others but those that are zero.">
      <field name="balance" id="4" type="Balance" description="Which balance."/>
      <field name="differs" id="5" type="Flag" description="Whether the figures disagree."/>
      <field name="live" id="6" type="int64" description="In memory."/>
      <field name="recounted" id="7" type="int64" presence="optional" description="Added up from the live orders, or SET_ASIDE from the accounts. Of QUOTA and SOLD, the least they can be."/>
      <field name="journal" id="8" type="int64" presence="optional" description="Added up from the ledger."/>
      <field name="snapshot" id="9" type="int64" presence="optional" description="In the snapshot, with the events since: what a restart would give."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="location" id="2" type="OptionalName" description="The location, if it is the balance of one."/>
      <data name="campaign" id="3" type="OptionalName" description="The campaign, if it is the balance of an account."/>
    </group>
    <data name="sku" id="4" type="OptionalName" description="The SKU of a rebuild."/>
    <data name="problem" id="13" type="OptionalSentence" description="What kept it from checking or mending everything, if anything did."/>
  </sbe:message>
  <sbe:message name="IndicatorPage" id="291" semanticType="reply" description="A page of indicators. Rates are in basis points, so 500 is 5%, and absent where there is nothing to divide by.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <field name="coverageBps" id="4" type="int32" presence="optional" description="The share of the store's SKUs that the full check covers."/>
    <group name="indicators" id="5" dimensionType="IndicatorEntryList" description="One entry for each SKU or account.">
      <field name="idleLockBps" id="3" type="int32" presence="optional" description="Units whose holds ended unpaid in the window, over the stock that was on offer in it."/>
      <field name="idleUnits" id="4" type="int64" description="Those units."/>
      <field name="oversoldBps" id="5" type="int32" presence="optional" description="Oversold orders over paid orders."/>
      <field name="paidOrders" id="6" type="int64" description="Orders that were paid."/>
      <field name="oversoldOrders" id="7" type="int64" description="Paid orders whose units were cancelled because they were missing."/>
      <field name="releasedOrders" id="8" type="int64" description="Unpaid orders that a stop-loss ended."/>
      <field name="transferResponseMillis" id="9" type="int64" presence="optional" description="The mean time from the first order refused for lack of quota to the transfer that answered it."/>
      <field name="transferSuccessBps" id="10" type="int32" presence="optional" description="Transfers of quota that were made, over those made or refused."/>
      <field name="transfers" id="11" type="int64" description="Those made."/>
      <field name="refusedCampaignClosed" id="12" type="int64" description="Those refused because the target had ended."/>
      <field name="refusedQuotaExhausted" id="13" type="int64" description="Those refused because the source had too little."/>
      <field name="refusedBelowFloor" id="14" type="int64" description="Those refused by the source's floor."/>
      <field name="refusedNotSuggested" id="15" type="int64" description="Suggestions accepted when they no longer stood."/>
      <field name="coverageBps" id="16" type="int32" description="The share of the scheduled checks that cover it."/>
      <field name="unbalanced" id="17" type="Flag" description="Whether a check has found a difference that no rebuild has mended."/>
      <field name="overdraftUseBps" id="18" type="int32" presence="optional" description="The watermark over the limit of a SOFT SKU."/>
      <field name="sellThroughBps" id="19" type="int32" presence="optional" description="Units sold, over those sold and unsold."/>
      <field name="soldUnits" id="20" type="int64" description="Units paid for and not cancelled."/>
      <field name="secondsToSellOut" id="21" type="int64" presence="optional" description="How long the unsold units will last at the pace of the window."/>
      <field name="soldOutInSeconds" id="22" type="int64" presence="optional" description="If none is unsold, how long selling them took."/>
      <field name="unsoldUnits" id="23" type="int64" description="Units on hand, or in the quota, that are not paid for."/>
      <field name="unitsPerHour" id="24" type="int64" description="The pace of the window: its paid units, by the hour."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="campaign" id="2" type="OptionalName" description="The campaign."/>
    </group>
  </sbe:message>
  <sbe:message name="SellOutPage" id="292" semanticType="reply" description="What sells out first.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Cursor" presence="optional" description="Only if there were thousands to look at: asks for the first to sell out among the rest."/>
    <field name="count" id="4" type="int32" description="How many it found, of which the page has the first."/>
    <group name="sellOuts" id="5" dimensionType="SellOutList" description="Soonest first.">
      <field name="unsold" id="3" type="int64" description="Units on hand, or in the quota, that are not paid for."/>
      <field name="unitsPerHour" id="4" type="int64" description="The pace of the window: its paid units, by the hour."/>
      <field name="secondsToSellOut" id="5" type="int64" description="How long they will last at that pace."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="campaign" id="2" type="OptionalName" description="The campaign, if it is its quota that runs out."/>
    </group>
  </sbe:message>
  <sbe:message name="History" id="270" semanticType="reply" description="Ledger entries, one for each balance that an event changed.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Bookmark" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="entries" id="4" dimensionType="LedgerEntryList" description="The entries.">
      <field name="sequence" id="1" type="int64" description="The number of its event."/>
      <field name="time" id="2" type="Time" description="When it was booked."/>
      <field name="units" id="10" type="int64" presence="optional" description="The quantity that the event states."/>
      <field name="before" id="12" type="int64" presence="optional" description="That balance before."/>
      <field name="after" id="13" type="int64" presence="optional" description="And after."/>
      <data name="actor" id="3" type="OptionalName" description="The token's name; absent for the engine itself."/>
      <data name="reason" id="4" type="Name" description="Why, such as RESERVED or ADJUSTED."/>
      <data name="order" id="5" type="OptionalName" description="The order."/>
      <data name="reference" id="6" type="OptionalName" description="The transfer, the promised supply, the replacement, or the cause that an operator gave."/>
      <data name="sku" id="7" type="OptionalName" description="The SKU."/>
      <data name="location" id="8" type="OptionalName" description="Where."/>
      <data name="campaign" id="9" type="OptionalName" description="The campaign."/>
      <data name="fact" id="11" type="OptionalName" description="The balance that changed, of the SKU at the location or in the campaign; absent if none did."/>
    </group>
  </sbe:message>
  <sbe:message name="FeedPage" id="271" semanticType="reply" description="Durable events, in order.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="3" type="Bookmark" description="Where to read on from."/>
    <field name="more" id="4" type="Flag" description="Whether there is more to read already."/>
    <group name="events" id="5" dimensionType="FeedEventList" description="The events.">
      <field name="sequence" id="1" type="int64" description="Its number, which is also a cursor."/>
      <field name="time" id="2" type="Time" description="When it was decided."/>
      <data name="kind" id="3" type="Name" description="What happened, such as OrderExpired."/>
      <data name="actor" id="4" type="OptionalName" description="The token's name; absent for the engine itself."/>
      <data name="order" id="5" type="OptionalName" description="The order, if it is about one."/>
      <data name="sku" id="6" type="OptionalName" description="The SKU, if it is about one and about no lines of an order."/>
      <data name="json" id="7" type="Document" description="The whole event as a JSON object, as streams and webhooks carry it."/>
    </group>
  </sbe:message>
  <sbe:message name="WebhookPage" id="272" semanticType="reply" description="All webhooks.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <group name="webhooks" id="3" dimensionType="WebhookStatusList" description="One entry for each webhook.">
      <field name="cursor" id="3" type="Bookmark" description="All that is meant for it up to this sequence has been delivered."/>
      <field name="lag" id="4" type="int64" description="The events, of any kind, since then."/>
      <field name="pendingSince" id="5" type="Time" presence="optional" description="When the event happened that it is trying to deliver."/>
      <field name="failures" id="6" type="int32" description="The attempts that have failed in a row."/>
      <field name="nextAttemptAt" id="7" type="Time" presence="optional" description="When it tries again."/>
      <data name="name" id="1" type="Name" description="Its name."/>
      <data name="address" id="2" type="Sentence" description="Where it posts."/>
      <data name="lastError" id="8" type="OptionalSentence" description="What was wrong with the last attempt."/>
    </group>
  </sbe:message>
  <sbe:message name="Trend" id="273" semanticType="reply" description="A SKU's stock over time, at all locations together.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <group name="points" id="3" dimensionType="TrendPointList" description="Oldest first. The first is the last known at the start, and the last is the newest.">
      <field name="sequence" id="1" type="int64" description="The last event that it includes."/>
      <field name="time" id="2" type="Time" description="A moment at which it held."/>
      <field name="onHand" id="3" type="int64" description="Good units on the shelf, including those paid for and not yet shipped."/>
      <field name="held" id="4" type="int64" description="Reserved and unpaid."/>
      <field name="committed" id="5" type="int64" description="Paid and unshipped."/>
      <field name="watermark" id="6" type="int64" description="Held or committed units that no real unit backs."/>
    </group>
  </sbe:message>
</sbe:messageSchema>
