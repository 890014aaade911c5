-- kit.props: helpers for the kit's props, which are public so that a game can copy those kinds.
local native = require "native"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local props = {}

---@param region corbel.Region|corbel.Rect
---@return corbel.Entity[]
function props.actors_in(region)
  local actors = {}
  for _, entity in ipairs(corbel.physics.overlap(region)) do
    if native.body_is_actor(entity) then
      actors[#actors + 1] = entity
    end
  end
  return actors
end

---@param box corbel.Rect
---@param sprite corbel.Sprite
---@param w integer
---@param h integer
---@param options? corbel.SpriteOptions
function props.draw_tiled(box, sprite, w, h, options)
  if schema.expect(w, "count", "w") < 1 or schema.expect(h, "count", "h") < 1 then
    error("a picture to repeat must be at least 1 by 1")
  end
  local picture = tables.merge(options or {}, { anchor = "top_left" })
  local view = corbel.draw.view()
  corbel.draw.clip(box)
  -- Only what is in view is drawn, since a box may be as large as a room.
  local left, top = box.x - (-box.w % w) // 2, box.y
  left = left + math.max(0, (view.x - left) // w - 1) * w
  top = top + math.max(0, (view.y - top) // h - 1) * h
  for y = top, math.min(box.y + box.h - 1, view.y + view.h + h), h do
    for x = left, math.min(box.x + box.w - 1, view.x + view.w + w), w do
      corbel.draw.sprite(sprite, x, y, picture)
    end
  end
  corbel.draw.clip(nil)
end

return props
