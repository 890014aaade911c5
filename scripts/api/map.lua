---@meta

---The room's tiles, and the world's layout.
corbel.map = {}

---A text tile's character, a Tiled GID, an LDtk tile id or an IntGrid value; false for none.
---@alias corbel.Tile string|integer|false

---The tile in a cell of the current room. Columns and rows count from 0, and text tiles are the
---layer "tiles".
---@param layer string
---@param column integer
---@param row integer
---@return corbel.Tile
function corbel.map.get(layer, column, row) end

---Changes what is drawn and what collides in a cell. The edit lasts while the room is in play, or
---with `save`, as long as the save does.
---@param layer string
---@param column integer
---@param row integer
---@param tile corbel.Tile
---@param options? { save: boolean? }
function corbel.map.set(layer, column, row, tile, options) end

---Undoes every edit of the current room, saved ones too.
function corbel.map.reset() end

---The `friction` and `conveyor` of the tile that an entity stands on; otherwise 1 and 0.
---@param entity corbel.Entity
---@return number friction
---@return number conveyor
function corbel.map.surface(entity) end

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
