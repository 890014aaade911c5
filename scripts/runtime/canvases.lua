-- corbel.draw.canvas: a picture to draw into, which lasts for one frame.
local native = require "native"
local public = require "runtime.public"
local schema = require "runtime.schema"

-- Closing also happens on an error, so a script that catches one goes on drawing where it was.
local PAINTED_ON_CLOSE = {
  __close = function(open)
    native.canvas_paint(open.id)
  end,
}

---@param w integer
---@param h integer
---@param draw fun(w: integer, h: integer)
---@return integer id
local function paint(w, h, draw)
  local open <close> = setmetatable({ id = native.canvas_open(w, h) }, PAINTED_ON_CLOSE)
  draw(w, h)
  return open.id
end

---@param w integer
---@param h integer
---@param draw fun(w: integer, h: integer)
---@param mask? fun(w: integer, h: integer)
---@return corbel.Canvas
local function canvas(w, h, draw, mask)
  schema.expect(draw, "function", "what draws the canvas")
  schema.expect(mask, "function|nil", "what draws the mask")
  local id = paint(w, h, draw)
  if mask then
    native.canvas_mask(id, paint(w, h, mask))
  end
  return { canvas = id, w = w, h = h }
end

public.add("corbel.draw", { canvas = canvas })

return {}
