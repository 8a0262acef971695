<?xml version="1.0" encoding="UTF-8"?>
<!--
  Every event: what was decided, never what was asked. SKUs and locations are named by the number that their
  declaring event gave them, orders by their id. The time is that of the journal record.

  An order is a list of pieces. A piece is units of one line at one location, with one place in its SKU's queue.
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
    <composite name="PieceUnitsList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="ShippedPieceList">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <type name="Time" primitiveType="int64"/>
  </types>

  <!-- The store -->

  <sbe:message name="StoreCreated" id="1" semanticType="event" description="The first event.">
    <field name="seed" id="1" type="int64" description="Keys every hash of callers' text."/>
  </sbe:message>
  <sbe:message name="MemoryGranted" id="2" semanticType="event" description="The engine started with another amount of memory.">
    <field name="memoryBytes" id="1" type="int64"/>
  </sbe:message>
  <sbe:message name="SettingsChanged" id="3" semanticType="event" description="All settings, as they now are.">
    <field name="holdSeconds" id="1" type="int32"/>
    <field name="orderRetentionSeconds" id="2" type="int32"/>
    <field name="keyRetentionSeconds" id="3" type="int32"/>
    <field name="capacityBytes" id="4" type="int64"/>
  </sbe:message>
  <sbe:message name="ActorChanged" id="4" semanticType="event" description="Who caused the events after it in this record. Before the first, it is the engine itself.">
    <data name="actor" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="KeyUsed" id="5" semanticType="event" description="The command before it had a key, and this reply.">
    <field name="fingerprint" id="2" type="int64"/>
    <data name="key" id="1" type="Text"/>
    <data name="order" id="3" type="Text" description="The order that the key is forgotten with, if any."/>
    <data name="reply" id="4" type="Blob" description="The reply from its SBE header on."/>
  </sbe:message>
  <sbe:message name="KeysForgotten" id="6" semanticType="event" description="The oldest keys that name no order left memory.">
    <field name="count" id="1" type="int32"/>
  </sbe:message>
  <sbe:message name="OrdersForgotten" id="7" semanticType="event" description="The orders that finished first left memory, with their keys.">
    <field name="count" id="1" type="int32"/>
  </sbe:message>

  <sbe:message name="TokenGranted" id="8" semanticType="event" description="A token is let in.">
    <field name="role" id="2" type="uint8" description="Its code in the wire schema."/>
    <data name="name" id="1" type="Text"/>
    <data name="sha256" id="3" type="Text"/>
  </sbe:message>
  <sbe:message name="TokenRevoked" id="9" semanticType="event" description="A token is shut out.">
    <data name="name" id="1" type="Text"/>
  </sbe:message>

  <!-- Stock -->

  <sbe:message name="LocationDeclared" id="20" semanticType="event" description="A new location, and its number.">
    <field name="location" id="1" type="uint16"/>
    <data name="name" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="SkuDeclared" id="21" semanticType="event" description="A new SKU, and its number.">
    <field name="sku" id="1" type="int32"/>
    <data name="name" id="2" type="Text"/>
  </sbe:message>
  <sbe:message name="StockReceived" id="22" semanticType="event" description="Goods came in.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <field name="quantity" id="3" type="int32"/>
    <field name="occurredAt" id="4" type="Time" presence="optional"/>
  </sbe:message>
  <sbe:message name="DemandRefused" id="23" semanticType="event" description="Units that this record's commands asked for and did not get.">
    <field name="sku" id="1" type="int32"/>
    <field name="units" id="2" type="int64"/>
  </sbe:message>
  <sbe:message name="HaltChanged" id="24" semanticType="event" description="An operator halted or resumed a SKU, or with SKU 0 the whole store.">
    <field name="sku" id="1" type="int32"/>
    <field name="selling" id="2" type="Flag" description="Whether selling is now halted."/>
    <field name="shipping" id="3" type="Flag" description="Whether shipping is now halted."/>
  </sbe:message>

  <!-- Orders -->

  <sbe:message name="OrderReserved" id="40" semanticType="event" description="A new order holds stock.">
    <field name="deadline" id="2" type="Time"/>
    <field name="fingerprint" id="3" type="int64" description="Tells a retry from other contents."/>
    <field name="buyer" id="4" type="int64" description="A keyed hash, or 0."/>
    <field name="vip" id="5" type="Flag"/>
    <field name="split" id="6" type="Flag"/>
    <group name="pieces" id="8" dimensionType="HeldPieceList">
      <field name="sku" id="1" type="int32"/>
      <field name="location" id="2" type="uint16"/>
      <field name="line" id="3" type="uint16" description="The line's position in the command."/>
      <field name="quantity" id="4" type="int32"/>
      <field name="price" id="5" type="int64" presence="optional"/>
      <field name="margin" id="6" type="int64" presence="optional"/>
    </group>
    <data name="order" id="1" type="Text"/>
    <data name="region" id="7" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderAmended" id="41" semanticType="event" description="These pieces replace the order's. Each keeps the place of an old one, or joins the end of the queue.">
    <group name="pieces" id="3" dimensionType="AmendedPieceList">
      <field name="sku" id="1" type="int32"/>
      <field name="location" id="2" type="uint16"/>
      <field name="line" id="3" type="uint16"/>
      <field name="quantity" id="4" type="int32"/>
      <field name="price" id="5" type="int64" presence="optional"/>
      <field name="margin" id="6" type="int64" presence="optional"/>
      <field name="keptFrom" id="7" type="int32" presence="optional" description="The position of the old piece."/>
    </group>
    <data name="order" id="1" type="Text"/>
    <data name="region" id="2" type="Text" description="Empty if unchanged."/>
  </sbe:message>
  <sbe:message name="OrderExtended" id="42" semanticType="event" description="A hold has a new deadline.">
    <field name="deadline" id="2" type="Time"/>
    <field name="deposit" id="3" type="Flag"/>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderConfirmed" id="43" semanticType="event" description="An order was paid.">
    <field name="reclaimed" id="2" type="Flag" description="It had expired, and takes its units afresh."/>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderExpired" id="44" semanticType="event" description="A hold ran out and its units were released.">
    <field name="deposit" id="2" type="Flag" description="A deposit had been paid."/>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="PaymentRefused" id="45" semanticType="event" description="A payment came after expiry and is to be refunded, so the order can never be confirmed.">
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="OrderCancelled" id="46" semanticType="event" description="All that an order still had was released. The order may be one that was never reserved.">
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsCancelled" id="47" semanticType="event" description="Some of an order's units were released.">
    <group name="pieces" id="2" dimensionType="PieceUnitsList">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces."/>
      <field name="quantity" id="2" type="int32"/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="UnitsShipped" id="48" semanticType="event" description="Units of an order left the shelf.">
    <field name="occurredAt" id="2" type="Time" presence="optional"/>
    <group name="pieces" id="3" dimensionType="ShippedPieceList">
      <field name="piece" id="1" type="uint16" description="Its position among the order's pieces. The position after the last adds a piece."/>
      <field name="sku" id="2" type="int32"/>
      <field name="location" id="3" type="uint16"/>
      <field name="quantity" id="4" type="int32"/>
      <field name="fromShelf" id="5" type="int32" description="The fall in onHand: less than the quantity if the books had fewer."/>
    </group>
    <data name="order" id="1" type="Text"/>
  </sbe:message>
  <sbe:message name="CaseOpened" id="49" semanticType="event" description="Units left that were unpaid or had been released, so a person must look at it.">
    <data name="order" id="1" type="Text"/>
  </sbe:message>
</sbe:messageSchema>
