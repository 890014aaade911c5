local director = require "kit.director"
local stage = require "stage"

local NUMBERS = { 0, 1e-300, 1e-9, 0.5, 1, 63, 480, 2 ^ 24, -2 ^ 24, 1e300, 0 / 0 }
local KEYS = "x y zoom zoom_damping damping_x look_ahead dead_zone hard_limits max_scroll_speed "
  .. "slowing_distance offset_x priority"

local function any()
  return NUMBERS[math.random(#NUMBERS)]
end

local function random_camera()
  ---@type table<string, any>
  local camera =
    { fit = math.random() < 0.5, area = ({ "speck", "sliver", "vast" })[math.random(4)] }
  for key in KEYS:gmatch("%S+") do
    camera[key] = math.random() < 0.25 and any() or nil
  end
  camera.y = camera.x
  camera.group = not camera.x and { { entity = "player", weight = any(), radius = any() } } or nil
  camera.blend = { style = "hard_out", duration = any() }
  return camera
end

return {
  ["whatever numbers are accepted give a view that can be drawn"] = function(t)
    t:start(stage.room {
      areas = {
        speck = { x = 0, y = 0, w = 1e-300, h = 1e-300 },
        sliver = { points = { { 0, 600 }, { 2 ^ 24, 600.001 }, { 0, 640 } } },
        vast = { points = { { -2 ^ 24, -2 ^ 24 }, { 2 ^ 24, 0 }, { 900, 700 }, { 0, 2 ^ 24 } } },
      },
    })
    local accepted = 0
    for round = 1, 600 do
      accepted = accepted + (pcall(corbel.camera.set, "c" .. round % 2, random_camera()) and 1 or 0)
      pcall(director.shake, { amplitude = any(), force = any(), duration = any() % 2 })
      t:hold("right")
      local view = t:camera().view
      t:ok(math.abs(view.x) + math.abs(view.y) < 2 ^ 28 and view.w > 0 and view.w <= 480 * 16)
      if round % 30 == 0 then
        t:pixel(0, 0)
      end
    end
    t:ok(accepted > 100)
  end,
}
