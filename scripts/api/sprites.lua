---@meta

---A number, or `{ low, high }` to pick one at random for each particle.
---@alias corbel.Range number|number[]

---An animation: an entry of a sprite's `clips`.
---@class corbel.Clip
---@field frames? integer[] The clip's frames, as numbers in the sheet counted from 1; by default those of the file's tag with the clip's name.
---@field from? integer The first of a run of frames, in place of `frames`.
---@field to? integer The last of a run of frames. It may come before `from`, to play backward.
---@field duration? number|table<integer, number> The seconds that every frame lasts, or a table of them by place in the clip; by default the file's, or 0.1.
---@field loop? boolean Whether the clip repeats. By default it does, unless its tag has a repeat count.
---@field events? table<integer, string> Names by place in the clip. `on_clip_event` is given each as its frame begins.
---@field motion? table<integer, { x?: number, y?: number }> How many pixels a frame moves the entity, by place in the clip. It is mirrored by `facing`.

---A sprite's file, with settings for it.
---@class corbel.SpriteDef
---@field sheet string The file: an Aseprite document, a JSON sheet or an image.
---@field grid? { w?: integer, h?: integer, margin?: integer, spacing?: integer } Cuts an image into frames of this size in pixels, which are numbered row by row.
---@field pivot? { x?: number, y?: number } The point of a frame that sits on the entity's feet; the bottom middle by default.
---@field clips? table<string, corbel.Clip> Clips by name. An entry makes a new clip, or adds to the file's tag of that name.

---A sprite: the name of its file, or a table with the file and its settings.
---@alias corbel.Sprite string|corbel.SpriteDef

---How an entity is drawn. This is `look` in a kind, and what `set_look` takes.
---@class corbel.Look
---@field tint? corbel.Color A colour that multiplies the sprite, or fills the plain box; white by default.
---@field alpha? number The opacity, from 0 to 1; 1 by default.
---@field angle? number Turns the picture about its pivot, in radians clockwise.
---@field scale? number|{ x?: number, y?: number } Multiplies the picture's size, about its pivot; 1 by default.
---@field offset? { x?: number, y?: number } Moves the picture by these pixels, and leaves the body where it is.
---@field layer? string The sorting layer; "entities" by default.
---@field order? integer Within a layer, a higher order is drawn later; 0 by default.
---@field visible? boolean If false, the entity is hidden and its `draw` is not called.
---@field mirror? boolean If false, the picture is not mirrored when the entity faces left.
---@field speed? number Multiplies how fast its clips play; 1 by default.

---One burst of particles.
---@class corbel.ParticleOptions
---@field x? number The x of the middle of the area in which the particles appear.
---@field y? number The y of the middle of the area in which the particles appear.
---@field w? number The width of the area in which they appear; 0 by default.
---@field h? number The height of the area in which they appear; 0 by default.
---@field count? integer How many particles there are; 1 by default.
---@field speed? corbel.Range Their starting speed in px/s; 0 by default.
---@field direction? corbel.Range The way that they fly, in radians: 0 is ahead, and negative is upward. By default it is any way.
---@field life? corbel.Range The seconds that each lasts; by default 0.5, or the length of the clip.
---@field size? corbel.Range A square's side in pixels, or a sprite's scale; 1 by default.
---@field growth? number A particle's final size, as a multiple of its starting size; 1 by default.
---@field angle? corbel.Range A sprite's starting angle, in radians.
---@field spin? corbel.Range How fast a sprite turns, in radians a second.
---@field gravity? number Their downward acceleration in px/s²; 0 by default.
---@field drag? number Each second, their speed falls by a factor of about e to this power; 0 by default.
---@field bounce? number If given, they bounce off solid terrain and keep this share of their speed.
---@field color? corbel.Color A square's starting colour, or a sprite's starting tint; white by default.
---@field end_color? corbel.Color The final colour or tint. By default particles fade out, unless they play a clip.
---@field sprite? corbel.Sprite The sprite that each shows. Without one, particles are squares.
---@field clip? string The clip that each plays.
---@field random_frame? boolean If true, each shows one random frame of the clip and does not play it.
---@field facing? integer -1 mirrors the sprites and the direction.
---@field layer? string The sorting layer; "entities" by default.
---@field order? integer Their order within the layer; 10 by default, or 0 where entities sort by y.

---A fading copy of an entity.
---@class corbel.AfterImageOptions
---@field x? number The x of the copy's feet in the room; the entity's by default.
---@field y? number The y of the copy's feet in the room; the entity's by default.
---@field life? number The seconds that it takes to fade; 0.1 by default.
---@field alpha? number Its starting opacity; 0.8 by default.
---@field color? corbel.Color If given, the copy is a silhouette of this colour.

---@class corbel.Kind
---@field sprite? corbel.Sprite The entity's sprite. An entity with no sprite and no `draw` is drawn as a plain box.
---@field look? corbel.Look How the entity is drawn.
---@field on_clip_event? fun(self: corbel.Entity, name: string) Runs when a frame that has an entry in its clip's `events` begins, and is given that entry.

---@class corbel.Entity
local Entity = {}

---Plays a clip of the entity's sprite. If that clip is already playing, it carries on, unless
---`restart` is true.
---@param clip string
---@param restart? boolean
function Entity:play(clip, restart) end

---Shows one frame of a clip and holds it. `fraction` picks the frame, from 0 for the first to 1 for
---the last.
---@param clip string
---@param fraction number
function Entity:pose(clip, fraction) end

---Returns the name of the clip that the entity shows, the current frame's place in that clip (from
---1), and whether the clip has ended.
---@return string? name
---@return integer frame
---@return boolean finished
function Entity:clip() end

---Returns whether the entity's sprite has a clip of that name.
---@param name string
---@return boolean
function Entity:has_clip(name) end

---Returns the rectangle in the room of one of the sprite's slices, or nil if the current frame does
---not have that slice.
---@param name string
---@return corbel.Rect?
function Entity:slice(name) end

---Fills the entity's silhouette with a colour (white by default) for some seconds (0.1 by default).
---@param seconds? number
---@param color? corbel.Color
function Entity:flash(seconds, color) end

---Changes the given settings of the entity's look, and keeps the rest.
---@param look corbel.Look
function Entity:set_look(look) end

---Gives the entity another sprite. False takes its sprite away, and nil brings back its kind's.
---@param sprite? corbel.Sprite|false
function Entity:set_sprite(sprite) end

---Emits a burst of particles. `x` and `y` are measured from the entity's feet, and the burst is
---mirrored by its `facing`.
---@param options corbel.ParticleOptions
function Entity:particles(options) end

---Leaves a fading copy of the entity's current frame behind it.
---@param options? corbel.AfterImageOptions
function Entity:after_image(options) end

---@class corbel.Room
local Room = {}

---Emits a burst of particles at a point of the room.
---@param options corbel.ParticleOptions
function Room:particles(options) end
