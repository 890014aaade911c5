-- Zones, rails and lights that were dragged in the overlay and are not yet saved. They override
-- what the files say.
local native = require "native"
local rooms = require "runtime.rooms"
local systems = require "runtime.systems"
local tables = require "runtime.tables"
local zone_outline = require "dev.zone_outline"

local zone_edits = {}

local outline_of, points_in = zone_outline.of, zone_outline.points_in

---@class runtime.ZoneEdit
---@field room string
---@field list "areas"|"triggers"|"cameras"
---@field name string
---@field outline runtime.Outline
---@field declared runtime.Outline what its file says
---@field file string
---@field source? table where a map declares it
---@field chunk string the room's script
---@field script? string the text of the script that was in play at the first edit

---@type table<string, runtime.ZoneEdit>
local edits = {}

---@param room string
---@param list string
---@param name string
---@return string
local function key_of(room, list, name)
  return ("%s\n%s\n%s"):format(room, list, name)
end

---@param edited runtime.Outline
---@param declared runtime.Outline
---@return boolean
local function overrides(edited, declared)
  local differs = false
  for key, value in pairs(edited) do
    if not declared[key] then
      return false
    end
    differs = differs or declared[key] ~= value
  end
  return differs and #points_in(edited) == #points_in(declared)
end

---@param room runtime.Room
function zone_edits.room_layout(room)
  for key, edit in pairs(edits) do
    local zone = edit.room == room.id and room[edit.list][edit.name]
    if zone and overrides(edit.outline, outline_of(zone, edit.list)) then
      local outline, corners = edit.outline, zone_outline.CORNERS[edit.list]
      tables.assign(zone, outline.x and outline or { [corners] = points_in(outline) })
    elseif edit.room == room.id then
      -- The file agrees now, or no longer has the zone with those corners.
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

local function lay_out_again()
  rooms.reload()
  systems.run("reloaded")
end

---@param id string the room's
---@param list "areas"|"triggers"|"cameras"
---@param name string
---@param corner integer of a polygon, or 0 for a whole rectangle
---@param to corbel.Rect
function zone_edits.set(id, list, name, corner, to)
  local moved = corner == 0 and to or { ["x" .. corner] = to.x, ["y" .. corner] = to.y }
  local room = rooms.current
  local zone = room.id == id and room[list][name]
  if not zone then
    error(("that edit was to '%s' in room '%s'"):format(name, id), 0)
  end
  if list == "lights" then
    moved = require("dev.light_handles").moved(zone, corner, { x = to.x, y = to.y })
  end
  local key = key_of(id, list, name)
  if not edits[key] then
    -- A script's zone may have a `source` of its own, which means something else.
    local source = type(zone.source) == "table" and zone.source.version and zone.source or nil
    local chunk = assert(room.place.chunk)
    edits[key] = {
      room = id,
      list = list,
      name = name,
      outline = outline_of(zone, list),
      declared = outline_of(zone, list),
      file = source and source.file or native.chunk_path(chunk),
      source = source,
      chunk = chunk,
      script = not source and native.source_text(chunk) or nil,
    }
  end
  for number, value in pairs(moved) do
    if not edits[key].outline[number] then
      error(("'%s' has changed its shape since that edit"):format(name), 0)
    end
    edits[key].outline[number] = value
  end
  lay_out_again()
end

---@param value any plain data
---@return string
local function literal(value)
  if type(value) ~= "table" then
    return ("%q"):format(value)
  end
  local fields = {}
  for key, field in pairs(value) do
    fields[#fields + 1] = ("[%q]=%s"):format(key, literal(field))
  end
  return "{" .. table.concat(fields, ",") .. "}"
end

---The edits as text, which is kept outside the simulation while that goes back in time.
---@return string
function zone_edits.export()
  return literal(edits)
end

---@param exported string
---@return table<string, runtime.ZoneEdit>
local function parse(exported)
  return assert(native.load_text("return " .. exported, "edits", {}))()
end

---@param exported string
---@param lay_out boolean
function zone_edits.import(exported, lay_out)
  edits = parse(exported)
  if lay_out then
    lay_out_again()
  end
end

---@param disk dev.Disk
---@return string report
---@return string unsaved exported
function zone_edits.save(disk)
  local report = require("dev.zone_save").save(edits, disk)
  return report, zone_edits.export()
end

---@param exported string
---@return string lines one for each edit
function zone_edits.describe(exported)
  local lines = {}
  for _, edit in pairs(parse(exported)) do
    local why = edit.file .. ": a drag was not saved"
    lines[#lines + 1] = require("dev.zone_save").by_hand(edit, why) .. "\n"
  end
  return table.concat(lines)
end

return zone_edits
