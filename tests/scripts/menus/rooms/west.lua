local room = {
  position = { x = 0, y = 0 },
  cutscenes = {},
  tiles = [[
    ##########
    #.........
    #..===....
    #.........
    #.......P.
    ##^#######
  ]],
}

function room.cutscenes.offer(self, scene)
  local answer = scene:choose(corbel.text("offer"), { corbel.text("yes"), corbel.text("no") })
  self.game.vars.answers = self.game.vars.answers + 1
  self.game.saved.coins = self.game.saved.coins + answer * corbel.settings.get("speed")
end

function room.cutscenes.shop(self, scene)
  scene:say("Hello.")
  require("kit.menu").open("own")
  scene:wait(0)
  self:go("far")
end

function room:update()
  if corbel.input.pressed("grab") then
    self:play("offer")
  end
end

return room
