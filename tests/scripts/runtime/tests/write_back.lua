local write_back = require "runtime.tools.write_back"

local tests = {}

local OLD, NEW = { x = 16, y = -8, w = 480, h = 272 }, { x = 0, y = -8, w = 496, h = 272 }

local function rewritten(text, source, list)
  local zone =
    { name = "west", list = list or "areas", declared = OLD, rect = NEW, source = source }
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

return tests
