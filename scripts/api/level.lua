---@meta
-- Maps and worlds

---An object of the room's map. Its `x`, `y`, `w` and `h` are the bounds of its shape.
---@class corbel.MapObject: corbel.Rect
---@field id string Its id, which is unique within its map.
---@field name? string Its name in the editor.
---@field class? string Its class or type, or an LDtk entity's identifier.
---@field layer? string The name of the layer that holds it.
---@field shape "rectangle"|"point"|"ellipse"|"polygon"|"polyline"|"tile" The shape that it was drawn as.
---@field points? { x: number, y: number }[] The corners of a polygon or a polyline.
---@field rotation number How far it is turned, in degrees clockwise.
---@field visible boolean False if the editor hides it.
---@field flipped boolean True of a tile object that is mirrored left to right.
---@field properties table<string, any> Its custom properties, with those that it inherits.

---@class corbel.GameDef
---@field world? string The file of a Tiled world or an LDtk project, each of whose levels is a room.

---@class corbel.Kind
---@field resizable? boolean If true, an entity that a map spawns takes the size of the map's object.

---@class corbel.Room
---@field map? string The file of a Tiled map, a Tiled world or an LDtk project.
---@field level? string The name of the room's level in that world or project.
---@field tiles? string The room's terrain as text, with one character to a tile, in place of a map.
---@field solid? string|string[] The names of the map's layers that collide.
---@field position? { x: number, y: number } Where the room's (0, 0) lies in the world, in pixels.
local Room = {}

---Returns a list of the map's objects. With `class`, it lists only those of that class.
---@param class? string
---@return corbel.MapObject[]
function Room:objects(class) end

---Returns the map's first object with that name, or nil if there is none. Given the value of a
---property that refers to an object, it returns that object.
---@param name string|{ id: string }
---@return corbel.MapObject?
function Room:object(name) end

---Returns the custom properties of a layer, or those of the map if no layer is named.
---@param layer? string
---@return table<string, any>
function Room:properties(layer) end

---Returns the class and the properties of the Tiled tile or the IntGrid value at a point of the
---room, or nil if the layer has none there. `x` and `y` are in pixels.
---@param layer string
---@param x number
---@param y number
---@return { class: string?, properties: table<string, any> }?
function Room:tile(layer, x, y) end

---Hides the screen and takes the player to another room. The player arrives at the object or
---trigger named by `options.at`, or at `options.x` and `options.y`, or else at the room's start.
---`options.fade` is the seconds that each half of the transition takes: by default 0.25 for a fade,
---and 0.4 for an iris or a wipe.
---@param room string
---@param options? { at: string?, x: number?, y: number?, fade: number?, transition: corbel.DoorTransition? }
function Room:go(room, options) end
