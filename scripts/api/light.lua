---@meta

---A point or cone of light. It shows only where the room has an ambient colour.
---@class corbel.LightOptions
---@field radius? number How far it reaches, from 0 to 1024 px; 64 by default.
---@field color? corbel.Color White by default. Its alpha dims it.
---@field intensity? number From 0 to 8; 1 by default. Above 1, the bright middle widens.
---@field shadows? boolean False lets it through walls.
---@field spread? number Makes it a cone of this whole width, in radians.
---@field angle? number Where a cone points, in radians clockwise from the right.
---@field flicker? number From 0, steady, to 1.
---@field bands? integer Makes it fade in this many flat steps, up to 32.

---A light with a place.
---@class corbel.Light: corbel.LightOptions
---@field x? number In the room, or ahead of the middle of an entity.
---@field y? number In the room, or below the middle of an entity.

---@class corbel.GameDef
---@field ambient? corbel.Color For rooms that have none of their own. Edition 0.2.

---@class corbel.Room
---@field ambient? corbel.Color|false Multiplies the world, and lights add to it. It may be assigned in play. Edition 0.2.
---@field lights? table<string, corbel.Light> Lights that stand in the room. Edition 0.2.

---@class corbel.Kind
---@field light? corbel.Light|false A light that its entities carry. Edition 0.2.

---@class corbel.Look
---@field unlit? boolean It keeps its own colours in any light. Edition 0.2.
---@field glow? number Adds this share of its own colours, from 0 to 1, in any light. Edition 0.2.

---@class corbel.ParticleOptions
---@field unlit? boolean They keep their own colours in any light.
---@field glow? number Adds this share of their own colours, from 0 to 1, in any light.

---@class corbel.Entity
local Entity = {}

---Changes the given settings of its light, or gives it one. False puts it out, and true lights it again. Edition 0.2.
---@param settings corbel.Light|boolean
function Entity:set_light(settings) end

---Adds a light to this frame: to the world, or to the canvas that is being drawn.
---@param x number
---@param y number
---@param options? corbel.LightOptions
function corbel.draw.light(x, y, options) end

---Sets the ambient colour for this frame: of the world, or of the canvas that is being drawn.
---@param color corbel.Color
function corbel.draw.ambient(color) end

---Makes what the function draws from here on keep its own colours in any light.
---@param on? boolean True by default.
function corbel.draw.unlit(on) end

---Makes what the function draws from here on add a share of its own colours, in any light.
---@param amount number From 0 to 1.
function corbel.draw.glow(amount) end
