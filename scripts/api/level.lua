---@meta
-- Maps and worlds

---An object of the room's map. `x y w h` are the bounds of its shape.
---@class corbel.MapObject: corbel.Rect
---@field id string Unique within its map.
---@field name? string Its name in the editor.
---@field class? string Its class or type, or an LDtk entity's identifier.
---@field layer? string The layer that holds it.
---@field shape "rectangle"|"point"|"ellipse"|"polygon"|"polyline"|"tile" What it was drawn as.
---@field points? { x: number, y: number }[] The corners of a polygon or a polyline.
---@field rotation number Degrees clockwise.
---@field visible boolean False if the editor hides it.
---@field flipped boolean True of a tile object that is mirrored left to right.
---@field properties table<string, any> Its custom properties, with those that it inherits.

---@class corbel.GameDef
---@field world? string A Tiled world or an LDtk project, each of whose levels is a room.

---@class corbel.Kind
---@field resizable? boolean A map's object gives the entity its size.

---@class corbel.Room
---@field map? string A Tiled map or world, or an LDtk project.
---@field level? string Which level of a project or a world.
---@field tiles? string Text tiles, in place of a map.
---@field solid? string|string[] The layers that collide.
---@field position? { x: number, y: number } Where the room's (0, 0) lies in the world.
local Room = {}

---The map's objects, or those of one class.
---@param class? string
---@return corbel.MapObject[]
function Room:objects(class) end

---The first object with that name, or the one that a reference property points to.
---@param name string|{ id: string }
---@return corbel.MapObject?
function Room:object(name) end

---A layer's custom properties, or the map's.
---@param layer? string
---@return table<string, any>
function Room:properties(layer) end

---The Tiled tile or the IntGrid value at a pixel.
---@param layer string
---@param x number
---@param y number
---@return { class: string?, properties: table<string, any> }?
function Room:tile(layer, x, y) end

---Fades out, and takes the player to a room: to the object or trigger `at`, to `x, y`, or else to its
---start. `fade` is the seconds that each half of the fade takes.
---@param room string
---@param options? { at: string?, x: number?, y: number?, fade: number?, transition: corbel.DoorTransition? }
function Room:go(room, options) end
