---@meta

---"#rgb", "#rrggbb", "#rrggbbaa", or a list `{ r, g, b, a }` from 0 to 1, where `a` is optional.
---@alias corbel.Color string|number[]

---A font file, and how it is used.
---@class corbel.Font
---@field file string A TrueType or OpenType font, or a BMFont as text or XML.
---@field size? integer Pixels to the em, from 4 to 256; 12 by default. A BMFont has its own size.
---@field prefer? boolean Whether it comes before the built-in font. True by default, except in the game's `font`.

---How a text is laid out and coloured.
---@class corbel.TextOptions
---@field font? string|corbel.Font A name from the game's `fonts`; by default the game's `font`.
---@field color? corbel.Color White by default.
---@field shadow? corbel.Color A copy one pixel down and right.
---@field outline? corbel.Color A border of one pixel.
---@field wrap? number The widest that a line may be.
---@field align? "left"|"center"|"right" Within `wrap`, or without it about x.
---@field scale? integer A whole number.
---@field shown? number How many characters to draw, for text that types itself out.

---Which frame of a sprite is drawn, and how.
---@class corbel.SpriteOptions
---@field clip? string All the frames by default.
---@field frame? integer The place in the clip, from 1.
---@field time? number Picks the frame by seconds played instead.
---@field anchor? "pivot"|"top_left"|"center" The point that goes at x, y.
---@field facing? integer -1 mirrors it.
---@field scale? number|{ x?: number, y?: number } The size, about the anchor.
---@field angle? number Radians clockwise, about the anchor.
---@field tint? corbel.Color Multiplies it.
---@field alpha? number The opacity, from 0 to 1.
---@field flash? corbel.Color Replaces its colours, by as much as this colour's alpha.

---@class corbel.GameDef
---@field background? corbel.Color What shows where a map has no background colour.
---@field font? corbel.Font For all text that names no other.
---@field fonts? table<string, corbel.Font> Fonts that a text may ask for by name. Edition 0.2.
---@field sorting_layers? (string|{ name: string, sort_by_y?: boolean, unlit?: boolean, glow?: number })[] From back to front.

---Drawing, for `draw` functions.
corbel.draw = {}

---Draws a rectangle, given as a table or as four numbers.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color? corbel.Color
---@param style? "fill"|"outline"
---@overload fun(rect: corbel.Rect, color?: corbel.Color, style?: "fill"|"outline")
function corbel.draw.rect(x, y, w, h, color, style) end

---Draws a circle about a point.
---@param x number
---@param y number
---@param radius number
---@param color? corbel.Color
---@param style? "fill"|"outline"
function corbel.draw.circle(x, y, radius, color, style) end

---Draws a line that covers the pixels at both ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color? corbel.Color
function corbel.draw.line(x1, y1, x2, y2, color) end

---Draws a polygon, which may be concave.
---@param points { x: number, y: number }[]
---@param color? corbel.Color
---@param style? "fill"|"outline"
function corbel.draw.polygon(points, color, style) end

---Draws UTF-8 text below y, and gives its size.
---@param text string|number
---@param x number
---@param y number
---@param options? corbel.TextOptions
---@return integer w
---@return integer h
function corbel.draw.text(text, x, y, options) end

---Gives the size that a text would have; this works outside `draw` too.
---@param text string|number
---@param options? corbel.TextOptions
---@return integer w
---@return integer h
function corbel.draw.measure(text, options) end

---Draws a picture of a control or of an action's first one; without x and y, only gives its size.
---@param name string An action, or a control such as "pad:a".
---@param x? number
---@param y? number
---@return integer w
---@return integer h
function corbel.draw.button(name, x, y) end

---Draws an image, one frame of a sheet, or a canvas.
---@param sprite corbel.Sprite|corbel.Canvas
---@param x number
---@param y number
---@param options? corbel.SpriteOptions
function corbel.draw.sprite(sprite, x, y, options) end

---Sends what follows to a sorting layer, or to "hud", which neither scrolls nor zooms.
---@param name string
---@param order? integer
---@param y? number For a layer that sorts by y.
function corbel.draw.layer(name, order, y) end

---Keeps what follows inside a rectangle; nil lifts the limit.
---@param rect? corbel.Rect
function corbel.draw.clip(rect) end

---Gives the size of the HUD: the resolution, or more on an axis that is not cropped.
---@return integer w
---@return integer h
function corbel.draw.size() end

---Gives the part of the room that this frame shows.
---@return corbel.Rect
function corbel.draw.view() end
