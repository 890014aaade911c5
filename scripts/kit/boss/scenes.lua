-- The boss's own cutscenes, for a room that has no `boss_entrance` or `boss_defeat`.
local audio = require "runtime.audio"
local damage = require "kit.damage"
local looks = require "runtime.looks"
local moves = require "kit.boss.moves"
local tables = require "runtime.tables"

local scenes = {}

local WATCHING_GAP = 40

---@param self corbel.Entity
---@param scene corbel.Scene
---@param lines any a line, a list of them, or nil
local function speak(self, scene, lines)
  for _, line in ipairs(tables.list_of(lines)) do
    scene:say(line, { speaker = self.title })
  end
end

---@param self corbel.Entity
---@param scene corbel.Scene
---@param clip string
---@param seconds number
local function act(self, scene, clip, seconds)
  if self:has_clip(clip) then
    scene:animate(self, clip, seconds)
  else
    scene:wait(seconds)
  end
end

---@param self corbel.Entity
---@param scene corbel.Scene
---@param again boolean the player has seen it before, so it is brief
function scenes.entrance(self, scene, again)
  looks.show(self, "idle")
  if not again then
    scene:wait(0.3)
    scene:pan(self, 0.9)
    speak(self, scene, self.greeting)
  end
  moves.roar(self)
  act(self, scene, "roar", again and 0.7 or 1.1)
end

---Moves the player out from under the boss, and turns the player to face it.
---@param self corbel.Entity
---@param scene corbel.Scene
local function stand_back(self, scene)
  local player = self.room.player
  if not damage.living(player) then
    return
  end
  ---@cast player -nil
  local gap, side = self.w / 2 + WATCHING_GAP, player.x < self.x and -1 or 1
  if corbel.physics.raycast(self.x, self.y - 8, self.x + side * (gap + player.w), self.y - 8) then
    side = -side
  end
  local near = math.abs(player.x - self.x) < gap and math.abs(player.y - self.y) <= self.h
  if near and self:supported(side * (gap + self.w // 2), 0) then
    scene:walk(player, self.x + side * gap)
    player.facing = -side
  end
end

---@param self corbel.Entity
---@param scene corbel.Scene
function scenes.defeat(self, scene)
  audio.play_kit("roar", { pitch = 0.7 })
  scene:shake("explosion")
  scene:together(function()
    scene:pan(self, 0.8)
  end, function()
    scene:zoom(1.5, 0.8)
  end, function()
    act(self, scene, "stun", 1)
  end, function()
    stand_back(self, scene)
  end)
  speak(self, scene, self.farewell)
  act(self, scene, "dead", 1.8)
end

return scenes
