local stage = require "stage"

local PROPS = { { x = 1000.4, color = "#ff0000" }, { x = 1009.6, color = "#00ff00" } }

---The first column that is wholly of a colour, looking right from `from`.
local function find(t, color, from)
  for x = from, from + 120 do
    if t:pixel(x, 135) == color then
      return x
    end
  end
  error("no " .. color)
end

return {
  ["two props keep their distance wherever the camera stands"] = function(t)
    t:start(stage.room {
      draw = function()
        for _, prop in ipairs(PROPS) do
          corbel.draw.rect(prop.x, 280, 4, 40, prop.color)
        end
      end,
    })
    for _, zoom in ipairs { 1, 4 } do
      for step = 0, 7 do
        local x = 1000 + step * 0.3
        corbel.camera.set(
          "probe",
          { x = x, y = 300, zoom = zoom, zoom_damping = 0, blend = "instant" }
        )
        t:wait(2)
        local left = find(t, PROPS[1].color, 226)
        t:equal(find(t, PROPS[2].color, left) - left, 10 * zoom)
      end
    end
  end,
}
