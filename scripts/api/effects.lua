---@meta

---How colours combine with what is under them.
---@alias corbel.BlendMode "normal"|"add"|"multiply"|"screen"

---Old colours to new ones, as in `{ ["#ff0000"] = "#00ff00" }`; or two images of one size.
---@alias corbel.Palette table<string, corbel.Color>|{ from: string, to: string }

---How a door hides the screen.
---@alias corbel.DoorTransition "fade"|"iris"|"wipe"

---Changes every colour of the world. The numbers go from 0 to 4, and 1 changes nothing.
---@class corbel.Grade
---@field saturation? number 0 is grey.
---@field contrast? number About the middle grey.
---@field brightness? number Multiplies every channel.
---@field tint? corbel.Color Multiplies the world.
---@field lut? string An image to look colours up in, after the numbers.
---@field amount? number How much of the whole grade applies, from 0 to 1.

---A glow round what is bright.
---@class corbel.Bloom
---@field strength? number From 0 to 8; 1 by default.
---@field threshold? number How bright a pixel must be to glow, from 0 to 1; 0.6 by default.
---@field radius? number In pixels, from 1 to 64; 16 by default.

---Shades the edges of the screen.
---@class corbel.Vignette
---@field strength? number The opacity in the corners, from 0 to 1; 0.6 by default.
---@field radius? number How much of the way to a corner stays clear; 0.4 by default.
---@field color? corbel.Color Black by default.

---What is put over the whole world, and never the HUD. False turns one off.
---@class corbel.Effects
---@field grade? corbel.Grade|string|false A string is a LUT's file.
---@field bloom? corbel.Bloom|number|boolean A number is the strength.
---@field vignette? corbel.Vignette|number|boolean A number is the strength.

---@class corbel.GameDef
---@field effects? corbel.Effects For every room. Edition 0.2.
---@field transition? corbel.DoorTransition For every door that names none. Edition 0.2.

---@class corbel.Room
---@field effects? corbel.Effects|false Each replaces the game's; false drops them all. Edition 0.2.
local Room = {}

---Changes some effects until the room is left. Edition 0.2.
---@param effects corbel.Effects
---@param seconds? number How long they take to ease in; 0 by default.
function Room:set_effects(effects, seconds) end

---@class corbel.Look
---@field blend? corbel.BlendMode For its sprite or box. Edition 0.2.
---@field palette? corbel.Palette|false Swaps its sprite's colours. Edition 0.2.

---@class corbel.ParticleOptions
---@field blend? corbel.BlendMode "normal" by default.

---@class corbel.SpriteOptions
---@field palette? corbel.Palette Swaps its colours.

---A picture for `corbel.draw.sprite`, good until the end of the frame. Its pivot is its top left.
---@class corbel.Canvas
---@field w integer Its width.
---@field h integer Its height.

---How heat shimmers.
---@class corbel.HeatOptions
---@field strength? number How far pixels move, from 0 to 32; 1.5 by default.
---@field wavelength? number In pixels; 16 by default.
---@field speed? number 1 by default.

---How water ripples and reflects.
---@class corbel.WaterOptions
---@field strength? number How far pixels move, from 0 to 32; 1.5 by default.
---@field wavelength? number In pixels; 14 by default.
---@field speed? number 1 by default.
---@field reflection? number How much shows at the surface, from 0 to 1; 0.5 by default.
---@field color? corbel.Color Laid over what is in the water; none by default.

---Blends what follows, until the `draw` returns. In a canvas, "erase" cuts holes.
---@param mode corbel.BlendMode|"erase"
function corbel.draw.blend(mode) end

---Runs `draw` on a clear picture. With `mask`, the picture is kept only where that function draws.
---@param w integer
---@param h integer
---@param draw fun(w: integer, h: integer)
---@param mask? fun(w: integer, h: integer)
---@return corbel.Canvas
function corbel.draw.canvas(w, h, draw, mask) end

---Makes a region of the world ripple, and reflect what is above its top edge.
---@param region corbel.Rect
---@param options? corbel.WaterOptions
function corbel.draw.water(region, options) end

---Makes a region of the world shimmer, most of all at its bottom.
---@param region corbel.Rect
---@param options? corbel.HeatOptions
function corbel.draw.heat(region, options) end

---Pushes the world outward in a ring; by default 6 pixels, in a band 20 pixels thick.
---@param x number
---@param y number
---@param radius number
---@param options? { strength: number?, thickness: number? }
function corbel.draw.shock(x, y, radius, options) end
