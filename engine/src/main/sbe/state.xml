<?xml version="1.0" encoding="UTF-8"?>
<!--
  Every row of the engine's memory, which is also what a snapshot holds. Rows refer to each other by row number, and
  0 is no row. A free row is all zeros but for its last four bytes, which link the free list.
-->
<sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="io.holdfast.engine.state" id="3" version="1"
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
    <enum name="OrderState" encodingType="uint8">
      <validValue name="HELD">1</validValue>
      <validValue name="CONFIRMED">2</validValue>
      <validValue name="SHIPPED">3</validValue>
      <validValue name="CANCELLED">4</validValue>
      <validValue name="EXPIRED">5</validValue>
    </enum>
    <composite name="StoredText" description="Its first 20 bytes lie here, and the rest in chunks.">
      <type name="length" primitiveType="int32"/>
      <type name="head" primitiveType="uint8" length="20"/>
      <type name="chunk" primitiveType="int32"/>
    </composite>
    <composite name="Links" description="A row's neighbours in a list.">
      <type name="previous" primitiveType="int32"/>
      <type name="next" primitiveType="int32"/>
    </composite>
    <composite name="Ends" description="The ends of a list.">
      <type name="first" primitiveType="int32"/>
      <type name="last" primitiveType="int32"/>
    </composite>
    <type name="Bytes24" primitiveType="uint8" length="24"/>
  </types>

  <sbe:message name="Root" id="1" semanticType="row" description="One row of what the store has only once.">
    <field name="seed" id="1" type="int64"/>
    <field name="memoryBytes" id="2" type="int64"/>
    <field name="capacityBytes" id="3" type="int64"/>
    <field name="holdSeconds" id="4" type="int32"/>
    <field name="orderRetentionSeconds" id="5" type="int32"/>
    <field name="keyRetentionSeconds" id="6" type="int32"/>
    <field name="liveOrders" id="7" type="int32"/>
    <field name="finishedOrders" id="8" type="Ends"/>
    <field name="looseKeys" id="9" type="Ends" description="Keys that name no order, oldest first."/>
    <field name="sellingHalted" id="10" type="Flag"/>
    <field name="shippingHalted" id="11" type="Flag"/>
  </sbe:message>

  <sbe:message name="Location" id="2" semanticType="row" description="Locations. The row is the location's number.">
    <field name="name" id="1" type="StoredText"/>
  </sbe:message>

  <sbe:message name="Sku" id="3" semanticType="row" description="SKUs. The row is the SKU's number.">
    <field name="name" id="1" type="StoredText"/>
    <field name="firstStock" id="2" type="int32"/>
    <field name="queue" id="3" type="Ends" description="The pieces of live orders, oldest first."/>
    <field name="sellingHalted" id="4" type="Flag"/>
    <field name="shippingHalted" id="5" type="Flag"/>
  </sbe:message>

  <sbe:message name="Stock" id="4" semanticType="row" description="The facts of one SKU at one location.">
    <field name="onHand" id="1" type="int64"/>
    <field name="held" id="2" type="int64"/>
    <field name="committed" id="3" type="int64"/>
    <field name="deposited" id="4" type="int64" description="The held units with a deposit on them."/>
    <field name="sku" id="5" type="int32"/>
    <field name="nextStock" id="6" type="int32" description="The same SKU at another location."/>
    <field name="location" id="7" type="uint16"/>
    <field name="inTransit" id="8" type="int64"/>
    <field name="incoming" id="9" type="int64"/>
    <field name="inspection" id="10" type="int64"/>
    <field name="damaged" id="11" type="int64"/>
  </sbe:message>

  <sbe:message name="Order" id="5" semanticType="row" description="Orders, live and finished.">
    <field name="name" id="1" type="StoredText"/>
    <field name="fingerprint" id="2" type="int64"/>
    <field name="time" id="3" type="int64" description="The deadline while it is held; when it finished once it has."/>
    <field name="buyer" id="4" type="int64"/>
    <field name="firstPiece" id="5" type="int32"/>
    <field name="lastKey" id="6" type="int32"/>
    <field name="links" id="7" type="Links" description="In a run of deadlines while it is held; among the finished once it is."/>
    <field name="state" id="8" type="OrderState"/>
    <field name="marks" id="9" type="uint8" description="A bit for each OrderMark."/>
  </sbe:message>

  <sbe:message name="Piece" id="6" semanticType="row" description="Units of one order line at one location.">
    <field name="order" id="1" type="int32"/>
    <field name="stock" id="2" type="int32"/>
    <field name="next" id="3" type="int32" description="The order's next piece."/>
    <field name="open" id="4" type="int32" description="Units held or committed; in an expired order, those it would reclaim."/>
    <field name="shipped" id="5" type="int32"/>
    <field name="price" id="6" type="int64"/>
    <field name="queue" id="7" type="Links"/>
    <field name="line" id="8" type="uint16"/>
  </sbe:message>

  <sbe:message name="Key" id="7" semanticType="row" description="Used keys and their replies.">
    <field name="name" id="1" type="StoredText"/>
    <field name="reply" id="2" type="StoredText"/>
    <field name="fingerprint" id="3" type="int64"/>
    <field name="time" id="4" type="int64"/>
    <field name="links" id="5" type="Links" description="Among the loose keys; or, in previous, the order's key before it."/>
  </sbe:message>

  <sbe:message name="Run" id="8" semanticType="row" description="A binary heap of the first orders of runs of rising deadlines.">
    <field name="deadline" id="1" type="int64"/>
    <field name="order" id="2" type="int32"/>
  </sbe:message>

  <sbe:message name="Lane" id="9" semanticType="row" description="The last orders of the runs that can still grow.">
    <field name="deadline" id="1" type="int64"/>
    <field name="order" id="2" type="int32"/>
  </sbe:message>

  <sbe:message name="Chunk" id="10" semanticType="row" description="The rest of a long text.">
    <field name="bytes" id="1" type="Bytes24"/>
    <field name="next" id="2" type="int32"/>
  </sbe:message>
<sbe:message name="Token" id="11" semanticType="row" description="The tokens that are let in, by their SHA-256.">
    <field name="name" id="1" type="StoredText"/>
    <field name="holder" id="2" type="StoredText"/>
    <field name="grantedAt" id="3" type="int64"/>
    <field name="role" id="4" type="uint8"/>
  </sbe:message>
</sbe:messageSchema>
