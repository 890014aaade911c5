local caption = require "caption"

---@type corbel.Room
local room = {
  position = { x = 2400, y = 0 },
  tiles = [[
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ....##H##................##H..
    ......H.#................##H..
    ......H.#................##H..
    ......H.#................##H..
    ......H.#................##H..
    .P....H.#................##H..
    #########^^^^^^^^^^^^^^^^#####
    ##############################
  ]],
}

function room:enter()
  self:spawn("checkpoint", { x = 48, y = 240 })
  self:spawn("lift", { x = 168, y = 152, to_x = 208, speed = 80, wait = 1 })
end

function room.draw()
  caption(84, 64, "Ladders", "{up} and {down} climb; {jump} leaves.")
  caption(290, 50, "Lifts", "A jump keeps the speed of the lift, so he comes down on it again.")
end

return room
