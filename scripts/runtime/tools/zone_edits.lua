-- Areas and triggers that were dragged in the overlay and not yet saved. They override the files'.
local native = require "native"
local rooms = require "runtime.rooms"
local systems = require "runtime.systems"

local zone_edits = {}

---@class runtime.ZoneEdit
---@field room string
---@field list "areas"|"triggers"
---@field name string
---@field rect corbel.Rect
---@field declared corbel.Rect what its file says
---@field file string
---@field source? table where a map declares it
---@field text? string the file as it was at the first edit

---@type table<string, runtime.ZoneEdit>
local edits = {}

---@param room string
---@param list string
---@param name string
---@return string
local function key_of(room, list, name)
  return ("%s\n%s\n%s"):format(room, list, name)
end

---@param zone table
---@return corbel.Rect
local function rect_of(zone)
  return { x = zone.x, y = zone.y, w = zone.w, h = zone.h }
end

---@param a table
---@param b table
---@return boolean
local function same_rect(a, b)
  return a.x == b.x and a.y == b.y and a.w == b.w and a.h == b.h
end

---@param room runtime.Room
function zone_edits.room_layout(room)
  for key, edit in pairs(edits) do
    local zone = edit.room == room.id and room[edit.list][edit.name]
    if zone and not same_rect(zone, edit.rect) then
      zone.x, zone.y, zone.w, zone.h = edit.rect.x, edit.rect.y, edit.rect.w, edit.rect.h
    elseif edit.room == room.id then
      -- The file agrees now, or no longer has the zone.
      edits[key] = nil
    end
  end
end

---@param list string
---@param name string
---@return boolean
function zone_edits.is_edited(list, name)
  return edits[key_of(rooms.current.id, list, name)] ~= nil
end

---@param request string "list x y w h room", and the zone's name on a second line
function zone_edits.set(request)
  local list, x, y, w, h, id, name = request:match("^(%a+) (%S+) (%S+) (%S+) (%S+) (.-)\n(.*)$")
  local room = rooms.current
  local zone = room.id == id and room[list][name]
  if not zone then
    error(("that edit was to '%s' in room '%s'"):format(name, id), 0)
  end
  local key = key_of(id, list, name)
  if not edits[key] then
    local file = zone.source and zone.source.file or native.chunk_path(room.place.chunk)
    edits[key] = {
      room = id,
      list = list,
      name = name,
      rect = rect_of(zone),
      declared = rect_of(zone),
      file = file,
      source = zone.source,
      text = native.read_file(file),
    }
  end
  edits[key].rect = rect_of { x = tonumber(x), y = tonumber(y), w = tonumber(w), h = tonumber(h) }
  rooms.reload()
  systems.run("reloaded")
end

---@param edit runtime.ZoneEdit
---@param why string
---@return string
local function refusal(edit, why)
  local rect = edit.rect
  local message = "%s: %s; set %s by hand to { x = %.10g, y = %.10g, w = %.10g, h = %.10g }"
  return message:format(edit.file, why, edit.name, rect.x, rect.y, rect.w, rect.h)
end

---@param file string
---@param zones runtime.ZoneEdit[]
---@param report string[]
local function save_file(file, zones, report)
  local write_back = require "runtime.tools.write_back"
  local text, changes, written = native.read_file(file), {}, {}
  for _, edit in ipairs(zones) do
    local unchanged = text and text == edit.text
    local own = unchanged and write_back.changes(text, edit)
    if own then
      table.move(own, 1, #own, #changes + 1, changes)
      written[#written + 1] = edit
    else
      local why = unchanged and "its numbers are computed" or "the file has changed since"
      report[#report + 1] = refusal(edit, why)
      -- The user has the numbers now; kept, the edit would hide whatever they type next.
      edits[key_of(edit.room, edit.list, edit.name)] = nil
    end
  end
  local failure = written[1] and native.write_file(file, write_back.apply(text, changes))
  for _, edit in ipairs(written) do
    if failure then
      report[#report + 1] = refusal(edit, failure:sub(#file + 3))
    else
      report[#report + 1] = ("saved %s to %s"):format(edit.name, file)
      edits[key_of(edit.room, edit.list, edit.name)] = nil
    end
  end
end

---@return string report
function zone_edits.save()
  local by_file, report = {}, {}
  for _, edit in pairs(edits) do
    by_file[edit.file] = by_file[edit.file] or {}
    table.insert(by_file[edit.file], edit)
  end
  for file, zones in pairs(by_file) do
    save_file(file, zones, report)
  end
  return report[1] and table.concat(report, "\n") or "nothing to save"
end

return zone_edits
