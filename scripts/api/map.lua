---@meta

---The room's tiles, and the world's layout.
corbel.map = {}

---The room's width and height in pixels, then a tile's.
---@return integer width
---@return integer height
---@return integer tile_width
---@return integer tile_height
function corbel.map.size() end

---A room's box in the world, in pixels.
---@class corbel.PlacedRoom: corbel.Rect
---@field id string The room's id.
---@field visited boolean Whether the player has been in it, in this save slot.

---Each room that a world or its `position` places, in order of id.
---@return corbel.PlacedRoom[]
function corbel.map.rooms() end

---Where a point of the room lies on the HUD, by `corbel.camera.view`.
---@param x number
---@param y number
---@return number x
---@return number y
function corbel.map.to_hud(x, y) end

---The point of the room under a point of the HUD, such as the pointer.
---@param x number
---@param y number
---@return number x
---@return number y
function corbel.map.from_hud(x, y) end
