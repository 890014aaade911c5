-- Squash and stretch. It changes the player's picture, and never the body.
local memory = require "kit.player.memory"
local native = require "native"
local tuning = require("kit.player.tuning").values

local squash = {}

local RECOVERY_TIME = 0.2

---@param share number of `tuning.squash`: 1 is widest and lowest, and -1 is thinnest and tallest
function squash.start(share)
  memory.squash = tuning.squash > 0 and share or nil
end

---@param record runtime.Entity
---@param dt number
function squash.show(record, dt)
  local share = memory.squash
  if not share then
    return
  end
  local scale = (record.look_changes or {}).scale or (record.def.look or {}).scale or 1
  local x, y = scale, scale
  if type(scale) == "table" then
    x, y = scale.x or 1, scale.y or 1
  end
  local widening = share * tuning.squash
  native.look_set(record.look, { scale = { x = x * (1 + widening), y = y * (1 - widening) } })
  local left = math.max(0, math.abs(share) - dt / RECOVERY_TIME)
  memory.squash = share ~= 0 and (share < 0 and -left or left) or nil
end

return squash
