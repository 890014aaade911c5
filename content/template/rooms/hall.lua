---@type corbel.Room
local room = {
  -- # is solid, = one-way, / and \ slopes, ^ spikes, H a ladder, and P the player's start.
  -- For a Tiled or LDtk level, write `map = "maps/hall.tmx"` in place of this.
  tiles = [[
    ############################################################
    #............................##............................#
    #............................##............................#
    #............................##............................#
    #............................##............................#
    #............................##............................#
    #............................##............................#
    #............................##............................#
    #............................##...................H#########
    #............................##...................H........#
    #............................##...................H........#
    #.............====................................H........#
    #.................................................H........#
    #........====........................../###\......H........#
    #..P..............##....##............/#####\.....H........#
    #################################^^#########################
    ############################################################
  ]],

  -- The camera stays inside the area that the player is in. Each of these is the size of the
  -- screen, so the view holds still in it. Press F3 to see them, and drag their handles.
  areas = {
    west = { x = 0, y = 0, w = 480, h = 272 },
    east = { x = 480, y = 0, w = 480, h = 272 },
  },

  -- self.vars keeps its values when you save this file.
  vars = { on_ledge = false },

  -- A trigger is a rectangle that calls `enter` when the player touches it.
  triggers = {
    ledge = {
      x = 896,
      y = 96,
      w = 48,
      h = 32,
      enter = function(self)
        self.vars.on_ledge = true
      end,
    },
  },
}

-- Runs when the player enters or respawns. An entity's x, y is the middle of its feet.
function room:enter()
  self:spawn("hopper", { x = 350, y = 240, name = "hopper" })
end

function room:draw()
  corbel.draw.text("Arrows run, Space jumps, C dashes, X attacks.", 40, 60)
  if self.vars.on_ledge then
    corbel.draw.text("You made it!", 860, 70)
  end
end

return room
