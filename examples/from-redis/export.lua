-- Prints one table of a Redis shop: redis-cli --raw --eval export.lua , stock|orders|limits
-- The layout is the one in docs/from-redis.md. It only reads, and Redis does nothing else meanwhile.
local STOCK, ORDER = 'stock:', 'o:'
local STATUS = { ['1'] = 'unpaid', ['2'] = 'paid' }

local function quoted(text)
  return '"' .. text:gsub('"', '""') .. '"'
end

local function skuOf(key)
  assert(key:sub(1, #STOCK) == STOCK, 'an order names ' .. key .. ', which is no stock key')
  return key:sub(#STOCK + 1)
end

-- SCAN may give a key twice.
local function each(prefix, fields, visit)
  local cursor, seen = '0', {}
  repeat
    local page = redis.call('SCAN', cursor, 'MATCH', prefix .. '*', 'COUNT', 1000)
    for _, key in ipairs(page[2]) do
      if not seen[key] then
        seen[key] = true
        visit(key:sub(#prefix + 1), unpack(redis.call('HMGET', key, unpack(fields))))
      end
    end
    cursor = page[1]
  until cursor == '0'
end

local rows = {}
if ARGV[1] == 'orders' then
  rows[1] = 'order,sku,quantity,status'
  each(ORDER, { 'sku', 'q', 'st' }, function(order, key, units, state)
    if STATUS[state] then
      rows[#rows + 1] = table.concat({ quoted(order), quoted(skuOf(key)), units, STATUS[state] }, ',')
    end
  end)
elseif ARGV[1] == 'stock' then
  local unshipped = {}
  each(ORDER, { 'sku', 'q', 'st' }, function(_, key, units, state)
    if STATUS[state] == 'paid' then unshipped[key] = (unshipped[key] or 0) + units end
  end)
  rows[1] = 'sku,quantity'
  each(STOCK, { 'onhand', 'sold' }, function(sku, onHand, sold)
    rows[#rows + 1] = string.format('%s,%d', quoted(sku), onHand - sold + (unshipped[STOCK .. sku] or 0))
  end)
elseif ARGV[1] == 'limits' then
  each(STOCK, { 'limit' }, function(sku, limit)
    if tonumber(limit) > 0 then rows[#rows + 1] = limit .. ' ' .. sku end
  end)
else
  return redis.error_reply('name a table after the comma: stock, orders or limits')
end
return rows
