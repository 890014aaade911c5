---@meta kit.map

---The map of the rooms that the player has seen.
local map = {}

---Draws part of the map in a rectangle, from a `draw` function. It lifts any limit that
---`corbel.draw.clip` has set.
---@param box corbel.Rect
---@param options? corbel.MapOptions
function map.draw(box, options) end

---Puts a marker on the map, in place of any marker with that name. It is kept in the save file.
---@param name string
---@param marker corbel.MapMarker
function map.mark(name, marker) end

---Takes the marker with that name off the map.
---@param name string
function map.unmark(name) end

---Shows a room's outline on the map before the player has visited it. This is kept in the save
---file.
---@param room string
function map.reveal(room) end

return map
