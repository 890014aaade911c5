---@meta

---A place in the room, in pixels.
---@class corbel.Point
---@field x number Grows to the right.
---@field y number Grows downward.

---A pair of numbers, either of which may be left out.
---@class corbel.Offset
---@field x? number 0 by default.
---@field y? number 0 by default.

---A blend's curve. `ease_in` eases into the new shot, so it starts fast. A function maps t, from 0
---to 1, to the incoming camera's weight, from 0 to 1.
---@alias corbel.BlendStyle "cut"|"linear"|"ease_in_out"|"ease_in"|"ease_out"|"hard_in"|"hard_out"|fun(t: number): number

---How the view goes from one camera to another.
---@class corbel.Blend
---@field style? corbel.BlendStyle Its curve.
---@field duration? number Seconds.

---An entry of `blend_pairs` in game.lua.
---@class corbel.BlendPair
---@field from? string A camera's name; by default any.
---@field to? string A camera's name; by default any.
---@field blend string A profile's name.

---How a camera follows. Any camera may set these for itself.
---@class corbel.FollowSettings
---@field offset? corbel.Offset From the feet of what it follows.
---@field damping_x? number Seconds until 1% of the error is left; 0 is rigid.
---@field damping_y? number Seconds until 1% of the error is left; 0 is rigid.
---@field look_ahead? number|false Pixels, in the direction of travel.
---@field look_ahead_y? number|false Pixels, in the direction of travel up or down.
---@field look_ahead_speed? number|false The look-ahead is in proportion to speed, and whole at this many px/s.
---@field look_ahead_stays? boolean The look-ahead across is kept when the target stops.
---@field lock_x? number|boolean Holds the centre at this x; true holds it where the camera starts.
---@field lock_y? number|boolean Holds the centre at this y; true holds it where the camera starts.
---@field roll? number Radians that the camera is turned clockwise.
---@field noise? number|false Pixels by which the drawn view sways, as if hand-held.
---@field noise_frequency? number Sways a second.
---@field dead_zone? number|corbel.Offset|false The fraction of the view in which moves are ignored.
---@field hard_limits? number|corbel.Offset|false The target's feet stay inside this fraction of the view, whatever the damping and look-ahead.
---@field platform_snap? boolean Follow upward only on landing.
---@field line_of_sight? boolean Do not look through walls.
---@field max_scroll_speed? number|false Pixels a second.
---@field slowing_distance? number Pixels over which the view eases into an area's edge.
---@field zoom? number The view is the resolution divided by this.
---@field zoom_damping? number Seconds until 1% of a change of zoom is left.
---@field fit? boolean Zooming out stops where the view fills the area.

---`camera` in game.lua.
---@class corbel.CameraSettings: corbel.FollowSettings
---@field look_up? number Pixels.
---@field look_down? number Pixels.
---@field look_delay? number Seconds of holding up or down before the view moves.
---@field hop_height? number|false Pixels. The view waits out a jump up to this high, into the room above too.
---@field combat_zoom_out? number How many times larger the view is in combat.
---@field combat_offset? number Pixels toward the enemy.
---@field boss_half_height? number Half the height of the boss camera's view.
---@field death_zoom? number How far the death camera zooms in.
---@field pixel_grid? "art"|"screen" What positions snap to.
---@field crop_x? boolean If false, a wider window shows more of the area.
---@field crop_y? boolean If false, a taller window shows more of the area.

---What the camera may show: a rectangle, or a polygon.
---@class corbel.Area
---@field x? number The left edge.
---@field y? number The top edge.
---@field w? number Width.
---@field h? number Height.
---@field points? (corbel.Point|number[])[] The corners of a polygon, in place of the rectangle.
---@field offset? corbel.Offset Added to the camera's offset.
---@field blend? string|corbel.Blend Used where the switch names none.

---One of the entities that a camera's `group` keeps in view.
---@class corbel.GroupMember
---@field entity corbel.Entity|string An entity or its name.
---@field weight? number Its pull on the centre; 1 by default.
---@field radius? number Pixels kept in view around it; 48 by default.

---A camera is fixed if it has `x` and `y`, and follows the player if it names nothing to follow.
---@class corbel.Camera: corbel.FollowSettings
---@field x? number The centre of a fixed camera.
---@field y? number The centre of a fixed camera.
---@field follow? corbel.Entity|string An entity or its name.
---@field group? (corbel.Entity|string|corbel.GroupMember)[] Zooms out to keep these in view.
---@field rail? (corbel.Point|number[])[] The centre keeps to these straight segments, as near to the target as it can.
---@field priority? integer 15 by default.
---@field blend? string|corbel.Blend Into it and out of it.
---@field area? string By default, the current one.
---@field when? fun(room: corbel.Room): any It is active while this holds.

---A shake of the drawn view, or a preset for one.
---@class corbel.Shake
---@field amplitude? number Pixels.
---@field force? number Multiplies the amplitude.
---@field duration? number Seconds.
---@field shape? "recoil"|"bump"|"explosion"|"rumble"|"noise" How it moves over its duration; "explosion" by default.
---@field direction? corbel.Offset Down by default.
---@field source? corbel.Point|corbel.Entity The shake fades with distance from here.
---@field range? number Pixels from the source at which nothing is felt.
---@field confined? boolean Never show anything beyond the area.
---@field seed? integer For noise.

---@class corbel.GameDef
---@field camera? corbel.CameraSettings Changes the camera's defaults.
---@field blends? table<string, corbel.Blend> Adds to the kit's blend profiles, or changes them.
---@field blend_pairs? corbel.BlendPair[] The blends between particular cameras.
---@field shakes? table<string, corbel.Shake> Adds to the kit's shake presets, or changes them.

---@class corbel.Room
---@field areas? table<string, corbel.Area> What the camera may show; by default the whole room.
---@field cameras? table<string, corbel.Camera> Cameras that outrank the one that follows the player.

---@class corbel.Trigger
---@field area? string The area that the camera switches to.
---@field blend? string|corbel.Blend The blend for that switch.
---@field offset? corbel.Offset Added to the camera's offset until the next switch.

---The view, and cameras of a script's own.
corbel.camera = {}

---The rectangle of the room in view as of the last tick, before snapping and shake.
---@return corbel.Rect
function corbel.camera.view() end

---The live camera's name, and during a blend its share of the view.
---@return string name
---@return number? weight
function corbel.camera.live() end

---Makes a camera that lasts until the room is left, or changes the one of that name.
---@param name string
---@param camera corbel.Camera
function corbel.camera.set(name, camera) end

---Blends out of a camera made by `set`. An unknown name is ignored.
---@param name string
function corbel.camera.remove(name) end

---Ends any blend and clears lag and look-ahead, on this tick. Call it with a teleport that should
---cut and not warp.
function corbel.camera.cut() end

---The view in Unity's terms.
---@param pixels_per_unit number
---@return number width
---@return number height
---@return number orthographic_size
function corbel.camera.units(pixels_per_unit) end
