<?xml version="1.0" encoding="UTF-8"?>
<!--
  Every command and reply. The flyweights, the Java records, JSON, the CLI and docs/reference.md all come from here.

  A message's semanticType is its kind (write, read, reply or session) and, for a command, the name of its reply and the
  roles besides admin that may send it.
  Ids give the order in which people read the fields. The last var data of a write is its key, and the first two
  fields of a reply are its result and its duplicate flag. A length or count whose minValue is 1 is required.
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
    <composite name="OrderLineList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16" minValue="1" maxValue="2048"/>
    </composite>
    <composite name="UnitsList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16" maxValue="2048"/>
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
    <type name="Quantity" primitiveType="int32" minValue="1" maxValue="1000000000"/>
    <type name="Price" primitiveType="int64" minValue="0" maxValue="1000000000000000"/>
    <type name="Margin" primitiveType="int64" minValue="-1000000000000000" maxValue="1000000000000000"/>
    <type name="Seconds" primitiveType="int32" minValue="1" maxValue="315360000"/>
    <type name="Capacity" primitiveType="int64" minValue="65536" maxValue="68719476736"/>
    <type name="Cursor" primitiveType="int32" minValue="0"/>
    <type name="PageSize" primitiveType="int32" minValue="1" maxValue="1000"/>
    <type name="Time" primitiveType="int64" minValue="0" description="Milliseconds since 1970, UTC."/>

    <enum name="Result" encodingType="uint8" description="How a command ended.">
      <validValue name="OK" description="Done.">0</validValue>
      <validValue name="INVALID" description="The command is malformed. Correct it and send it again.">10</validValue>
      <validValue name="CONFLICT" description="This order id or key was used with other contents. Use a new one.">11</validValue>
      <validValue name="UNKNOWN_ORDER" description="No order has this id.">20</validValue>
      <validValue name="UNKNOWN_SKU" description="No SKU has this name. Check its spelling, or receive stock for it first.">21</validValue>
      <validValue name="UNKNOWN_LOCATION" description="No location has this name. Check its spelling.">22</validValue>
      <validValue name="UNKNOWN_CAMPAIGN" description="No campaign has this name. Check its spelling.">23</validValue>
      <validValue name="UNKNOWN_TOKEN" description="No token has this name. list-tokens shows them.">29</validValue>
      <validValue name="CONFIRMED" description="The order is already paid. Cancel the units that are not wanted.">31</validValue>
      <validValue name="SHIPPED" description="The order has already shipped.">32</validValue>
      <validValue name="CANCELLED" description="The order was cancelled. Refund any payment, or place a new order.">33</validValue>
      <validValue name="EXPIRED" description="The hold ran out and its stock was released. Place a new order.">34</validValue>
      <validValue name="NOT_PAID" description="The order is unpaid. Confirm it first.">35</validValue>
      <validValue name="NOT_BACKED" description="No real units are set aside for this. Wait for stock.">36</validValue>
      <validValue name="TOO_MANY" description="That is more units than there are. Ask for fewer.">37</validValue>
      <validValue name="HALTED" description="The SKU or the whole store is halted, and each has its own resume. get-status shows whether it is the store.">40</validValue>
      <validValue name="OUT_OF_STOCK" description="Too few units are available. Ask for fewer.">44</validValue>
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
    </enum>
    <enum name="Risk" encodingType="uint8" description="How likely an order is to lack real units.">
      <validValue name="NONE" description="Real units back the whole order.">0</validValue>
      <validValue name="LOW" description="Overdrawn, within half of the overdraft limit.">1</validValue>
      <validValue name="MEDIUM" description="Overdrawn, above half of the overdraft limit.">2</validValue>
      <validValue name="HIGH" description="Unbacked, above 80% of the overdraft limit or with no limit to cover it.">3</validValue>
    </enum>
  <enum name="Role" encodingType="uint8" description="What a token may do.">
      <validValue name="VIEWER" description="Reads.">1</validValue>
      <validValue name="CHECKOUT" description="Reads, and places, pays and changes orders.">2</validValue>
      <validValue name="WAREHOUSE" description="Reads, and moves goods.">3</validValue>
      <validValue name="OPERATOR" description="Everything but tokens.">4</validValue>
      <validValue name="ADMIN" description="Everything.">5</validValue>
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
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
  </sbe:message>

  <!-- Orders -->

  <sbe:message name="Reserve" id="20" semanticType="write Reservation checkout operator" description="Holds stock for an order: every line or none.">
    <field name="holdSeconds" id="6" type="Seconds" presence="optional" description="How long to hold; the store's setting (900) if left out."/>
    <field name="vip" id="4" type="Flag" presence="optional" description="Whether the buyer is a VIP."/>
    <field name="split" id="7" type="Flag" presence="optional" description="Whether it may ship from several locations; true if left out."/>
    <field name="partial" id="8" type="Flag" presence="optional" description="Fill the lines in order as far as stock goes."/>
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
    <data name="location" id="4" type="OptionalName" description="Where they left from."/>
    <data name="key" id="1" type="Name" description="Makes a retry take effect once."/>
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

  <sbe:message name="SetSettings" id="70" semanticType="write Settings operator" description="Changes the store's settings. Those left out keep their value.">
    <field name="holdSeconds" id="1" type="Seconds" presence="optional" description="How long a reservation holds unless it says otherwise."/>
    <field name="orderRetentionSeconds" id="2" type="Seconds" presence="optional" description="How long a finished order and its keys are remembered."/>
    <field name="keyRetentionSeconds" id="3" type="Seconds" presence="optional" description="How long other keys are remembered."/>
    <field name="capacityBytes" id="4" type="Capacity" presence="optional" description="The most memory that state may take."/>
    <data name="key" id="5" type="OptionalName" description="Makes a retry take effect once."/>
  </sbe:message>

  <sbe:message name="Snapshot" id="71" semanticType="read Status operator" description="Starts a snapshot. It is on disk once snapshotSequence reaches this reply's sequence."/>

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

  <sbe:message name="ListStock" id="82" semanticType="read StockPage anyone" description="Lists SKUs, oldest first.">
    <field name="cursor" id="2" type="Cursor" presence="optional" description="The cursor of the page before."/>
    <field name="limit" id="3" type="PageSize" presence="optional" description="Most entries on the page; 100 if left out."/>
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

  <!-- Replies -->

  <sbe:message name="Refusal" id="200" semanticType="reply" description="The reply to any command that was not carried out.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <group name="shortages" id="4" dimensionType="ShortageList" description="For OUT_OF_STOCK, the lines that are short.">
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

  <sbe:message name="Receipt" id="202" semanticType="reply" description="Goods booked in.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="onHand" id="3" type="int64" description="Units on hand at that location afterwards."/>
  </sbe:message>

  <sbe:message name="Reservation" id="203" semanticType="reply" description="What an order was given.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="state" id="3" type="OrderState" description="HELD, or a later state in the reply to a retry."/>
    <field name="deadline" id="4" type="Time" presence="optional" description="When the hold ends, while it is held."/>
    <field name="risk" id="5" type="Risk" description="The risk of its worst line."/>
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
    <field name="deadline" id="6" type="Time" presence="optional" description="When the hold ends, while it is held."/>
    <field name="deposit" id="7" type="Flag" description="Whether a deposit was paid."/>
    <field name="shippable" id="8" type="Flag" description="Whether all that is left could ship now."/>
    <field name="caseOpen" id="9" type="Flag" description="Whether units left unpaid or after being released."/>
    <field name="held" id="10" type="int64" description="Units reserved and unpaid."/>
    <field name="committed" id="11" type="int64" description="Units paid and unshipped."/>
    <field name="shipped" id="12" type="int64" description="Units shipped."/>
    <field name="unbacked" id="13" type="int64" description="Held or committed units that no real unit backs."/>
    <group name="lines" id="14" dimensionType="LineStatusList" description="Its lines.">
      <field name="held" id="3" type="int32" description="Units reserved and unpaid."/>
      <field name="committed" id="4" type="int32" description="Units paid and unshipped."/>
      <field name="shipped" id="5" type="int32" description="Units shipped."/>
      <field name="unbacked" id="6" type="int32" description="Held or committed units that no real unit backs."/>
      <field name="price" id="7" type="Price" presence="optional" description="Per unit, in minor units."/>
      <data name="sku" id="1" type="Name" description="The SKU."/>
      <data name="location" id="2" type="Name" description="Where they are."/>
    </group>
    <data name="order" id="3" type="Name" description="The order id."/>
  </sbe:message>

  <sbe:message name="OrderPage" id="223" semanticType="reply" description="A page of orders.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="cursor" id="4" type="Cursor" presence="optional" description="Asks for the next page; absent on the last."/>
    <group name="orders" id="3" dimensionType="OrderSummaryList" description="One entry for each order.">
      <field name="state" id="2" type="OrderState" description="Where it stands."/>
      <field name="deadline" id="3" type="Time" presence="optional" description="When the hold ends, while it is held."/>
      <data name="order" id="1" type="Name" description="The order id."/>
    </group>
  </sbe:message>

  <sbe:message name="Settings" id="224" semanticType="reply" description="The store's settings.">
    <field name="result" id="1" type="Result"/>
    <field name="duplicate" id="2" type="Flag"/>
    <field name="holdSeconds" id="3" type="int32" description="How long a reservation holds unless it says otherwise."/>
    <field name="orderRetentionSeconds" id="4" type="int32" description="How long a finished order and its keys are remembered."/>
    <field name="keyRetentionSeconds" id="5" type="int32" description="How long other keys are remembered."/>
    <field name="capacityBytes" id="6" type="int64" description="The most memory that state may take, if the process has that much."/>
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
</sbe:messageSchema>
