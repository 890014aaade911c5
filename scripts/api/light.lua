---@meta

---A point or a cone of light. It shows only in a room that has an ambient colour.
---@class corbel.LightOptions
---@field radius? number How far the light reaches, from 0 to 1,024 pixels; 64 by default.
---@field color? corbel.Color The light's colour; white by default. The colour's alpha dims it.
---@field intensity? number From 0 to 8; 1 by default. Above 1, the fully lit middle grows wider.
---@field shadows? boolean If false, the light passes through walls. True by default.
---@field spread? number If above 0, the light is a cone of this whole width, in radians.
---@field angle? number Where a cone points, in radians clockwise from the right; 0 by default.
---@field flicker? number How much the light flickers, from 0 (the default) to 1.
---@field bands? integer If from 1 to 32, the light fades in this many flat steps. By default it fades smoothly.

---A light that stands in a room, or that an entity carries.
---@class corbel.Light: corbel.LightOptions
---@field x? number Its x in the room, or how many pixels it is ahead of its entity's middle.
---@field y? number Its y in the room, or how many pixels it is below its entity's middle.

---@class corbel.GameDef
---@field ambient? corbel.Color The ambient colour of the rooms that have none of their own. Edition 0.2.

---@class corbel.Room
---@field ambient? corbel.Color|false A colour that multiplies the world, and that lights add to. False means no darkness. It may be assigned in play. Edition 0.2.
---@field lights? table<string, corbel.Light> The lights that stand in the room, by name. Edition 0.2.

---@class corbel.Kind
---@field light? corbel.Light|false A light that each entity of this kind carries. Edition 0.2.

---@class corbel.Look
---@field unlit? boolean If true, the entity keeps its own colours in any light. Edition 0.2.
---@field glow? number The share of its own colours, from 0 to 1, that is added to the entity after it is lit. Edition 0.2.

---@class corbel.ParticleOptions
---@field unlit? boolean If true, the particles keep their own colours in any light.
---@field glow? number The share of their own colours, from 0 to 1, that is added to the particles after they are lit.

---@class corbel.Entity
local Entity = {}

---Changes the given settings of the entity's light, or gives it a light if it has none. False puts
---the light out, and true lights it again. Edition 0.2.
---@param settings corbel.Light|boolean
function Entity:set_light(settings) end

---Adds a light at a point of the room, for this frame only. While a canvas is being drawn, it
---lights that canvas instead.
---@param x number
---@param y number
---@param options? corbel.LightOptions
function corbel.draw.light(x, y, options) end

---Sets the world's ambient colour for this frame only. While a canvas is being drawn, it sets that
---canvas's instead.
---@param color corbel.Color
function corbel.draw.ambient(color) end

---Makes the rest of this `draw` keep its own colours in any light. Passing false turns that off
---again.
---@param on? boolean
function corbel.draw.unlit(on) end

---Makes the rest of this `draw` glow: a share of its own colours, from 0 to 1, is added after it is
---lit.
---@param amount number
function corbel.draw.glow(amount) end
