<?xml version="1.0" encoding="UTF-8"?>
<!--
  Every event: what was decided, never what was asked. SKUs, locations, campaigns, categories and limits are named by the number that their
  declaring event gave them, orders by their id. The time is that of the journal record.
  An event's semanticType names the handler that applies it. Codes are those of the wire schema.

  An order is a list of pieces. A piece is units of one line at one location, with one place in its SKU's queue.
  An event that changes a balance says by how much, so that the ledger can be read from any point, without the state.
  In a movement, change is what it does to onHand: nothing if a later figure already has it, and never below zero.
-->
<sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="io.holdfast.engine.event" id="2" version="1"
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
    <composite name="Text">
      <type name="length" primitiveType="uint16"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <composite name="Blob">
      <type name="length" primitiveType="uint32" maxValue="2097152"/>
      <type name="varData" primitiveType="uint8" length="0"/>
    </composite>
    <composite name="HeldPieceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="AmendedPieceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="ShippedPieceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="OverdrawnPieceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="ChargedPieceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="PieceUnitsList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="ReroutedPieceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="CheckedBalanceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <type name="Time" primitiveType="int64"/>
  </types>

  <!-- The store -->

  <sbe:message name="StoreCreated" id="1" semanticType="event Store" description="The first event.">
    <field name="seed" id="1" type="int64" description="Keys every hash of callers' text."/>
  </sbe:message>
  <sbe:message name="MemoryGranted" id="2" semanticType="event Store" description="The engine started with another amount of memory.">
    <field name="memoryBytes" id="1" type="int64"/>
  </sbe:message>
  <sbe:message name="SettingChanged" id="3" semanticType="event Store" description="A setting has a new value, or its first.">
    <field name="setting" id="1" type="uint8" description="Its number."/>
    <field name="value" id="2" type="int64"/>
  </sbe:message>
  <sbe:message name="ActorChanged" id="4" semanticType="event Store" description="Who caused the events after it in this record. Before the first, it is the engine itself.">
    <data name="actor" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="KeyUsed" id="5" semanticType="event Store" description="The command before it had a key, and this reply.">
    <field name="fingerprint" id="2" type="int64"/>
    <data name="key" id="1" type="Text"/>
    <data name="order" id="3" type="Text" description="The order that the key is forgotten with, if any."/>
    <data name="reply" id="4" type="Blob" description="The reply from its SBE header on."/>
  </sbe:message>
  <sbe:message name="KeysForgotten" id="6" semanticType="event Store" description="The oldest keys that name no order left memory.">
    <field name="count" id="1" type="int32"/>
  </sbe:message>
  <sbe:message name="OrdersForgotten" id="7" semanticType="event Store" description="The orders that finished first left memory, with their keys.">
    <field name="count" id="1" type="int32"/>
  </sbe:message>

  <sbe:message name="TokenGranted" id="8" semanticType="event Store" description="A token is let in.">
    <field name="role" id="2" type="uint8" description="Its code in the wire schema."/>
    <data name="name" id="1" type="Text"/>
    <data name="sha256" id="3" type="Text"/>
  </sbe:message>
  <sbe:message name="TokenRevoked" id="9" semanticType="event Store" description="A token is shut out.">
    <data name="name" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="WebhookChanged" id="19" semanticType="event Store" description="An admin set or removed a webhook.">
    <field name="removed" id="2" type="Flag"/>
    <data name="name" id="1" type="Text"/>
  </sbe:message>

  <!-- Stock -->

  <sbe:message name="LocationDeclared" id="20" semanticType="event Stock" description="A new location, and its number.">
    <field name="location" id="1" type="uint16"/>
    <data name="name" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="SkuDeclared" id="21" semanticType="event Stock" description="A new SKU, and its number.">
    <field name="sku" id="1" type="int32"/>
    <data name="name" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="DemandRefused" id="23" semanticType="event Stock" description="Units that this record's commands asked for and did not get.">
    <field name="sku" id="1" type="int32"/>
    <field name="units" id="2" type="int64"/>
    <field name="campaign" id="3" type="int32" description="The campaign that lacked the quota, or 0."/>
  </sbe:message>
  <sbe:message name="HaltChanged" id="24" semanticType="event Stock" description="An operator halted or resumed a SKU, or with SKU 0 the whole store.">
    <field name="sku" id="1" type="int32"/>
    <field name="selling" id="2" type="Flag" description="Whether selling is now halted."/>
    <field name="shipping" id="3" type="Flag" description="Whether shipping is now halted."/>
  </sbe:message>

  <!-- Orders -->

  <sbe:message name="OrderReserved" id="40" semanticType="event Order" description="A new order holds stock, or waits for it. Its units count as backed until UnitsOverdrawn says otherwise.">
    <field name="deadline" id="2" type="Time"/>
    <field name="fingerprint" id="3" type="int64" description="Tells a retry from other contents."/>
    <field name="buyer" id="4" type="int64" description="A keyed hash, or 0."/>
    <field name="vip" id="5" type="Flag"/>
    <field name="split" id="6" type="Flag"/>
    <field name="waiting" id="9" type="Flag" description="It joins the waitlist, and holds nothing."/>
    <field name="forced" id="10" type="Flag" description="It was not checked."/>
    <group name="pieces" id="8" dimensionType="HeldPieceList">
      <field name="sku" id="1" type="int32"/>
      <field name="location" id="2" type="uint16"/>
      <field name="line" id="3" type="uint16" description="The line's position in the command."/>
      <field name="quantity" id="4" type="int32"/>
      <field name="price" id="5" type="int64" presence="optional"/>
      <field name="margin" id="6" type="int64" presence="optional"/>
      <field name="campaign" id="8" type="int32" description="Or 0."/>
      <field name="pinned" id="9" type="Flag" description="The line named its location."/>
    </group>
    <data name="order" id="1" type="Text"/>
    <data name="region" id="7" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsDropped" id="56" semanticType="event Order" description="An amendment released these held units. OrderAmended follows.">
    <group name="pieces" id="2" dimensionType="PieceUnitsList">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces."/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16"/>
      <field name="campaign" id="4" type="int32" description="Or 0."/>
      <field name="quantity" id="5" type="int32"/>
      <field name="unbacked" id="6" type="int32" description="Those of the units that were."/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderAmended" id="41" semanticType="event Order" description="These pieces replace the order's. Each keeps the place of an old one, or joins the end of the queue.">
    <group name="pieces" id="3" dimensionType="AmendedPieceList">
      <field name="sku" id="1" type="int32"/>
      <field name="location" id="2" type="uint16"/>
      <field name="line" id="3" type="uint16"/>
      <field name="quantity" id="4" type="int32"/>
      <field name="price" id="5" type="int64" presence="optional"/>
      <field name="margin" id="6" type="int64" presence="optional"/>
      <field name="keptFrom" id="7" type="int32" presence="optional" description="The position of the old piece."/>
      <field name="campaign" id="8" type="int32" description="Or 0."/>
      <field name="pinned" id="9" type="Flag" description="The line named its location."/>
    </group>
    <data name="order" id="1" type="Text"/>
    <data name="region" id="2" type="Text" description="Empty if unchanged."/>
  </sbe:message>
  <sbe:message name="OrderExtended" id="42" semanticType="event Order" description="A hold has a new deadline.">
    <field name="deadline" id="2" type="Time"/>
    <field name="deposit" id="3" type="Flag"/>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderConfirmed" id="43" semanticType="event Order" description="An order was paid.">
    <field name="reclaimed" id="2" type="Flag" description="It had expired, and takes its units afresh."/>
    <group name="pieces" id="3" dimensionType="PieceUnitsList">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces."/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16"/>
      <field name="campaign" id="4" type="int32" description="Or 0."/>
      <field name="quantity" id="5" type="int32"/>
      <field name="unbacked" id="6" type="int32" description="Those of the units that were."/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderExpired" id="44" semanticType="event Order" description="A hold or a wait ended, and its units were released.">
    <field name="deposit" id="2" type="Flag" description="A deposit had been paid."/>
    <field name="stopLoss" id="3" type="Flag" description="It was ended early, because its stock is gone."/>
    <group name="pieces" id="4" dimensionType="PieceUnitsList" description="None if it was waiting.">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces."/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16"/>
      <field name="campaign" id="4" type="int32" description="Or 0."/>
      <field name="quantity" id="5" type="int32"/>
      <field name="unbacked" id="6" type="int32" description="Those of the units that were."/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="PaymentRefused" id="45" semanticType="event Order" description="A payment came after expiry and is to be refunded, so the order can never be confirmed.">
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderCancelled" id="46" semanticType="event Order" description="All that an order still had was released. The order may be one that was never reserved.">
    <field name="paid" id="2" type="Flag" description="Whether the units were committed, not held."/>
    <field name="unknown" id="4" type="Flag" description="No order in memory had the id, so this is not about any that the ledger has from before."/>
    <group name="pieces" id="3" dimensionType="PieceUnitsList" description="None unless it was live.">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces."/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16"/>
      <field name="campaign" id="4" type="int32" description="Or 0."/>
      <field name="quantity" id="5" type="int32"/>
      <field name="unbacked" id="6" type="int32" description="Those of the units that were."/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsCancelled" id="47" semanticType="event Order" description="Some of an order's units were released.">
    <field name="paid" id="2" type="Flag" description="Whether the units were committed, not held."/>
    <group name="pieces" id="3" dimensionType="PieceUnitsList">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces."/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16"/>
      <field name="campaign" id="4" type="int32" description="Or 0."/>
      <field name="quantity" id="5" type="int32"/>
      <field name="unbacked" id="6" type="int32" description="Those of the units that were."/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsShipped" id="48" semanticType="event Order" description="Units of an order left the shelf.">
    <field name="occurredAt" id="2" type="Time" presence="optional"/>
    <field name="live" id="3" type="Flag" description="Whether the order's units counted as held or committed."/>
    <field name="paid" id="4" type="Flag" description="Whether the units were committed, not held."/>
    <group name="pieces" id="5" dimensionType="ShippedPieceList">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces. The position after the last adds a piece."/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16" description="Where the units left from."/>
      <field name="heldAt" id="4" type="uint16" description="Where the order had them, or 0 if it no longer did."/>
      <field name="campaign" id="5" type="int32" description="Or 0."/>
      <field name="quantity" id="6" type="int32"/>
      <field name="unbacked" id="7" type="int32" description="Those of the units that were."/>
      <field name="change" id="8" type="int32"/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsOverdrawn" id="50" semanticType="event Order" description="Of the units that an order has just taken, these are unbacked.">
    <group name="pieces" id="2" dimensionType="OverdrawnPieceList">
      <field name="piece" id="1" type="uint16"/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16"/>
      <field name="quantity" id="4" type="int32"/>
      <field name="risk" id="5" type="uint8"/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="LimitsCharged" id="51" semanticType="event Order" description="The pieces that an order has just taken count against these limits.">
    <group name="pieces" id="2" dimensionType="ChargedPieceList">
      <field name="piece" id="1" type="uint16"/>
      <field name="limit" id="2" type="int32"/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsBacked" id="52" semanticType="event Order" description="Real units are set aside for a piece: first for those that lost their backing.">
    <field name="piece" id="2" type="uint16"/>
    <field name="sku" id="3" type="int32"/>
    <field name="location" id="4" type="uint16"/>
    <field name="quantity" id="5" type="int32"/>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="BackingLost" id="53" semanticType="event Order" description="The units that backed a piece are gone.">
    <field name="piece" id="2" type="uint16"/>
    <field name="sku" id="3" type="int32"/>
    <field name="location" id="4" type="uint16"/>
    <field name="quantity" id="5" type="int32"/>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderPromoted" id="54" semanticType="event Order" description="An order leaves the waitlist and holds stock.">
    <field name="deadline" id="2" type="Time"/>
    <group name="pieces" id="3" dimensionType="PieceUnitsList">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces."/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16"/>
      <field name="campaign" id="4" type="int32" description="Or 0."/>
      <field name="quantity" id="5" type="int32"/>
      <field name="unbacked" id="6" type="int32" description="Those of the units that were."/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderApproved" id="55" semanticType="event Order" description="An operator accepted an order's risk.">
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsMoved" id="57" semanticType="event Order" description="Units of a piece, unbacked ones first, are now backed at another location.">
    <field name="piece" id="2" type="uint16"/>
    <field name="sku" id="3" type="int32"/>
    <field name="from" id="4" type="uint16"/>
    <field name="to" id="5" type="uint16"/>
    <field name="quantity" id="6" type="int32"/>
    <field name="unbacked" id="7" type="int32" description="Those of the units that were."/>
    <field name="paid" id="8" type="Flag" description="Whether the units were committed, not held."/>
    <field name="into" id="9" type="int32" presence="optional" description="The piece that they join. Without it they are a new piece after this one, or this one if it has nothing else."/>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderRerouted" id="58" semanticType="event Order" description="An order that holds nothing is about to take its units, and these pieces replace its own.">
    <group name="pieces" id="2" dimensionType="ReroutedPieceList">
      <field name="piece" id="1" type="uint16" description="The old piece whose line and terms it has."/>
      <field name="location" id="2" type="uint16"/>
      <field name="quantity" id="3" type="int32"/>
      <field name="shipped" id="4" type="int32"/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>

  <!-- Overdraft -->
  <sbe:message name="CategoryDeclared" id="70" semanticType="event Overdraft" description="A new category, and its number.">
    <field name="category" id="1" type="int32"/>
    <data name="name" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="PolicyChanged" id="71" semanticType="event Overdraft" description="How a SKU is sold, as it now is.">
    <field name="sku" id="1" type="int32"/>
    <field name="mode" id="2" type="uint8"/>
    <field name="limit" id="3" type="int64"/>
    <field name="waitlist" id="4" type="Flag"/>
    <field name="category" id="5" type="int32"/>
    <field name="substitute" id="6" type="int32" description="Or 0."/>
  </sbe:message>
  <sbe:message name="SignalsChanged" id="72" semanticType="event Overdraft" description="Which of a SKU's alerts have fired, and so will not fire again yet.">
    <field name="sku" id="1" type="int32"/>
    <field name="zone" id="2" type="uint8" description="The highest line crossed: 0 to 3."/>
    <field name="escalateAt" id="3" type="Time" description="Or 0."/>
    <field name="quotaShort" id="4" type="Flag"/>
  </sbe:message>
  <sbe:message name="AlertRaised" id="73" semanticType="event Overdraft" description="Something needs an operator.">
    <field name="alert" id="1" type="int64"/>
    <field name="kind" id="2" type="uint8"/>
    <field name="sku" id="3" type="int32"/>
    <field name="units" id="4" type="int64"/>
    <data name="subject" id="5" type="Text"/>
  </sbe:message>
  <sbe:message name="AlertAcknowledged" id="74" semanticType="event Overdraft" description="An operator has seen to an alert.">
    <field name="alert" id="1" type="int64"/>
  </sbe:message>
  <sbe:message name="SupplyPromised" id="75" semanticType="event Overdraft" description="A supplier promised goods.">
    <field name="sku" id="3" type="int32"/>
    <field name="location" id="4" type="uint16"/>
    <field name="quantity" id="5" type="int32"/>
    <field name="dueAt" id="6" type="Time"/>
    <data name="supply" id="1" type="Text"/>
    <data name="supplier" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="SupplyOverdue" id="76" semanticType="event Overdraft" description="A promise was not kept in time, which counts against its supplier.">
    <field name="sku" id="2" type="int32"/>
    <data name="supply" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="SupplyReduced" id="77" semanticType="event Overdraft" description="Promised units came, or never will. A promise that ends so, and was not overdue, counts for or against its supplier.">
    <field name="sku" id="2" type="int32"/>
    <field name="location" id="3" type="uint16"/>
    <field name="quantity" id="4" type="int32"/>
    <field name="received" id="5" type="Flag"/>
    <data name="supply" id="1" type="Text"/>
  </sbe:message>

  <!-- Campaigns -->
  <sbe:message name="CampaignChanged" id="90" semanticType="event Campaign" description="A campaign as it now is. The number after the last makes a new one.">
    <field name="campaign" id="1" type="int32"/>
    <field name="startsAt" id="3" type="Time"/>
    <field name="endsAt" id="4" type="Time"/>
    <field name="autoTransfer" id="5" type="Flag"/>
    <data name="name" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="CampaignEnded" id="91" semanticType="event Campaign" description="From now on, units that its orders release go to general sale.">
    <field name="campaign" id="1" type="int32"/>
  </sbe:message>
  <sbe:message name="QuotaChanged" id="92" semanticType="event Campaign" description="Stock was set aside for a campaign, or given back.">
    <field name="campaign" id="1" type="int32"/>
    <field name="sku" id="2" type="int32"/>
    <field name="change" id="3" type="int64"/>
    <field name="lent" id="4" type="Flag" description="It covers a forced order, or is taken back as units are released."/>
  </sbe:message>
  <sbe:message name="QuotaReturned" id="93" semanticType="event Campaign" description="The next account of a campaign that has ended gave back what it had left.">
    <field name="campaign" id="1" type="int32"/>
    <field name="sku" id="2" type="int32"/>
    <field name="quantity" id="3" type="int64"/>
  </sbe:message>
  <sbe:message name="QuotaTransferred" id="94" semanticType="event Campaign" description="Quota moved between campaigns.">
    <field name="sku" id="1" type="int32"/>
    <field name="from" id="2" type="int32"/>
    <field name="to" id="3" type="int32"/>
    <field name="quantity" id="4" type="int32"/>
    <field name="suggested" id="5" type="Flag"/>
  </sbe:message>
  <sbe:message name="FloorChanged" id="95" semanticType="event Campaign" description="An account has a new floor.">
    <field name="campaign" id="1" type="int32"/>
    <field name="sku" id="2" type="int32"/>
    <field name="units" id="3" type="int32"/>
  </sbe:message>
  <sbe:message name="TrafficReported" id="96" semanticType="event Campaign" description="A campaign had more views.">
    <field name="campaign" id="1" type="int32"/>
    <field name="views" id="2" type="int32"/>
  </sbe:message>
  <sbe:message name="SkewCheckScheduled" id="97" semanticType="event Campaign" description="When a SKU is next checked for an automatic transfer.">
    <field name="sku" id="1" type="int32"/>
    <field name="dueAt" id="2" type="Time" description="Or 0."/>
  </sbe:message>
  <sbe:message name="SkewCrossed" id="98" semanticType="event Campaign" description="An account's skew rose above the line for automatic transfers, or fell from it.">
    <field name="campaign" id="1" type="int32"/>
    <field name="sku" id="2" type="int32"/>
    <field name="above" id="3" type="Flag"/>
  </sbe:message>
  <sbe:message name="LimitCreated" id="99" semanticType="event Campaign" description="A limit starts counting. Its name has the number that it had before, if any.">
    <field name="limit" id="1" type="int32"/>
    <field name="sku" id="3" type="int32" description="Or 0, like the category, the campaign and the period."/>
    <field name="category" id="4" type="int32"/>
    <field name="campaign" id="5" type="int32"/>
    <field name="units" id="6" type="int64"/>
    <field name="perBuyer" id="7" type="Flag"/>
    <field name="periodSeconds" id="8" type="int32"/>
    <field name="periodOrigin" id="9" type="Time" description="A moment at which a period starts."/>
    <data name="name" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="LimitChanged" id="100" semanticType="event Campaign" description="A limit has a new cap.">
    <field name="limit" id="1" type="int32"/>
    <field name="units" id="2" type="int64"/>
  </sbe:message>
  <sbe:message name="LimitRemoved" id="101" semanticType="event Campaign" description="A limit no longer binds.">
    <field name="limit" id="1" type="int32"/>
  </sbe:message>
  <sbe:message name="CountersForgotten" id="102" semanticType="event Campaign" description="Buyers' counts under past periods and removed limits left memory.">
    <field name="count" id="1" type="int32"/>
  </sbe:message>

  <!-- Warehouses -->
  <sbe:message name="LocationChanged" id="110" semanticType="event Warehouse" description="A location as it now is. Its buffers are fixed anew.">
    <field name="location" id="1" type="uint16"/>
    <field name="kind" id="2" type="uint8"/>
    <field name="bufferPercent" id="3" type="int32"/>
    <field name="safetyUnits" id="4" type="int32"/>
    <field name="maxAgeSeconds" id="5" type="int32" description="Or 0."/>
    <field name="enabled" id="6" type="Flag"/>
    <field name="ownBuffer" id="7" type="Flag" description="Whether an operator gave bufferPercent, which otherwise follows the kind."/>
    <field name="ownMaxAge" id="8" type="Flag" description="Likewise."/>
  </sbe:message>
  <sbe:message name="SourceHeard" id="111" semanticType="event Warehouse" description="A location has sent every change up to this time.">
    <field name="location" id="1" type="uint16"/>
    <field name="asOf" id="2" type="Time"/>
  </sbe:message>
  <sbe:message name="StalenessNoted" id="112" semanticType="event Warehouse" description="An alert has covered all that is stale at a location by now.">
    <field name="location" id="1" type="uint16"/>
  </sbe:message>
  <sbe:message name="Restocked" id="113" semanticType="event Warehouse" description="Low stock is measured against this from now on.">
    <field name="sku" id="1" type="int32"/>
    <field name="level" id="2" type="int64"/>
  </sbe:message>
  <sbe:message name="StockReceived" id="130" semanticType="event Warehouse" description="Goods came in.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <field name="quantity" id="3" type="int32"/>
    <field name="change" id="4" type="int32"/>
    <field name="occurredAt" id="5" type="Time" presence="optional"/>
    <data name="supply" id="6" type="Text" description="The promise that they settle, if any."/>
  </sbe:message>
  <sbe:message name="StockAdjusted" id="114" semanticType="event Warehouse" description="onHand was corrected.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <field name="quantity" id="3" type="int32" description="Negative for a loss."/>
    <field name="change" id="4" type="int32"/>
    <field name="occurredAt" id="5" type="Time" presence="optional"/>
    <data name="reason" id="6" type="Text"/>
  </sbe:message>
  <sbe:message name="StockReported" id="115" semanticType="event Warehouse" description="A source's figure, with the movements since, replaced onHand.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <field name="quantity" id="3" type="int32"/>
    <field name="statedAsOf" id="4" type="Time" description="As the source gave it, which may be slightly ahead."/>
    <field name="change" id="5" type="int64"/>
    <field name="deficit" id="6" type="int64" description="Units by which the result would be below zero."/>
    <field name="keepsBacking" id="7" type="Flag" description="It is a supplier, whose figure takes no units from orders."/>
  </sbe:message>
  <sbe:message name="StockCounted" id="116" semanticType="event Warehouse" description="A count was booked, at once or with its cause.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <field name="countedAt" id="3" type="Time"/>
    <field name="change" id="4" type="int64"/>
    <data name="cause" id="5" type="Text"/>
  </sbe:message>
  <sbe:message name="VarianceOpened" id="117" semanticType="event Warehouse" description="A count waits for a cause. It replaces any that did.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <field name="variance" id="3" type="int64"/>
  </sbe:message>
  <sbe:message name="VarianceDismissed" id="118" semanticType="event Warehouse" description="A count was wrong.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <data name="cause" id="3" type="Text"/>
  </sbe:message>
  <sbe:message name="StockDispatched" id="119" semanticType="event Warehouse" description="Units left for another location.">
    <field name="sku" id="2" type="int32"/>
    <field name="from" id="3" type="uint16"/>
    <field name="to" id="4" type="uint16"/>
    <field name="quantity" id="5" type="int32"/>
    <field name="change" id="6" type="int32"/>
    <field name="occurredAt" id="7" type="Time" presence="optional"/>
    <field name="fingerprint" id="8" type="int64" description="Tells a retry from other contents."/>
    <data name="transfer" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="StockArrived" id="120" semanticType="event Warehouse" description="Units of a transfer arrived, or never will.">
    <field name="sku" id="2" type="int32"/>
    <field name="location" id="3" type="uint16"/>
    <field name="quantity" id="4" type="int32"/>
    <field name="lost" id="5" type="int32"/>
    <field name="change" id="6" type="int32"/>
    <field name="occurredAt" id="7" type="Time" presence="optional"/>
    <data name="transfer" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsReturned" id="121" semanticType="event Warehouse" description="Units came back, and await inspection.">
    <field name="sku" id="2" type="int32"/>
    <field name="location" id="3" type="uint16"/>
    <field name="quantity" id="4" type="int32"/>
    <field name="occurredAt" id="5" type="Time" presence="optional"/>
    <data name="order" id="1" type="Text" description="Or empty."/>
  </sbe:message>
  <sbe:message name="ReturnInspected" id="122" semanticType="event Warehouse" description="Returned units went back on sale, or among the damaged.">
    <field name="sku" id="2" type="int32"/>
    <field name="location" id="3" type="uint16"/>
    <field name="passed" id="4" type="int32"/>
    <field name="failed" id="5" type="int32"/>
    <field name="change" id="6" type="int32"/>
    <field name="occurredAt" id="7" type="Time" presence="optional"/>
    <data name="order" id="1" type="Text" description="Or empty."/>
  </sbe:message>
  <sbe:message name="RefundDue" id="123" semanticType="event Warehouse" description="The refund that was decided for units that shipped.">
    <field name="sku" id="2" type="int32"/>
    <field name="quantity" id="3" type="int32"/>
    <field name="refund" id="4" type="uint8"/>
    <field name="amount" id="5" type="int64" presence="optional" description="Absent if it is not known."/>
    <data name="order" id="1" type="Text" description="Or empty."/>
  </sbe:message>
  <sbe:message name="StockWrittenOff" id="124" semanticType="event Warehouse" description="Damaged units left the books.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <field name="quantity" id="3" type="int64"/>
    <field name="occurredAt" id="4" type="Time" presence="optional"/>
    <data name="reason" id="5" type="Text"/>
  </sbe:message>
  <sbe:message name="RegionDeclared" id="125" semanticType="event Warehouse" description="A new region, and its number.">
    <field name="region" id="1" type="uint16"/>
    <data name="name" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="RouteChanged" id="126" semanticType="event Warehouse" description="A cell of the location-by-region table, as it now is.">
    <field name="location" id="1" type="uint16"/>
    <field name="region" id="2" type="uint16"/>
    <field name="distance" id="3" type="int32"/>
    <field name="cost" id="4" type="int32"/>
    <field name="serves" id="5" type="Flag"/>
  </sbe:message>
  <sbe:message name="WeightsChanged" id="127" semanticType="event Warehouse" description="What routing now values for a category.">
    <field name="category" id="1" type="int32"/>
    <field name="distance" id="2" type="uint8"/>
    <field name="cover" id="3" type="uint8"/>
    <field name="watermark" id="4" type="uint8"/>
  </sbe:message>
  <sbe:message name="MovementsForgotten" id="128" semanticType="event Warehouse" description="The movements that were booked first left memory.">
    <field name="count" id="1" type="int32"/>
  </sbe:message>
  <sbe:message name="TransfersForgotten" id="129" semanticType="event Warehouse" description="The transfers that ended first left memory.">
    <field name="count" id="1" type="int32"/>
  </sbe:message>

  <!-- Stop-loss -->
  <sbe:message name="LossNoted" id="140" semanticType="event StopLoss" description="A SKU's watermark is now held to what it tolerates.">
    <field name="sku" id="1" type="int32"/>
    <field name="baseline" id="2" type="int64" description="The watermark that it tolerates whatever its limit and supply."/>
    <field name="reported" id="3" type="Flag" description="A report is all that says some units are gone."/>
  </sbe:message>
  <sbe:message name="SellingStopped" id="141" semanticType="event StopLoss" description="A SKU is halted by a loss. Fulfilment should pause.">
    <field name="sku" id="1" type="int32"/>
    <field name="watermark" id="2" type="int64"/>
    <field name="tolerated" id="3" type="int64"/>
    <field name="shippingResumesAt" id="4" type="Time"/>
  </sbe:message>
  <sbe:message name="WaitsChanged" id="142" semanticType="event StopLoss" description="A halted SKU's waits. While any runs this is repeated, so that an outage shows as a gap.">
    <field name="sku" id="1" type="int32"/>
    <field name="releaseAt" id="2" type="Time"/>
    <field name="casesWaitFrom" id="3" type="Time" description="No automatic case has waited since before this."/>
    <field name="running" id="4" type="Flag"/>
  </sbe:message>
  <sbe:message name="StopLifted" id="143" semanticType="event StopLoss" description="A SKU's watermark is tolerated again.">
    <field name="sku" id="1" type="int32"/>
  </sbe:message>
  <sbe:message name="LossEnded" id="144" semanticType="event StopLoss" description="Nothing is left of a loss.">
    <field name="sku" id="1" type="int32"/>
  </sbe:message>
  <sbe:message name="CaseOpened" id="145" semanticType="event StopLoss" description="An order needs compensation, or a person.">
    <field name="sku" id="2" type="int32" description="Or 0, for a stray shipment."/>
    <field name="kind" id="3" type="uint8"/>
    <field name="units" id="4" type="int64"/>
    <field name="value" id="5" type="int64" presence="optional"/>
    <field name="situation" id="6" type="uint8" description="Or 0."/>
    <data name="order" id="1" type="Text"/>
    <data name="messageZh" id="7" type="Text"/>
    <data name="messageEn" id="8" type="Text"/>
  </sbe:message>
  <sbe:message name="CaseReduced" id="146" semanticType="event StopLoss" description="Fewer units are missing.">
    <field name="sku" id="2" type="int32" description="Or 0, for a stray shipment."/>
    <field name="units" id="3" type="int64"/>
    <field name="value" id="4" type="int64" presence="optional"/>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="CaseClosed" id="147" semanticType="event StopLoss" description="A case is settled. One whose buyer waits stays listed.">
    <field name="sku" id="2" type="int32" description="Or 0, for a stray shipment."/>
    <field name="outcome" id="3" type="uint8"/>
    <data name="order" id="1" type="Text"/>
    <data name="note" id="4" type="Text"/>
  </sbe:message>
  <sbe:message name="CompensationOrdered" id="148" semanticType="event StopLoss" description="Units were cancelled: the shop is to refund them and give a coupon.">
    <field name="sku" id="2" type="int32"/>
    <field name="units" id="3" type="int64"/>
    <field name="refund" id="4" type="int64" presence="optional" description="Absent without a price, or if only a deposit was paid."/>
    <field name="coupon" id="5" type="int64"/>
    <data name="order" id="1" type="Text"/>
    <data name="messageZh" id="6" type="Text"/>
    <data name="messageEn" id="7" type="Text"/>
  </sbe:message>
  <sbe:message name="MessageChanged" id="149" semanticType="event StopLoss" description="A template has a new text, or its first.">
    <field name="situation" id="1" type="uint8"/>
    <field name="language" id="2" type="uint8"/>
    <data name="text" id="3" type="Text"/>
  </sbe:message>
  <sbe:message name="ParcelSettled" id="150" semanticType="event StopLoss" description="Units that shipped never arrived. RefundDue follows for each SKU.">
    <field name="stopped" id="3" type="Flag"/>
    <data name="order" id="1" type="Text"/>
    <data name="replacement" id="2" type="Text" description="The order that reships them, or empty."/>
  </sbe:message>

  <!-- The books -->
  <sbe:message name="CheckEnded" id="180" semanticType="event Books" description="The result of a check, or of the rebuild of one SKU. It replaces the one before.">
    <field name="check" id="1" type="uint8"/>
    <field name="sku" id="2" type="int32" description="Of a rebuild, or 0."/>
    <field name="startedAt" id="3" type="Time"/>
    <field name="checkedSequence" id="4" type="int64" description="The last event that it checked."/>
    <field name="snapshotSequence" id="5" type="int64" presence="optional"/>
    <field name="skus" id="6" type="int32"/>
    <field name="accounts" id="7" type="int32"/>
    <field name="differingSkus" id="8" type="int32"/>
    <group name="findings" id="10" dimensionType="CheckedBalanceList">
      <field name="sku" id="1" type="int32"/>
      <field name="location" id="2" type="uint16" description="Or 0."/>
      <field name="campaign" id="3" type="int32" description="Or 0."/>
      <field name="balance" id="4" type="uint8"/>
      <field name="live" id="5" type="int64"/>
      <field name="recounted" id="6" type="int64" presence="optional"/>
      <field name="journal" id="7" type="int64" presence="optional"/>
      <field name="snapshot" id="8" type="int64" presence="optional"/>
    </group>
    <data name="problem" id="9" type="Text"/>
  </sbe:message>
  <sbe:message name="MismatchChanged" id="181" semanticType="event Books" description="A check found that a SKU has a wrong balance, or a rebuild left it with none.">
    <field name="sku" id="1" type="int32"/>
    <field name="unbalanced" id="2" type="Flag"/>
  </sbe:message>
  <sbe:message name="RebuildRequested" id="182" semanticType="event Books" description="A SKU is to be recomputed from the ledger.">
    <field name="sku" id="1" type="int32"/>
  </sbe:message>
  <sbe:message name="BalanceRebuilt" id="183" semanticType="event Books" description="A balance is what the ledger says. It is no movement, and gives the value instead of a change, since a replay may or may not have the fault.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16" description="Or 0."/>
    <field name="campaign" id="3" type="int32" description="Or 0."/>
    <field name="balance" id="4" type="uint8"/>
    <field name="was" id="5" type="int64" description="What the engine had in memory."/>
    <field name="value" id="6" type="int64"/>
    <field name="excused" id="7" type="int64" description="The backed units beyond onHand that a supplier's report had left backed."/>
  </sbe:message>
  <sbe:message name="StandingChanged" id="184" semanticType="event Books" description="A high watermark with no supply promised began to stand, has had its alert, or ended.">
    <field name="sku" id="1" type="int32"/>
    <field name="alertAt" id="2" type="Time" description="Or 0 if it ended, or the largest time once it has alerted."/>
  </sbe:message>
  <sbe:message name="IdleLockCrossed" id="185" semanticType="event Books" description="An idle-lock rate rose above its line, or is healthy again.">
    <field name="sku" id="1" type="int32"/>
    <field name="campaign" id="2" type="int32" description="Or 0."/>
    <field name="above" id="3" type="Flag"/>
  </sbe:message>
  <sbe:message name="TransfersRefused" id="186" semanticType="event Books" description="Transfers of quota that this record's commands asked for in vain.">
    <field name="sku" id="1" type="int32"/>
    <field name="campaign" id="2" type="int32" description="Their target."/>
    <field name="cause" id="3" type="uint8" description="The result code."/>
    <field name="count" id="4" type="int32"/>
  </sbe:message>
</sbe:messageSchema>
