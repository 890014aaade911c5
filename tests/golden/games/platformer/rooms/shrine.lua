local note = require "note"

local room = {
  tiles = [[
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #..........................................................#
    #.P........................................................#
    ############################################################
    ############################################################
  ]],
  saved = { met = false },
  areas = {
    west = { x = 0, y = 0, w = 480, h = 272 },
    east = { points = { { 480, 0 }, { 960, 0 }, { 960, 272 }, { 480, 272 } } },
  },
  cameras = {
    vista = {
      x = 720,
      y = 180,
      zoom = 2,
      blend = "lazy",
      when = function(self)
        return math.abs(self.player.x - 720) < 60
      end,
    },
  },
  triggers = {
    threshold = {
      x = 96,
      y = 0,
      w = 16,
      h = 240,
      enter = function(self)
        if not self.saved.met then
          self:play("meeting")
        end
      end,
    },
    arch = { x = 488, y = 144, w = 16, h = 96, area = "east", blend = "slow" },
    stairs = { x = 912, y = 208, w = 32, h = 32, to = "vault", at = "stairs", press = "up" },
  },
  cutscenes = {},
}

function room:enter()
  self:spawn("dummy", { name = "oracle", x = 300, y = 240 })
  self:spawn("door", { x = 560, y = 240, locked = false })
end

function room.cutscenes:meeting(scene)
  scene:together(function()
    scene:pan("oracle", 0.5)
  end, function()
    scene:walk(self.player, 260, 160)
  end)
  scene:say("You took your time.", { speaker = "Oracle", seconds = 1 })
  scene:zoom(1.5, 0.3)
  scene:animate("oracle", "hurt")
  self.saved.met = true
  self.game.saved.bag = { "key", 2.0, [5] = 0.1, ["[odd"] = "é ♥", far = math.huge, no = false }
  scene:shake("rumble")
  scene:fade("out", 0.2)
  self:get("oracle"):remove()
  scene:fade("in", 0.2)
  note("scene", "over")
end

return room
