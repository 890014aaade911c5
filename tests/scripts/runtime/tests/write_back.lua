local write_back = require "dev.write_back"

local tests = {}

local OLD, NEW = { x = 16, y = -8, w = 480, h = 272 }, { x = 0, y = -8, w = 496, h = 272 }

local function rewritten(text, source, list)
  local zone =
    { name = "west", list = list or "areas", declared = OLD, outline = NEW, source = source }
  local changes = write_back.changes(text, zone)
  return changes and write_back.apply(text, changes)
end

tests["Lua: comments, strings and a trigger of the same name are left alone"] = function(t)
  local text = [==[
-- west = { x = 16, y = -8, w = 480, h = 272 }
local note = [[west = { x = 16, y = -8, w = 480, h = 272 }]]
return {
  areas = { ["west"] = { offset = { x = 16, y = 0 }, w=%s;x = %s --[[ x ]], y = - 8, h = 0x110 } },
  triggers = { west = { x = 16, y = -8, w = 480, h = 272 } },
}]==]
  t:equal(rewritten(text:format(480, 16)), text:format(496, 0))
end

tests["Lua: computed numbers are refused"] = function(t)
  t:equal(rewritten "areas = { west = { x = 16, y = -8, w = 30 * 16, h = 272 } }", nil)
  t:equal(rewritten "areas = { west = { x = 16, y = -8, w = 480 + 0, h = 272 } }", nil)
  t:equal(rewritten "areas = { west = box(16, -8, 480, 272) }", nil)
end

tests["TMX: a layer's offset and a byte order mark are allowed for"] = function(t)
  local text =
    '\xEF\xBB\xBF<map>\r\n<object name="x=\'1\'" x=\'%s\' y="-8.0" width="%s" height="272"/>'
  local source = { offset = 7, pivot = { x = 0, y = 0 } }
  t:equal(rewritten(text:format(6, 480), source), text:format(-10, 496))
end

tests["JSON: nested objects and quoted braces are passed over"] = function(t)
  local text = '[{"name":"a\\"}","properties":[{"x":1,"width":2}],"height":272,"rotation":0,'
    .. '"width": %s,"x":%s,"y":-8},{"x":16}]'
  local source = { offset = 1, pivot = { x = 0, y = 0 } }
  t:equal(rewritten(text:format(480, 16), source), text:format(496, 0))
end

tests["LDtk: the place is the pivot's"] = function(t)
  local text = '{"__pivot":[0.5,1],"width":%s,"height":272,"px":[ %s, 264 ]}'
  local source = { offset = 0, pivot = { x = 0.5, y = 1 } }
  t:equal(rewritten(text:format(480, 256), source), text:format(496, 248))
end

local CORNERS = { x1 = 16, y1 = 8, x2 = 600, y2 = 8, x3 = 16, y3 = 400 }
local DRAGGED = { x1 = 0, y1 = -32, x2 = 600, y2 = 8, x3 = 16, y3 = 416 }
local AT_START = { offset = 0, pivot = { x = 0, y = 0 } }

local function reshaped(text, source)
  local zone =
    { name = "west", list = "areas", declared = CORNERS, outline = DRAGGED, source = source }
  local changes = write_back.changes(text, zone)
  return changes and write_back.apply(text, changes)
end

tests["Lua: a polygon's corners are by position or by name"] = function(t)
  local text = [[areas = { west = { blend = pick("{", 2), offset = { x = 16, y = 8 }, points = {
    { %s, %s }, -- { 16, 8 }
    {600.0,8,}; { y = %s, x = 0x10 },
  } } }]]
  t:equal(reshaped(text:format(16, 8, 400)), text:format(0, -32, 416))
  t:equal(reshaped(text:format(16, 8, "25 * 16")), nil)
  t:equal(
    reshaped "areas = { west = { points = { corner(16, 8), { 600, 8 }, { 16, 400 } } } }",
    nil
  )
  t:equal(reshaped "areas = { west = { points = CORNERS } }", nil)
end

tests["TMX: a polygon's corners stay relative to its object"] = function(t)
  local text = '<object x="16" y="8"><properties/><polygon points="%s 584.0,0 0,%s"/></object>'
  t:equal(reshaped(text:format("0,0", 392), AT_START), text:format("-16,-40", 408))
end

tests["TMX: a turned polygon, or a template's, is refused"] = function(t)
  local polygon = '<object x="16" y="8" rotation="%d"><polygon points="%s"/></object>'
  t:equal(reshaped(polygon:format(90, "0,0 0,-584 392,0"), AT_START), nil)
  local next_object = polygon:format(0, "0,0 584,0 0,392")
  t:equal(reshaped('<object template="a.tx" x="16" y="8"/>' .. next_object, AT_START), nil)
end

tests["JSON: a polygon's corners stay relative to its object"] = function(t)
  local text = '{"x":16,"polygon":[\n{"x":%s, "y":%s},{"x":584,"y":0},{"y":%s,"x":0}],"y":8}'
  t:equal(reshaped(text:format(0, 0, 392), AT_START), text:format(-16, -40, 408))
end

return tests
