-- kit.director: how a game's scripts choose what the camera shows. Asking for what already holds
-- does nothing. kit/director/rig.lua explains how the choice reaches the view.
local areas = require "kit.director.areas"
local native = require "native"
local problems = require "runtime.problems"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local shakes = require "kit.director.shakes"
local shots = require "kit.director.shots"
local tables = require "runtime.tables"
local zones = require "kit.director.zones"

local director = {}

---Blends to an area of the current room. It holds until the player has been in it and left.
---@param area string
---@param options? { blend?: string|corbel.Blend, offset?: corbel.Offset }
function director.switch(area, options)
  native.changing()
  schema.expect(area, "string", "the area")
  schema.expect_options(options or {}, { blend = "string|table", offset = "table" }, "option")
  local room = rooms.current
  local wish = tables.merge(options or {}, { area = area })
  areas.switch(zones.check_switch(problems.CALLER, wish, room), rooms.player())
end

---Starts or ends the boss camera. Given the boss, it keeps both fighters in view.
---@param boss corbel.Entity|boolean|nil
function director.boss(boss)
  native.changing()
  local state = shots.state
  if native.is_entity(boss) then
    state.boss, state.boss_entity = true, boss --[[@as corbel.Entity]]
  elseif boss == true then
    state.boss = true
  elseif not boss then
    state.boss, state.boss_entity = nil, nil
  else
    error("director.boss takes an entity, true or false, not a " .. type(boss))
  end
end

---Widens the view and leans it toward an enemy, until the enemy dies or this is given false.
---@param enemy corbel.Entity|false|nil
function director.combat(enemy)
  native.changing()
  if enemy and not native.is_entity(enemy) then
    error("director.combat takes an entity or false, not a " .. type(enemy))
  end
  shots.state.enemy = enemy or nil
end

---@param shake string|corbel.Shake a preset's name, or a shake
---@param changes? corbel.Shake replaces some of its fields
function director.shake(shake, changes)
  shakes.start(shake, changes)
end

return director
