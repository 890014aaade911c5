-- Drifting specks, of the sort that a room names in its `weather` field.
local weather = {}

local TICKS_BETWEEN, MARGIN = 9, 60

---@type table<string, corbel.ParticleOptions>
local SORTS = {
  leaves = { color = "#f08c2e", size = 2, speed = { 22, 40 }, direction = { 2.4, 2.9 } },
  dust = { color = "#f9b384b0", size = 1, speed = { 2, 7 } },
  fireflies = { color = "#e8f080", size = { 1, 2 }, speed = { 3, 10 } },
  spores = {
    color = "#b0f4ec",
    unlit = true,
    size = { 1, 2 },
    speed = { 4, 12 },
    direction = { -2.2, -0.9 },
  },
}

---@param room corbel.Room
function weather.update(room)
  if corbel.tick() % TICKS_BETWEEN ~= 0 or not room.weather then
    return
  end
  local view = corbel.camera.view()
  ---@type table<string, any>
  local speck = { x = view.x + view.w / 2, y = view.y + view.h / 2, life = { 3, 5 } }
  speck.w, speck.h = view.w + 2 * MARGIN, view.h
  for key, value in pairs(SORTS[room.weather]) do
    speck[key] = value
  end
  room:particles(speck)
end

return weather
