-- Fills in a template: "{name}" is a value, "{gold:words}" is coloured, and "{{" is a brace.
--
-- In the result, a colour is spelt in Unicode's tag characters, which take no room when drawn. So
-- the result is a plain string that can be joined and stored, and nothing that a player can see or
-- type in it is markup.
local markup = {}

local TAG_BASE = 0xE0000
local TAG = "\xF3\xA0[\x80\x81][\x80-\xBF]"
-- Ends a colour's name. With no name before it, it goes back to the ordinary colour.
local END = utf8.char(TAG_BASE + 0x7F)

---@param color? string
---@return string
local function switch_to(color)
  return (color or ""):gsub(".", function(letter)
    return utf8.char(TAG_BASE + letter:byte())
  end) .. END
end

---@param text string
---@return string text without its colours
function markup.plain(text)
  local removed
  repeat
    text, removed = text:gsub(TAG, "")
  until removed == 0
  return text
end

---@param value any
---@return string
local function as_text(value)
  return markup.plain(tostring(math.type(value) == "float" and math.tointeger(value) or value))
end

---A brace that opens nothing, and a name that has no value, stay as they are written.
---@param template string
---@param value_of fun(name: string): any
---@return string
function markup.fill(template, value_of)
  local pieces, colors, at = {}, {}, 1
  while true do
    local brace = template:find("[{}]", at)
    pieces[#pieces + 1] = template:sub(at, brace and brace - 1)
    if not brace then
      return table.concat(pieces) .. (colors[1] and END or "")
    end
    local piece = template:sub(brace, brace)
    local name, mark, after = template:match("^{(#?[%w_\x80-\xFF]+)([:}])()", brace)
    at = brace + 1
    if mark == "}" then
      local value = value_of(name)
      piece, at = value == nil and "{" .. name .. "}" or as_text(value), after
    elseif mark and not name:find("[\x80-\xFF]") and template:find("}", after, true) then
      colors[#colors + 1] = name
      piece, at = switch_to(name), after
    elseif piece == "}" and colors[1] then
      colors[#colors] = nil
      piece = switch_to(colors[#colors])
    elseif template:sub(at, at) == piece then
      at = at + 1
    end
    pieces[#pieces + 1] = piece
  end
end

---@class runtime.ColorChange
---@field at integer the first byte that has the colour, in the plain text
---@field color? string nil is the ordinary colour

---@param text string
---@return string plain
---@return runtime.ColorChange[] changes in order
function markup.split(text)
  local changes, name, removed = {}, "", 0
  local plain = text:gsub("()(" .. TAG .. ")", function(at, tag)
    if tag == END then
      changes[#changes + 1] = { at = at - removed, color = name ~= "" and name or nil }
      name = ""
    else
      name = name .. string.char(utf8.codepoint(tag) - TAG_BASE)
    end
    removed = removed + #tag
    return ""
  end)
  return plain, changes
end

return markup
