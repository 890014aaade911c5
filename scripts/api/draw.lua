---@meta

---A colour: "#rgb", "#rrggbb", "#rrggbbaa", or a list `{ r, g, b, a }` of numbers from 0 to 1,
---where `a` is optional.
---@alias corbel.Color string|number[]

---A font file, and how it is used.
---@class corbel.Font
---@field file string A TrueType or OpenType font, or a BMFont as text or XML.
---@field size? integer The font's size in pixels to the em, from 4 to 256; 12 by default. A BMFont keeps the size that it was made at.
---@field prefer? boolean If true, the built-in font only fills this font's gaps; if false, this font only fills the built-in one's. True by default, except in the game's `font`.

---How a text is laid out and coloured.
---@class corbel.TextOptions
---@field font? string|corbel.Font A name from the game's `fonts`, or a font's table; the game's `font` by default.
---@field color? corbel.Color The colour of the letters; white by default.
---@field shadow? corbel.Color The colour of a shadow, one pixel down and to the right.
---@field outline? corbel.Color The colour of a one-pixel outline.
---@field wrap? number The widest that a line may be, in pixels. Longer lines are broken.
---@field align? "left"|"center"|"right" How lines are aligned within `wrap`, or about x if there is no `wrap`; "left" by default.
---@field scale? integer A whole number that multiplies the text's size; 1 by default.
---@field shown? number How many characters to draw, for text that types itself out.

---Which frame of a sprite is drawn, and how.
---@class corbel.SpriteOptions
---@field clip? string The clip to take the frame from; all of the sheet's frames by default.
---@field frame? integer The frame's place in the clip, counted from 1.
---@field time? number Picks the frame that shows this many seconds into the clip, in place of `frame`.
---@field anchor? "pivot"|"top_left"|"center" The point of the picture that goes at x, y; "pivot" by default.
---@field facing? integer -1 mirrors the picture left to right.
---@field scale? number|{ x?: number, y?: number } Multiplies the picture's size, about the anchor; 1 by default.
---@field angle? number Turns the picture about the anchor, in radians clockwise.
---@field tint? corbel.Color A colour that multiplies the picture.
---@field alpha? number The opacity, from 0 to 1; 1 by default.
---@field flash? corbel.Color A colour that replaces the picture's colours, by as much as its alpha.

---@class corbel.GameDef
---@field background? corbel.Color The colour behind everything, unless the map has a background colour of its own.
---@field font? corbel.Font The font of all text that names no other.
---@field fonts? table<string, corbel.Font> Fonts that a text may ask for by name. Edition 0.2.
---@field sorting_layers? (string|{ name: string, sort_by_y?: boolean, unlit?: boolean, glow?: number })[] The layers that things are drawn in, from back to front. The list must include "map", "entities" and "map_front".

---Drawing, for use in `draw` functions. Places and sizes are in the room's pixels, or in the HUD's
---on the layer "hud". A colour is white by default, and a `style` is "fill" by default.
corbel.draw = {}

---Draws a rectangle from its top-left corner.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color? corbel.Color
---@param style? "fill"|"outline"
---@overload fun(rect: corbel.Rect, color?: corbel.Color, style?: "fill"|"outline")
function corbel.draw.rect(x, y, w, h, color, style) end

---Draws a circle whose centre is at x, y.
---@param x number
---@param y number
---@param radius number
---@param color? corbel.Color
---@param style? "fill"|"outline"
function corbel.draw.circle(x, y, radius, color, style) end

---Draws a line one pixel wide, which includes both of its ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color? corbel.Color
function corbel.draw.line(x1, y1, x2, y2, color) end

---Draws a polygon of up to 1,024 points, which may be concave.
---@param points { x: number, y: number }[]
---@param color? corbel.Color
---@param style? "fill"|"outline"
function corbel.draw.polygon(points, color, style) end

---Draws UTF-8 text with its top at y. Returns its width and height in pixels.
---@param text string|number
---@param x number
---@param y number
---@param options? corbel.TextOptions
---@return integer w
---@return integer h
function corbel.draw.text(text, x, y, options) end

---Returns the width and height in pixels that a text would have, without drawing it. It also works
---outside `draw`.
---@param text string|number
---@param options? corbel.TextOptions
---@return integer w
---@return integer h
function corbel.draw.measure(text, options) end

---Draws a picture of a key or a button, with its top-left corner at x, y. `name` is a control such
---as "pad:a", or an action, which stands for its first control on the device in use. Returns the
---picture's width and height. Without x and y it draws nothing.
---@param name string
---@param x? number
---@param y? number
---@return integer w
---@return integer h
function corbel.draw.button(name, x, y) end

---Draws an image, one frame of a sprite sheet, or a canvas.
---@param sprite corbel.Sprite|corbel.Canvas
---@param x number
---@param y number
---@param options? corbel.SpriteOptions
function corbel.draw.sprite(sprite, x, y, options) end

---Sends the rest of this `draw` to a sorting layer, or to "hud", which neither scrolls nor zooms.
---Within a layer, a higher `order` is drawn later. `y` is the value to sort by in a layer that has
---`sort_by_y`.
---@param name string
---@param order? integer
---@param y? number
function corbel.draw.layer(name, order, y) end

---Keeps the rest of this `draw` inside a rectangle. Calling it with nil lifts the limit.
---@param rect? corbel.Rect
function corbel.draw.clip(rect) end

---Returns the HUD's width and height in pixels. That is the game's resolution, or more on an axis
---that is not cropped.
---@return integer w
---@return integer h
function corbel.draw.size() end

---Returns the rectangle of the room that this frame shows.
---@return corbel.Rect
function corbel.draw.view() end
