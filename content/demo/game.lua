-- Vesper: the demo. The rooms are the maps of maps/vesper.world; rooms/ adds scripts to them.
local ambience = require "ambience"
local hud = require "ui.hud"
local style = require "ui.style"
local weapons = require "weapons"
local weather = require "weather"

---@type corbel.GameDef
local game = {
  corbel = "0.2",
  title = "Vesper",
  start = "meadow",
  world = "maps/vesper.world",
  music = "audio/explore.ogg",
  language = "en",
  hud = hud.draw,
  dialogue = style.dialogue,
  menu_style = style.menus,
  title_screen = { heading = false }, -- rooms/title.lua draws the logo
  pause_menu = true,
  map_screen = true,
  minimap = true,
  -- Entities keep their own colours, so that no enemy or lift is lost in the dark.
  sorting_layers = { "back", "map", { name = "entities", unlit = true }, "map_front", "front" },
  background = "#1f1a38",
  camera = { offset = { x = 0, y = -52 }, look_ahead = 56, boss_half_height = 135 },
  blends = {
    vista = { style = "ease_in_out", duration = 1.6 },
    leave_vista = { style = "ease_in_out", duration = 0.6 }, -- he may be falling
  },
  blend_pairs = { { from = "vista", blend = "leave_vista" } },
  player = {
    jumps = 2,
    abilities = { dash = false, air_jump = false }, -- the feathers give these
    hazard_damage = 20,
    weapons = { "sabre", "cleave" },
  },
  weapons = weapons,
  saved = { coins = 0, deaths = 0, seconds = 0, found_vault = false, gift = "none" },
  save = {
    summary = function(self)
      return { coins = self.saved.coins }
    end,
  },
  events = {
    checkpoint_reached = function(_, checkpoint)
      local player = checkpoint.room.player
      player.hp = player.max_hp
    end,
    player_died = function(self)
      self.saved.deaths = self.saved.deaths + 1
    end,
    room_entered = function(_, room)
      hud.announce(room.hud ~= false and corbel.text("room." .. room.id) or nil)
    end,
  },
}

---The title and the ending hide the HUD.
---@param self corbel.Game
---@return boolean
local function in_play(self)
  return self.room.hud ~= false
end

function game:update(dt)
  if not self:paused() then
    self.saved.seconds = self.saved.seconds + (in_play(self) and dt or 0)
    weather.update(self.room --[[@as corbel.Room]])
    ambience.update(self.room --[[@as corbel.Room]])
  end
end

return game
