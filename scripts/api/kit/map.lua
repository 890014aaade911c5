---@meta kit.map

---The map of the rooms that the player has seen.
local map = {}

---In `draw`: draws part of the map in a box, and then lifts any `corbel.draw.clip`.
---@param box corbel.Rect
---@param options? corbel.MapOptions
function map.draw(box, options) end

---Puts a marker on the map, in place of any with that name. The save slot keeps it.
---@param name string
---@param marker corbel.MapMarker
function map.mark(name, marker) end

---Takes a marker off the map.
---@param name string
function map.unmark(name) end

---Shows a room's outline before it has been visited. The save slot keeps that.
---@param room string
function map.reveal(room) end

return map
