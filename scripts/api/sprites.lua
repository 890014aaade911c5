---@meta

---A number, or `{ low, high }` to pick one at random for each particle.
---@alias corbel.Range number|number[]

---An animation: an entry of a sprite's `clips`.
---@class corbel.Clip
---@field frames? integer[] Frames of the sheet, from 1; by default those of the tag of this name.
---@field from? integer The first frame of a run.
---@field to? integer The last frame of a run, which may come before the first.
---@field duration? number|table<integer, number> Seconds for every frame, or by place in the clip.
---@field loop? boolean Whether it goes round; it does, unless its tag has a repeat count.
---@field events? table<integer, string> What `on_clip_event` hears, by place in the clip.
---@field motion? table<integer, { x?: number, y?: number }> How far a frame carries the entity.

---A sprite, with more said about its file.
---@class corbel.SpriteDef
---@field sheet string An Aseprite document, a JSON sheet or an image.
---@field grid? { w?: integer, h?: integer, margin?: integer, spacing?: integer } Cuts up an image.
---@field pivot? { x?: number, y?: number } The point of a frame that sits on the entity's feet.
---@field clips? table<string, corbel.Clip> New clips, and additions to the file's tags.

---A file's name, or a table that says more about the file.
---@alias corbel.Sprite string|corbel.SpriteDef

---How an entity is drawn: `look` in a kind, and what `set_look` takes.
---@class corbel.Look
---@field tint? corbel.Color Multiplies the sprite, or colours the plain box.
---@field alpha? number The opacity, from 0 to 1.
---@field angle? number Radians clockwise, about the pivot.
---@field scale? number|{ x?: number, y?: number } The size, about the pivot.
---@field offset? { x?: number, y?: number } Moves the picture, and not the body.
---@field layer? string The sorting layer; "entities" by default.
---@field order? integer Higher is drawn later within the layer.
---@field visible? boolean False hides it, and skips its `draw`.
---@field mirror? boolean False keeps `facing` from flipping it.
---@field speed? number How fast its clips play.

---One burst of particles.
---@class corbel.ParticleOptions
---@field x? number The middle of where they are born.
---@field y? number The middle of where they are born.
---@field w? number The width of where they are born.
---@field h? number The height of where they are born.
---@field count? integer How many; 1 by default.
---@field speed? corbel.Range In px/s.
---@field direction? corbel.Range In radians, 0 ahead and negative upward; any way by default.
---@field life? corbel.Range Seconds; 0.5, or the length of the clip.
---@field size? corbel.Range A square's side, or a sprite's scale.
---@field growth? number The size at death, as a multiple of that at birth.
---@field angle? corbel.Range A sprite's angle at birth.
---@field spin? corbel.Range A sprite's turn, in radians a second.
---@field gravity? number In px/s².
---@field drag? number Speed falls by about a factor of e^drag a second.
---@field bounce? number Makes it meet solid terrain, keeping this share of its speed.
---@field color? corbel.Color The colour or tint at birth.
---@field end_color? corbel.Color The same at death; by default it fades, unless it plays a clip.
---@field sprite? corbel.Sprite Without one they are squares.
---@field clip? string The clip that each plays.
---@field random_frame? boolean Each holds one frame of the clip instead.
---@field facing? integer -1 mirrors the sprites and the direction.
---@field layer? string The sorting layer; "entities" by default.
---@field order? integer The order within it; 10 by default, or 0 where entities sort by y.

---A fading copy of an entity.
---@class corbel.AfterImageOptions
---@field x? number Where its feet go, in the room.
---@field y? number Where its feet go, in the room.
---@field life? number Seconds; 0.1 by default.
---@field alpha? number The opacity at birth; 0.8 by default.
---@field color? corbel.Color Makes it a silhouette.

---@class corbel.Kind
---@field sprite? corbel.Sprite Without one, or a `draw`, an entity is a plain box.
---@field look? corbel.Look How its entities are drawn.
---@field on_clip_event? fun(self: corbel.Entity, name: string) Hears the events of its clips.

---@class corbel.Entity
local Entity = {}

---Plays a clip; one that is playing already carries on, unless `restart` is true.
---@param clip string
---@param restart? boolean
function Entity:play(clip, restart) end

---Holds the frame that lies a fraction, from 0 to 1, of the way through a clip.
---@param clip string
---@param fraction number
function Entity:pose(clip, fraction) end

---Tells which clip it shows, its place in that clip, and whether the clip has ended.
---@return string? name
---@return integer frame
---@return boolean finished
function Entity:clip() end

---Tells whether its sprite has a clip.
---@param name string
---@return boolean
function Entity:has_clip(name) end

---Gives a slice of the current frame in the room, or nil on a frame that lacks it.
---@param name string
---@return corbel.Rect?
function Entity:slice(name) end

---Fills its outline with a colour for a moment: by default white, for 0.1 s.
---@param seconds? number
---@param color? corbel.Color
function Entity:flash(seconds, color) end

---Changes the given parts of its look, and keeps the rest.
---@param look corbel.Look
function Entity:set_look(look) end

---Gives it another sprite; false takes its sprite away, and nil brings back its kind's.
---@param sprite? corbel.Sprite|false
function Entity:set_sprite(sprite) end

---Emits particles, placed from its feet and mirrored by its facing.
---@param options corbel.ParticleOptions
function Entity:particles(options) end

---Leaves a fading copy of its current frame behind it.
---@param options? corbel.AfterImageOptions
function Entity:after_image(options) end

---@class corbel.Room
local Room = {}

---Emits particles.
---@param options corbel.ParticleOptions
function Room:particles(options) end
