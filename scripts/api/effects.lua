---@meta

---How colours combine with what is under them.
---@alias corbel.BlendMode "normal"|"add"|"multiply"|"screen"

---Colours to swap: a table from old colours to new ones, as in `{ ["#ff0000"] = "#00ff00" }`. It
---may instead name two images of one size, and then each colour in `from` becomes the colour at the
---same place in `to`.
---@alias corbel.Palette table<string, corbel.Color>|{ from: string, to: string }

---How the screen is hidden while the player goes through a door.
---@alias corbel.DoorTransition "fade"|"iris"|"wipe"

---A colour grade, which changes every colour of the world.
---@class corbel.Grade
---@field saturation? number From 0, which is grey, to 4; 1 by default.
---@field contrast? number From 0 to 4, about the middle grey; 1 by default.
---@field brightness? number Multiplies every channel. From 0 to 4; 1 by default.
---@field tint? corbel.Color A colour that multiplies the world; white by default.
---@field lut? string The file of a colour look-up table, which is applied after the other fields.
---@field amount? number How much of the whole grade applies, from 0 to 1; 1 by default.

---A glow around the bright parts of the picture.
---@class corbel.Bloom
---@field strength? number How strong the glow is, from 0 to 8; 1 by default.
---@field threshold? number How bright a pixel must be to glow, from 0 to 1; 0.6 by default.
---@field radius? number How far the glow spreads, from 1 to 64 pixels; 16 by default.

---Shading at the edges of the screen.
---@class corbel.Vignette
---@field strength? number The opacity in the corners, from 0 to 1; 0.6 by default.
---@field radius? number The share of the way from the middle to a corner that stays clear; 0.4 by default.
---@field color? corbel.Color The colour of the shading; black by default.

---Effects that apply to the whole world, and never to the HUD. False turns one off.
---@class corbel.Effects
---@field grade? corbel.Grade|string|false The colour grade. A string is short for `{ lut = file }`.
---@field bloom? corbel.Bloom|number|boolean The bloom. A number is short for `{ strength = number }`.
---@field vignette? corbel.Vignette|number|boolean The vignette. A number is short for `{ strength = number }`.

---@class corbel.GameDef
---@field effects? corbel.Effects The effects of every room. Edition 0.2.
---@field transition? corbel.DoorTransition The transition of every door that names none; "fade" by default. Edition 0.2.

---@class corbel.Room
---@field effects? corbel.Effects|false The room's effects, each of which replaces the game's. False turns them all off. Edition 0.2.
local Room = {}

---Changes the given effects until the room is left. They ease to their new values over `seconds` (0
---by default). Edition 0.2.
---@param effects corbel.Effects
---@param seconds? number
function Room:set_effects(effects, seconds) end

---@class corbel.Look
---@field blend? corbel.BlendMode How the entity's sprite or box combines with what is under it; "normal" by default. Edition 0.2.
---@field palette? corbel.Palette|false Swaps colours of the entity's sprite. Edition 0.2.

---@class corbel.ParticleOptions
---@field blend? corbel.BlendMode How the particles combine with what is under them; "normal" by default.

---@class corbel.SpriteOptions
---@field palette? corbel.Palette Swaps colours of the picture.

---A picture that `corbel.draw.canvas` has made. `corbel.draw.sprite` can draw it until the end of
---the frame. Its pivot is its top-left corner.
---@class corbel.Canvas
---@field w integer Its width in pixels.
---@field h integer Its height in pixels.

---How heat shimmers.
---@class corbel.HeatOptions
---@field strength? number How far the picture is displaced, from 0 to 32 pixels; 1.5 by default.
---@field wavelength? number The length of a wave in pixels; 16 by default.
---@field speed? number Multiplies how fast the waves move; 1 by default.

---How water ripples and reflects.
---@class corbel.WaterOptions
---@field strength? number How far the picture is displaced, from 0 to 32 pixels; 1.5 by default.
---@field wavelength? number The length of a wave in pixels; 14 by default.
---@field speed? number Multiplies how fast the waves move; 1 by default.
---@field reflection? number How strong the reflection is at the surface, from 0 to 1; 0.5 by default.
---@field color? corbel.Color A colour to lay over what is in the water; none by default.

---Sets the blend mode for the rest of this `draw`. On a canvas, the mode "erase" cuts holes.
---@param mode corbel.BlendMode|"erase"
function corbel.draw.blend(mode) end

---Runs the function `draw` on a clear picture of `w` by `h` pixels, and returns that picture for
---`corbel.draw.sprite` in this frame. If the function `mask` is given, the picture is kept only
---where `mask` draws.
---@param w integer
---@param h integer
---@param draw fun(w: integer, h: integer)
---@param mask? fun(w: integer, h: integer)
---@return corbel.Canvas
function corbel.draw.canvas(w, h, draw, mask) end

---Makes a rectangle of the room ripple in this frame, and reflect what is above its top edge.
---@param region corbel.Rect
---@param options? corbel.WaterOptions
function corbel.draw.water(region, options) end

---Makes a rectangle of the room shimmer in this frame, most strongly at its bottom.
---@param region corbel.Rect
---@param options? corbel.HeatOptions
function corbel.draw.heat(region, options) end

---Displaces the picture outward in a ring around x, y, in this frame. `options.strength` is how
---many pixels it moves (6 by default), and `options.thickness` is the ring's width in pixels (20 by
---default).
---@param x number
---@param y number
---@param radius number
---@param options? { strength: number?, thickness: number? }
function corbel.draw.shock(x, y, radius, options) end
