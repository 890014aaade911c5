-- Areas and triggers that were dragged in the overlay and not yet saved. They override the files'.
local native = require "native"
local rooms = require "runtime.rooms"
local systems = require "runtime.systems"
local tables = require "runtime.tables"

local zone_edits = {}

---@alias runtime.Outline table<string, number> x, y, w and h; or a polygon's x1, y1, x2 and so on

---@class runtime.ZoneEdit
---@field room string
---@field list "areas"|"triggers"
---@field name string
---@field outline runtime.Outline
---@field declared runtime.Outline what its file says
---@field file string
---@field source? table where a map declares it
---@field script? string the text of the script that was in play at the first edit

---@class dev.Disk what engine/script/dev_calls.c lends to a save
---@field read fun(path: string): string?, integer|string
---@field write fun(path: string, bytes: string): string?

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
---@return corbel.Point[] corners none for a rectangle
function zone_edits.corners_of(zone)
  local corners = {}
  for index, point in ipairs(type(zone.points) == "table" and zone.points or {}) do
    local given = type(point) == "table" and point or {}
    corners[index] = { x = given[1] or given.x, y = given[2] or given.y }
  end
  return corners
end

---@param zone table
---@param list string
---@return runtime.Outline
local function outline_of(zone, list)
  if not (zone.points and list == "areas") then
    return { x = zone.x, y = zone.y, w = zone.w, h = zone.h }
  end
  local outline = {}
  for index, corner in ipairs(zone_edits.corners_of(zone)) do
    outline["x" .. index], outline["y" .. index] = corner.x, corner.y
  end
  return outline
end

---@param outline runtime.Outline
---@return corbel.Point[]
local function points_in(outline)
  local points = {}
  while outline["x" .. #points + 1] do
    points[#points + 1] = { x = outline["x" .. #points + 1], y = outline["y" .. #points + 1] }
  end
  return points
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
      tables.assign(zone, edit.outline.x and edit.outline or { points = points_in(edit.outline) })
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
---@param list "areas"|"triggers"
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
  local key = key_of(id, list, name)
  if not edits[key] then
    local file = zone.source and zone.source.file or native.chunk_path(room.place.chunk)
    edits[key] = {
      room = id,
      list = list,
      name = name,
      outline = outline_of(zone, list),
      declared = outline_of(zone, list),
      file = file,
      source = zone.source,
      script = not zone.source and native.source_text(room.place.chunk) or nil,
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
function zone_edits.import(exported)
  edits = assert(native.load_text("return " .. exported, "edits", {}))()
  lay_out_again()
end

---@param outline runtime.Outline
---@return string
local function as_lua(outline)
  if outline.x then
    local form = "{ x = %.10g, y = %.10g, w = %.10g, h = %.10g }"
    return form:format(outline.x, outline.y, outline.w, outline.h)
  end
  local corners = {}
  for index, point in ipairs(points_in(outline)) do
    corners[index] = ("{ %.10g, %.10g }"):format(point.x, point.y)
  end
  return ("points = { %s }"):format(table.concat(corners, ", "))
end

---@param edit runtime.ZoneEdit
---@param why string
---@return string
local function refusal(edit, why)
  return ("%s: %s; set %s by hand to %s"):format(edit.file, why, edit.name, as_lua(edit.outline))
end

---@param disk dev.Disk
---@param file string
---@param zones runtime.ZoneEdit[]
---@param report string[]
local function save_file(disk, file, zones, report)
  local write_back = require "dev.write_back"
  local text, version = disk.read(file)
  local changes, written = {}, {}
  for _, edit in ipairs(zones) do
    local unchanged = text
      and (
        edit.source and edit.source.version == version
        or text:gsub("^\xEF\xBB\xBF", "") == edit.script
      )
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
  local failure = written[1] and disk.write(file, write_back.apply(text, changes))
  for _, edit in ipairs(written) do
    if failure then
      report[#report + 1] = refusal(edit, failure:sub(#file + 3))
    else
      report[#report + 1] = ("saved %s to %s"):format(edit.name, file)
      edits[key_of(edit.room, edit.list, edit.name)] = nil
    end
  end
end

---@param disk dev.Disk
---@return string report
function zone_edits.save(disk)
  local by_file, report = {}, {}
  for _, edit in pairs(edits) do
    by_file[edit.file] = by_file[edit.file] or {}
    table.insert(by_file[edit.file], edit)
  end
  for file, zones in pairs(by_file) do
    save_file(disk, file, zones, report)
  end
  return report[1] and table.concat(report, "\n") or "nothing to save"
end

return zone_edits
