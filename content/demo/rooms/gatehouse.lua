-- The Porter stops the player once, to offer one of two gifts. After that he gives hints.
local grades = require "grades"

local BREAD_HP = 20

---@type corbel.Room
local room = {
  weather = "dust",
  effects = grades.gatehouse,
  cutscenes = {},
  triggers = {
    lodge = {
      x = 344,
      y = 160,
      w = 16,
      h = 64,
      enter = function(self)
        if self.game.saved.gift == "none" then
          self:play("talk")
        end
      end,
    },
  },
}

---@param player corbel.Player
---@param gift "bread"|"whetstone"
local function give(player, gift)
  if gift == "bread" then
    player.max_hp = player.max_hp + BREAD_HP
    player.hp = player.max_hp
  else
    player.weapons = { "keen_sabre", "cleave" }
  end
  player.game.saved.gift = gift
  corbel.audio.play("kit:sounds/ability.wav")
end

function room.cutscenes:talk(scene)
  local player = self.player --[[@as corbel.Player]]
  local voice =
    { speaker = corbel.text("porter.name"), portrait = "art/portraits.json", clip = "porter" }
  scene:bars(false)
  if self.game.saved.gift == "none" then
    scene:say(corbel.text("porter.greeting"), voice)
    local answers = { corbel.text("porter.bread"), corbel.text("porter.whetstone") }
    local answer = scene:choose(corbel.text("porter.offer"), answers, voice)
    local gift = answer == 1 and "bread" or "whetstone"
    give(player, gift)
    scene:say(corbel.text("porter.gave_" .. gift), voice)
  elseif player:has_ability("dash") then
    scene:say(corbel.text("porter.hint_vault"), voice)
  else
    scene:say(corbel.text("porter.hint_feather"), voice)
  end
end

return room
