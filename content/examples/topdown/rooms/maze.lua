local SCOUT_DISTANCE = 112
local FLAGSTONE = 32
local COINS = {
  { 448, 176 },
  { 448, 400 },
  { 48, 64 },
  { 56, 528 },
  { 848, 56 },
  { 760, 336 },
  { 832, 528 },
}

---@type corbel.Room
local room = {
  tiles = [[
    ########################################################
    #...........##............................##...........#
    #...........##............................##...........#
    #...........##............................##...........#
    #...........##............................##...........#
    #...........##............................##....##.....#
    #....###....##......################......##....##.....#
    #....###....##......################......##...........#
    #....###....##......##............##......##...........#
    #...................##............##......##...........#
    #...................##............##......##...........#
    #...................##............##......##....########
    #...........##......##............##......##....########
    #...........##.........................................#
    #...........##.........................................#
    #...........##.........................................#
    #...........##.........................................#
    #...........##............................##...........#
    #...........##..............P.............##...........#
    #...........##............................##...........#
    ########....##............................##...........#
    ########....##............................##...........#
    #.........................................#########....#
    #...................##............##......#########....#
    #...................##............##......##...........#
    #...................##............##......##...........#
    #...................##............##......##...........#
    #.....###...##......################......##...........#
    #.....###...##......################......##...........#
    #.....###...##.........................................#
    #...........##.........................................#
    #...........##.........................................#
    #...........##.........................................#
    #...........##.........................................#
    #...........##.........................................#
    ########################........########################
  ]],
  vars = { coins = 0, scouting = false },
}

function room:enter()
  for _, place in ipairs(COINS) do
    self:spawn("coin", { x = place[1], y = place[2] })
  end
end

-- The scout camera sits ahead of the player, and draws back where a wall would come between.
function room:update()
  if corbel.input.pressed("interact") then
    self.vars.scouting = not self.vars.scouting
  end
  if not self.vars.scouting then
    return corbel.camera.remove("scout")
  end
  local heading = self.player.heading
  corbel.camera.set("scout", {
    offset = { x = SCOUT_DISTANCE * math.cos(heading), y = SCOUT_DISTANCE * math.sin(heading) },
    line_of_sight = true,
    damping_x = 1,
    damping_y = 1,
  })
end

local function draw_floor()
  corbel.draw.layer("back")
  local view = corbel.draw.view()
  for row = view.y // FLAGSTONE, (view.y + view.h) // FLAGSTONE do
    for column = view.x // FLAGSTONE, (view.x + view.w) // FLAGSTONE do
      local color = (row + column) % 2 == 0 and "#333a54" or "#30364f"
      corbel.draw.rect(column * FLAGSTONE, row * FLAGSTONE, FLAGSTONE - 1, FLAGSTONE - 1, color)
    end
  end
end

---@param action string
---@return string
local function key_for(action)
  return ((corbel.input.controls(action)[1] or action):gsub("^%a+:", ""))
end

function room:draw()
  draw_floor()
  corbel.draw.layer("hud")
  local _, height = corbel.draw.size()
  local style = { outline = "#14121f" }
  local camera = self.vars.scouting and "centred camera" or "scout camera"
  corbel.draw.text(("Coins %d/%d"):format(self.vars.coins, #COINS), 8, 6, style)
  local help = ("%s: sneak   %s: %s"):format(key_for("sneak"), key_for("interact"), camera)
  corbel.draw.text(help, 8, height - 16, style)
end

return room
