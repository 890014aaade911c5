-- kit.map: a picture of the rooms that the player has seen, and the markers on it.
local known = require "kit.map.known"
local picture = require "kit.map.picture"
local schema = require "runtime.schema"

local OPTIONS = { x = "coordinate", y = "coordinate", scale = "positive", labels = "boolean" }
local SMALLEST, LARGEST = 1 / 8, 64

---@param box corbel.Rect
---@param options? corbel.MapOptions
local function draw(box, options)
  schema.expect(box, "table", "the box")
  for key in ("x y w h"):gmatch("%a") do
    schema.expect(box[key], "coordinate", "the box's " .. key)
  end
  options = options or {}
  schema.expect_options(options, OPTIONS, "the map's options")
  local scale, x, y = options.scale or 1, known.player_place()
  if scale < SMALLEST or scale > LARGEST then
    error(("scale must be from %g to %d, not %g"):format(SMALLEST, LARGEST, scale))
  end
  picture.draw(box, options.x or x, options.y or y, scale, options.labels)
end

return { draw = draw, mark = known.mark, unmark = known.unmark, reveal = known.reveal }
