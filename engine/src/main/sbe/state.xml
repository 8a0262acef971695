<?xml version="1.0" encoding="UTF-8"?>
<!--
  Every row of the engine's memory, which is also what a snapshot holds. Rows refer to each other by row number, and
  0 is no row. A free row is all zeros but for its last four bytes, which link the free list. An annex has more fields
  for the rows of the table that it names, under the same numbers; they are zero past its last row, and there an optional
  number has its top bit flipped, so that zero means absent.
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
      <validValue name="WAITLISTED">6</validValue>
    </enum>
    <enum name="Mode" encodingType="uint8">
      <validValue name="HARD">1</validValue>
      <validValue name="SOFT">2</validValue>
      <validValue name="UNLIMITED">3</validValue>
    </enum>
    <enum name="LocationKind" encodingType="uint8">
      <validValue name="OWN">1</validValue>
      <validValue name="POLLED">2</validValue>
      <validValue name="CALLBACK">3</validValue>
    </enum>
    <enum name="CaseKind" encodingType="uint8">
      <validValue name="AUTOMATIC">1</validValue>
      <validValue name="TICKET">2</validValue>
      <validValue name="WAITING">3</validValue>
      <validValue name="STRAY_SHIPMENT">4</validValue>
    </enum>
    <enum name="Risk" encodingType="uint8">
      <validValue name="NONE">0</validValue>
      <validValue name="LOW">1</validValue>
      <validValue name="MEDIUM">2</validValue>
      <validValue name="HIGH">3</validValue>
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
    <composite name="Window" description="Sums for five slices of time, the last of which has this number.">
      <type name="slice" primitiveType="int64"/>
      <type name="sums" primitiveType="int64" length="5"/>
    </composite>
    <type name="Bytes24" primitiveType="uint8" length="24"/>
  </types>

  <sbe:message name="Root" id="1" semanticType="row" description="One row of what the store has only once.">
    <field name="seed" id="1" type="int64"/>
    <field name="memoryBytes" id="2" type="int64"/>
    <field name="watermark" id="3" type="int64" description="Of all SKUs."/>
    <field name="lastAlert" id="4" type="int64"/>
    <field name="liveOrders" id="5" type="int32"/>
    <field name="waitingOrders" id="6" type="int32"/>
    <field name="finishedOrders" id="7" type="Ends"/>
    <field name="looseKeys" id="8" type="Ends" description="Keys that name no order, oldest first."/>
    <field name="firstDeadCounter" id="9" type="int32"/>
    <field name="movements" id="12" type="Ends" description="In the order that they were booked."/>
    <field name="endedTransfers" id="13" type="Ends"/>
    <field name="sellingHalted" id="10" type="Flag"/>
    <field name="shippingHalted" id="11" type="Flag"/>
    <field name="hasForgottenOrders" id="20" type="Flag" description="Whether there are orders that only the ledger still has."/>
  </sbe:message>

  <sbe:message name="Location" id="2" semanticType="row" description="Locations. The row is the location's number.">
    <field name="name" id="1" type="StoredText"/>
    <field name="kind" id="2" type="LocationKind"/>
    <field name="enabled" id="3" type="Flag"/>
    <field name="ownBuffer" id="4" type="Flag"/>
    <field name="ownMaxAge" id="5" type="Flag"/>
    <field name="bufferPercent" id="6" type="int32"/>
    <field name="safetyUnits" id="7" type="int32"/>
    <field name="maxAgeSeconds" id="8" type="int32"/>
    <field name="bufferEpoch" id="9" type="int32" description="Rises with each change, which fixes all of its buffers anew."/>
    <field name="declaredAt" id="10" type="int64"/>
    <field name="heardAt" id="11" type="int64" description="Its newest report, count or heartbeat, or 0."/>
    <field name="stalenessNotedAt" id="12" type="int64"/>
    <field name="regionsServed" id="13" type="int32"/>
    <field name="newestStock" id="14" type="int32"/>
  </sbe:message>

  <sbe:message name="Sku" id="3" semanticType="row" description="SKUs. The row is the SKU's number. What every order needs comes first.">
    <field name="name" id="1" type="StoredText"/>
    <field name="firstStock" id="2" type="int32"/>
    <field name="shelves" id="26" type="uint16" description="How many locations have a row of its stock."/>
    <field name="loss" id="28" type="int32" description="Or 0."/>
    <field name="queue" id="3" type="Ends" description="The pieces of live orders, oldest first."/>
    <field name="sellingHalted" id="4" type="Flag"/>
    <field name="shippingHalted" id="5" type="Flag"/>
    <field name="mode" id="6" type="Mode"/>
    <field name="zone" id="7" type="uint8"/>
    <field name="setAside" id="8" type="int64" description="The quota that campaigns have available."/>
    <field name="restockLevel" id="9" type="int64" description="0 once low stock has been reported."/>
    <field name="watermark" id="10" type="int64"/>
    <field name="waiting" id="11" type="int32"/>
    <field name="quotaShort" id="12" type="Flag"/>
    <field name="waitlist" id="13" type="Flag"/>
    <field name="limit" id="14" type="int64"/>
    <field name="category" id="15" type="int32"/>
    <field name="firstLimit" id="16" type="int32"/>
    <field name="debts" id="17" type="Ends" description="The claims of unbacked pieces, in the order of the queue."/>
    <field name="lost" id="18" type="int64" description="The part of the watermark that once was backed."/>
    <field name="waitingUnits" id="19" type="int64"/>
    <field name="waiters" id="20" type="Ends" description="The claims of waitlisted orders, oldest first."/>
    <field name="escalateAt" id="22" type="int64"/>
    <field name="skewCheckAt" id="23" type="int64"/>
    <field name="firstAccount" id="24" type="int32"/>
    <field name="supplies" id="25" type="Ends" description="By due date."/>
    <field name="catchments" id="27" type="Ends"/>
    <field name="substitute" id="29" type="int32"/>
    <field name="gauge" id="30" type="int32" description="Or 0."/>
    <field name="restockedAt" id="31" type="int64" description="Or 0."/>
    <field name="standingAlertAt" id="32" type="int64" description="Or 0 while no watermark stands, or the largest time once it has alerted."/>
    <field name="unbalanced" id="33" type="Flag"/>
  </sbe:message>

  <sbe:message name="Stock" id="4" semanticType="row" description="The facts of one SKU at one location.">
    <field name="onHand" id="1" type="int64"/>
    <field name="held" id="2" type="int64"/>
    <field name="committed" id="3" type="int64"/>
    <field name="watermark" id="4" type="int64"/>
    <field name="variance" id="5" type="int64" description="Of the open count: units counted less units in the books."/>
    <field name="excused" id="6" type="int64" description="Backed units beyond onHand that a supplier's report leaves backed."/>
    <field name="sku" id="7" type="int32"/>
    <field name="location" id="8" type="uint16"/>
    <field name="slot" id="9" type="uint16" description="Its position from 1 in its SKU's list of shelves, or 0 while the SKU has no other."/>
    <field name="nextStock" id="10" type="int32" description="The same SKU at another location."/>
    <field name="bufferEpoch" id="11" type="int32"/>
    <field name="fixedBuffer" id="12" type="int64" description="Holds while that is the location's epoch."/>
    <field name="asOf" id="13" type="int64" description="The time of the last report or booked count, or 0."/>
    <field name="stockedAt" id="14" type="int64" description="When it first had units, or 0."/>
    <field name="inTransit" id="15" type="int64"/>
    <field name="incoming" id="16" type="int64"/>
    <field name="inspection" id="17" type="int64"/>
    <field name="damaged" id="18" type="int64"/>
    <field name="countedAt" id="19" type="int64" description="The time of the open count, or 0."/>
    <field name="statedAsOf" id="20" type="int64" description="With the next, tells the last report when it comes again."/>
    <field name="statedQuantity" id="21" type="int32"/>
    <field name="deficit" id="22" type="int64" description="Units that left while the books had none, which a receipt from before may yet explain."/>
    <field name="lastOutAt" id="23" type="int64" description="The latest time at which units left."/>
    <field name="forgottenUpTo" id="24" type="int64" description="The latest time of a movement that is no longer kept."/>
    <field name="movements" id="25" type="Ends"/>
    <field name="olderAtLocation" id="26" type="int32"/>
  </sbe:message>

  <sbe:message name="Order" id="5" semanticType="row" description="Orders, live and finished.">
    <field name="name" id="1" type="StoredText"/>
    <field name="fingerprint" id="2" type="int64"/>
    <field name="time" id="3" type="int64" description="The deadline while it is held or waitlisted; when it finished once it has."/>
    <field name="firstPiece" id="5" type="int32"/>
    <field name="lastKey" id="6" type="int32"/>
    <field name="links" id="7" type="Links" description="In a run of deadlines while it has one; among the finished once it is."/>
    <field name="state" id="8" type="OrderState"/>
    <field name="marks" id="9" type="uint16" description="A bit for each OrderMark."/>
  </sbe:message>

  <sbe:message name="OrderBuyer" id="60" semanticType="annex Order" description="Who an order is for.">
    <field name="buyer" id="4" type="int64"/>
    <field name="region" id="10" type="uint16" description="Or 0, if no route names it."/>
  </sbe:message>

  <sbe:message name="Piece" id="6" semanticType="row" description="Units of one order line at one location.">
    <field name="order" id="1" type="int32"/>
    <field name="stock" id="2" type="int32"/>
    <field name="next" id="3" type="int32" description="The order's next piece."/>
    <field name="open" id="4" type="int32" description="Units held or committed; in an expired order, those it would reclaim."/>
    <field name="shipped" id="5" type="int32"/>
    <field name="queue" id="7" type="Links"/>
    <field name="line" id="8" type="uint16"/>
  </sbe:message>

  <sbe:message name="PieceTerms" id="61" semanticType="annex Piece" description="What ties a piece to an overdraft, a campaign, limits or a location.">
    <field name="claim" id="9" type="int32" description="While it has unbacked units, or is the first of a waitlisted order."/>
    <field name="account" id="10" type="int32"/>
    <field name="firstCharge" id="11" type="int32"/>
    <field name="pinned" id="12" type="Flag" description="Its line named its location."/>
  </sbe:message>

  <sbe:message name="PiecePrice" id="62" semanticType="annex Piece" description="What a unit of a piece costs.">
    <field name="price" id="6" type="int64" presence="optional"/>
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
  <sbe:message name="Setting" id="12" semanticType="row" description="Settings. The row is the setting's number.">
    <field name="value" id="1" type="int64"/>
  </sbe:message>
  <sbe:message name="Claim" id="13" semanticType="row" description="A place in a SKU's line for stock: a piece's unbacked units, or a waitlisted order.">
    <field name="piece" id="1" type="int32"/>
    <field name="units" id="2" type="int64"/>
    <field name="lost" id="3" type="int32" description="Those of the units that once were backed."/>
    <field name="risk" id="4" type="Risk" description="Of the others."/>
    <field name="links" id="5" type="Links"/>
    <field name="ticket" id="6" type="int32" description="One more than that of the claim before it, when it joined."/>
    <field name="through" id="7" type="int64" description="Likewise, a running sum of units."/>
    <field name="catchment" id="8" type="int32" description="Or 0, if any location could serve it."/>
  </sbe:message>
  <sbe:message name="Category" id="14" semanticType="row" description="Categories. The row is the category's number.">
    <field name="name" id="1" type="StoredText"/>
    <field name="firstLimit" id="2" type="int32"/>
    <field name="weighted" id="3" type="Flag" description="Whether it has weights of its own."/>
    <field name="distanceWeight" id="4" type="uint8"/>
    <field name="coverWeight" id="5" type="uint8"/>
    <field name="watermarkWeight" id="6" type="uint8"/>
  </sbe:message>
  <sbe:message name="Alert" id="15" semanticType="row" description="The newest alerts, in a ring.">
    <field name="subject" id="1" type="StoredText"/>
    <field name="raisedAt" id="2" type="int64"/>
    <field name="units" id="3" type="int64"/>
    <field name="sku" id="4" type="int32"/>
    <field name="kind" id="5" type="uint8"/>
    <field name="acknowledged" id="6" type="Flag"/>
  </sbe:message>
  <sbe:message name="Supplier" id="16" semanticType="row" description="Suppliers and their records.">
    <field name="name" id="1" type="StoredText"/>
    <field name="onTime" id="2" type="int32"/>
    <field name="late" id="3" type="int32"/>
  </sbe:message>
  <sbe:message name="Supply" id="17" semanticType="row" description="Open promises.">
    <field name="name" id="1" type="StoredText"/>
    <field name="dueAt" id="2" type="int64"/>
    <field name="stock" id="3" type="int32"/>
    <field name="supplier" id="4" type="int32"/>
    <field name="quantity" id="5" type="int32"/>
    <field name="links" id="6" type="Links"/>
    <field name="overdue" id="7" type="Flag"/>
  </sbe:message>
  <sbe:message name="Campaign" id="18" semanticType="row" description="Campaigns. The row is the campaign's number.">
    <field name="name" id="1" type="StoredText"/>
    <field name="startsAt" id="2" type="int64"/>
    <field name="endsAt" id="3" type="int64"/>
    <field name="ended" id="4" type="Flag" description="Whether its end has been booked."/>
    <field name="autoTransfer" id="5" type="Flag"/>
    <field name="firstLimit" id="6" type="int32"/>
    <field name="firstAccount" id="7" type="int32"/>
    <field name="unreturned" id="8" type="int32" description="After its end, the next account to give back its quota."/>
    <field name="views" id="9" type="Window"/>
  </sbe:message>
  <sbe:message name="Account" id="19" semanticType="row" description="Accounts, named by their campaign's and their SKU's numbers.">
    <field name="name" id="1" type="StoredText"/>
    <field name="quota" id="2" type="int64"/>
    <field name="held" id="3" type="int64"/>
    <field name="sold" id="4" type="int64"/>
    <field name="campaign" id="5" type="int32"/>
    <field name="sku" id="6" type="int32"/>
    <field name="demand" id="7" type="Window" description="Units reserved, or refused for lack of quota."/>
    <field name="minute" id="8" type="int64"/>
    <field name="minuteUnits" id="9" type="int64" description="Reserved in that minute."/>
    <field name="peak" id="10" type="int64" description="The most reserved in any minute."/>
    <field name="skewedSince" id="11" type="int64" description="Or 0."/>
    <field name="lent" id="15" type="int64" description="The part of the quota that forced orders added."/>
    <field name="floor" id="12" type="int32"/>
    <field name="nextOfSku" id="13" type="int32"/>
    <field name="nextOfCampaign" id="14" type="int32"/>
    <field name="gauge" id="16" type="int32" description="Or 0."/>
    <field name="fundedAt" id="17" type="int64" description="When it first had quota, or 0."/>
    <field name="givenBack" id="18" type="int64" description="The quota that went to general sale because its campaign had ended."/>
    <field name="shortSince" id="19" type="int64" description="The first refusal for lack of quota since it last got some, or 0."/>
    <field name="lastShortAt" id="20" type="int64" description="The last such refusal."/>
  </sbe:message>
  <sbe:message name="Limit" id="20" semanticType="row" description="Limits. The row is the limit's number, and stays when it is removed.">
    <field name="name" id="1" type="StoredText"/>
    <field name="active" id="2" type="Flag"/>
    <field name="perBuyer" id="3" type="Flag"/>
    <field name="sku" id="4" type="int32"/>
    <field name="category" id="5" type="int32"/>
    <field name="campaign" id="6" type="int32"/>
    <field name="next" id="7" type="int32" description="The next limit of the same SKU; else of the same campaign; else of the same category."/>
    <field name="units" id="8" type="int64"/>
    <field name="periodSeconds" id="9" type="int32"/>
    <field name="periodOrigin" id="10" type="int64"/>
    <field name="period" id="11" type="int64" description="The period that it last counted in."/>
    <field name="epoch" id="12" type="int32" description="Rises whenever the count starts again, which disowns all charges and counters."/>
    <field name="counted" id="13" type="int64"/>
    <field name="newestCounter" id="14" type="int32"/>
    <field name="oldestCounter" id="15" type="int32"/>
  </sbe:message>
  <sbe:message name="Counter" id="21" semanticType="row" description="What one buyer has under one limit, named by the limit, its epoch and the buyer.">
    <field name="name" id="1" type="StoredText"/>
    <field name="units" id="2" type="int64"/>
    <field name="previous" id="4" type="int32"/>
    <field name="next" id="3" type="int32"/>
  </sbe:message>
  <sbe:message name="Charge" id="22" semanticType="row" description="That a piece counts against a limit.">
    <field name="limit" id="1" type="int32"/>
    <field name="epoch" id="2" type="int32"/>
    <field name="next" id="3" type="int32"/>
  </sbe:message>
  <sbe:message name="Movement" id="23" semanticType="row" description="Recent changes on a shelf, which a late report must not erase.">
    <field name="occurredAt" id="1" type="int64"/>
    <field name="bookedAt" id="2" type="int64"/>
    <field name="units" id="3" type="int64"/>
    <field name="stock" id="4" type="int32"/>
    <field name="onShelf" id="5" type="Links"/>
    <field name="inStore" id="6" type="Links"/>
  </sbe:message>
  <sbe:message name="Transfer" id="24" semanticType="row" description="Transfers between locations, open and ended.">
    <field name="name" id="1" type="StoredText"/>
    <field name="fingerprint" id="2" type="int64"/>
    <field name="time" id="3" type="int64" description="When it left while it is open; when it ended once it has."/>
    <field name="stock" id="4" type="int32" description="Where it goes."/>
    <field name="from" id="5" type="uint16"/>
    <field name="quantity" id="6" type="int32"/>
    <field name="arrived" id="7" type="int32"/>
    <field name="lost" id="8" type="int32"/>
    <field name="links" id="9" type="Links" description="Among the ended."/>
  </sbe:message>
  <sbe:message name="Region" id="25" semanticType="row" description="Regions. The row is the region's number.">
    <field name="name" id="1" type="StoredText"/>
  </sbe:message>
  <sbe:message name="Route" id="26" semanticType="row" description="The location-by-region table, named by the two numbers.">
    <field name="name" id="1" type="StoredText"/>
    <field name="location" id="2" type="uint16"/>
    <field name="region" id="3" type="uint16"/>
    <field name="serves" id="4" type="Flag"/>
    <field name="distance" id="5" type="int32"/>
    <field name="cost" id="6" type="int32"/>
  </sbe:message>
  <sbe:message name="Catchment" id="27" semanticType="row" description="A SKU's claims that only the same few locations can serve, named by the SKU and those terms.">
    <field name="name" id="1" type="StoredText"/>
    <field name="units" id="2" type="int64"/>
    <field name="waits" id="3" type="Flag" description="Whether they are on the waitlist."/>
    <field name="region" id="4" type="uint16"/>
    <field name="location" id="5" type="uint16" description="The one that they named, or 0."/>
    <field name="links" id="6" type="Links"/>
  </sbe:message>
  <sbe:message name="Margin" id="28" semanticType="row" description="The margins of orders that have a region, named by the order's row.">
    <field name="name" id="1" type="StoredText"/>
    <field name="amount" id="2" type="int64"/>
  </sbe:message>
  <sbe:message name="Return" id="29" semanticType="row" description="What has come back of an order's SKU, named by the order's row and the SKU.">
    <field name="name" id="1" type="StoredText"/>
    <field name="returned" id="2" type="int64"/>
    <field name="refunded" id="3" type="int64"/>
  </sbe:message>
  <sbe:message name="Loss" id="30" semanticType="row" description="SKUs whose watermark is held to what they tolerate.">
    <field name="sku" id="1" type="int32"/>
    <field name="baseline" id="2" type="int64"/>
    <field name="reported" id="3" type="Flag"/>
    <field name="stoppedAt" id="4" type="int64" description="Or 0, while it is tolerated."/>
    <field name="shippingResumesAt" id="5" type="int64"/>
    <field name="releaseAt" id="6" type="int64"/>
    <field name="casesWaitFrom" id="7" type="int64"/>
    <field name="watchedAt" id="8" type="int64" description="When its waits were last seen running, or 0 if none is."/>
    <field name="cases" id="9" type="Ends"/>
  </sbe:message>
  <sbe:message name="Case" id="31" semanticType="row" description="Open cases, named by their SKU's number and their order's id.">
    <field name="name" id="1" type="StoredText"/>
    <field name="sku" id="2" type="int32"/>
    <field name="kind" id="3" type="CaseKind"/>
    <field name="situation" id="4" type="uint8"/>
    <field name="units" id="5" type="int64"/>
    <field name="value" id="6" type="int64"/>
    <field name="openedAt" id="7" type="int64"/>
    <field name="links" id="8" type="Links"/>
  </sbe:message>
  <sbe:message name="Template" id="32" semanticType="row" description="What buyers are told. The row follows from the situation and the language.">
    <field name="text" id="1" type="StoredText"/>
  </sbe:message>
  <sbe:message name="Check" id="40" semanticType="row" description="The last result of each check, named by its code and, for a rebuild, its SKU.">
    <field name="name" id="1" type="StoredText"/>
    <field name="sku" id="2" type="int32"/>
    <field name="wanted" id="3" type="Flag" description="Whether a rebuild has been asked for since."/>
    <field name="startedAt" id="4" type="int64" description="Or 0, if there is no result yet."/>
    <field name="endedAt" id="5" type="int64"/>
    <field name="sequence" id="6" type="int64"/>
    <field name="snapshotSequence" id="7" type="int64"/>
    <field name="skus" id="8" type="int32"/>
    <field name="accounts" id="9" type="int32"/>
    <field name="differingSkus" id="10" type="int32"/>
    <field name="problem" id="11" type="int32" description="Or 0."/>
    <field name="findings" id="12" type="Ends"/>
  </sbe:message>
  <sbe:message name="Finding" id="41" semanticType="row" description="The balances in those results.">
    <field name="sku" id="1" type="int32"/>
    <field name="location" id="2" type="uint16"/>
    <field name="campaign" id="3" type="int32"/>
    <field name="balance" id="4" type="uint8"/>
    <field name="live" id="5" type="int64"/>
    <field name="recounted" id="6" type="int64"/>
    <field name="journal" id="7" type="int64"/>
    <field name="snapshot" id="8" type="int64"/>
    <field name="links" id="9" type="Links"/>
  </sbe:message>
  <sbe:message name="Problem" id="42" semanticType="row" description="What kept a check from its end.">
    <field name="text" id="1" type="StoredText"/>
  </sbe:message>
  <sbe:message name="Gauge" id="43" semanticType="row" description="What became of the orders of a SKU or of an account, once any has been paid or abandoned.">
    <field name="sku" id="1" type="int32"/>
    <field name="account" id="2" type="int32" description="Or 0."/>
    <field name="counted" id="3" type="Flag" description="Only within an event: its order has been counted here."/>
    <field name="idleAlerted" id="4" type="Flag"/>
    <field name="firstAt" id="5" type="int64"/>
    <field name="lastSoldAt" id="6" type="int64" description="When units that were in stock were last paid for."/>
    <field name="soldUnits" id="7" type="int64"/>
    <field name="paidOrders" id="8" type="int64"/>
    <field name="paid" id="9" type="Window" description="Units."/>
    <field name="idle" id="10" type="Window" description="Units whose holds ended unpaid."/>
    <field name="idleOrders" id="11" type="Window"/>
    <field name="oversoldOrders" id="12" type="int64"/>
    <field name="releasedOrders" id="13" type="int64"/>
  </sbe:message>
  <sbe:message name="TransferCount" id="44" semanticType="row" description="Transfers of quota, named by their SKU and their target, or by the SKU alone for all its targets.">
    <field name="name" id="1" type="StoredText"/>
    <field name="made" id="2" type="int64"/>
    <field name="responses" id="3" type="int64" description="Those that answered a shortage."/>
    <field name="responseMs" id="4" type="int64" description="The sum of their response times."/>
    <field name="campaignClosed" id="5" type="int64"/>
    <field name="quotaExhausted" id="6" type="int64"/>
    <field name="belowFloor" id="7" type="int64"/>
    <field name="notSuggested" id="8" type="int64"/>
  </sbe:message>
</sbe:messageSchema>
