---@meta

---Reads and changes the current room's tiles, and describes the world's layout.
corbel.map = {}

---What a cell holds: a text tile's character, a Tiled GID, an LDtk tile id or an IntGrid value.
---False is an empty cell.
---@alias corbel.Tile string|integer|false

---Returns the tile in a cell of the current room, or false if the cell is empty. Columns and rows
---count from 0. Text tiles are in the layer "tiles".
---@param layer string
---@param column integer
---@param row integer
---@return corbel.Tile
function corbel.map.get(layer, column, row) end

---Puts a tile in a cell of the current room, which changes both what is drawn and what collides.
---`tile` is a value such as `get` returns. The edit lasts while the room is in play; with
---`options.save`, it is kept in the save file.
---@param layer string
---@param column integer
---@param row integer
---@param tile corbel.Tile
---@param options? { save: boolean? }
function corbel.map.set(layer, column, row, tile, options) end

---Undoes every tile edit of the current room, including the saved ones.
function corbel.map.reset() end

---Returns the `friction` and the `conveyor` speed in px/s of the tile that an entity stands on.
---They are 1 and 0 on an ordinary tile and in the air.
---@param entity corbel.Entity
---@return number friction
---@return number conveyor
function corbel.map.surface(entity) end

---Returns the room's width and height, and then a tile's width and height, all in pixels.
---@return integer width
---@return integer height
---@return integer tile_width
---@return integer tile_height
function corbel.map.size() end

---A room's rectangle in the world, in pixels.
---@class corbel.PlacedRoom: corbel.Rect
---@field id string The room's id.
---@field visited boolean Whether the player has been in it, in this save slot.

---Returns a list of the rooms that have a place in the world, from a world's file or from their
---`position`, in order of id.
---@return corbel.PlacedRoom[]
function corbel.map.rooms() end

---Returns the point of the HUD at which a point of the room appears, going by `corbel.camera.view`.
---@param x number
---@param y number
---@return number x
---@return number y
function corbel.map.to_hud(x, y) end

---Returns the point of the room that appears at a point of the HUD, such as the pointer.
---@param x number
---@param y number
---@return number x
---@return number y
function corbel.map.from_hud(x, y) end
