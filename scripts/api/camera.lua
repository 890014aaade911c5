---@meta

---A place in the room, in pixels.
---@class corbel.Point
---@field x number Grows to the right.
---@field y number Grows downward.

---A pair of numbers, either of which may be left out.
---@class corbel.Offset
---@field x? number 0 by default.
---@field y? number 0 by default.

---The curve of a blend. `ease_in` eases into the new shot, so it starts fast. A function is given
---the time, from 0 to 1, and returns the incoming camera's weight, which must go from 0 to 1.
---@alias corbel.BlendStyle "cut"|"linear"|"ease_in_out"|"ease_in"|"ease_out"|"hard_in"|"hard_out"|fun(t: number): number

---How the view goes from one camera to another.
---@class corbel.Blend
---@field style? corbel.BlendStyle The blend's curve; "ease_in_out" by default.
---@field duration? number The blend's length in seconds; 0.5 by default.

---An entry of `blend_pairs` in game.lua: the blend to use between two particular cameras.
---@class corbel.BlendPair
---@field from? string The name of the outgoing camera; any camera by default.
---@field to? string The name of the incoming camera; any camera by default.
---@field blend string The name of a blend profile.

---How a camera follows its target. Set these for the whole game in `camera` in game.lua, or for one
---camera.
---@class corbel.FollowSettings
---@field offset? corbel.Offset Where the view's centre is, in pixels from the target's feet; `{ x = 0, y = -32 }` by default.
---@field damping_x? number The seconds in which the view closes 99% of a sideways gap; 0.5 by default. With 0 it follows rigidly.
---@field damping_y? number The seconds in which the view closes 99% of a vertical gap; 0.3 by default. With 0 it follows rigidly.
---@field look_ahead? number|false How many pixels the view leads the target by, sideways; 80 by default.
---@field look_ahead_y? number|false How many pixels the view leads the target by, up or down; 24 by default. Edition 0.2.
---@field look_ahead_speed? number|false The lead is in proportion to the target's speed, and has its full length at this many px/s; 160 by default. With false, any speed gives the full lead. Edition 0.2.
---@field look_ahead_stays? boolean Whether the sideways lead is kept when the target stops; true by default. Edition 0.2.
---@field lock_x? number|boolean Holds the view's centre at this x. True holds it where the camera starts. Edition 0.2.
---@field lock_y? number|boolean Holds the view's centre at this y. True holds it where the camera starts. Edition 0.2.
---@field roll? number How far the camera is turned clockwise, in radians; 0 by default. Edition 0.2.
---@field noise? number|false How many pixels the drawn view sways by, as if it were hand-held; off by default. Edition 0.2.
---@field noise_frequency? number How many times a second the view sways; 0.5 by default. Edition 0.2.
---@field dead_zone? number|corbel.Offset|false The view stays still while the target moves inside this fraction of it; off by default.
---@field hard_limits? number|corbel.Offset|false The target's feet stay inside this fraction of the view, whatever the damping and look-ahead; 0.8 by default.
---@field platform_snap? boolean If true, the view rises when the target lands higher, and not when it jumps. True by default, and false in edition 0.1.
---@field line_of_sight? boolean If true, the view's centre swings aside when a wall hides the target from it. False by default.
---@field max_scroll_speed? number|false The fastest that the view may move, in px/s; no limit by default.
---@field slowing_distance? number Over how many pixels the view brakes before an area's edge; 0 by default.
---@field zoom? number The view's size is the resolution divided by this. From 1/16 to 64; 1 by default.
---@field zoom_damping? number The seconds in which 99% of a change of zoom is made; 1 by default.
---@field fit? boolean If true, zooming out stops where the view fills the area. True by default.

---`camera` in game.lua: the camera's settings for the whole game.
---@class corbel.CameraSettings: corbel.FollowSettings
---@field look_up? number How many pixels the view rises when the player stands and holds up; 48 by default.
---@field look_down? number How many pixels the view sinks when the player stands and holds down; 16 by default.
---@field look_delay? number The seconds for which up or down must be held before the view moves; 0.3 by default.
---@field hop_height? number|false The view does not follow a jump of up to this many pixels, even into the room above; 64 by default. Edition 0.2.
---@field combat_zoom_out? number How many times larger the view is in combat; 1.2 by default.
---@field combat_offset? number How many pixels the view leans toward the enemy in combat; 32 by default.
---@field boss_half_height? number Half the height of the boss camera's view, in pixels; 192 by default.
---@field death_zoom? number How many times the view zooms in when the player dies; 1.5 by default.
---@field pixel_grid? "art"|"screen" Whether positions snap to the art's pixels or to the window's; "art" by default.
---@field crop_x? boolean If false, a wider window shows more of the area in place of black bars. True by default.
---@field crop_y? boolean If false, a taller window shows more of the area in place of black bars. True by default.

---The part of a room that the camera may show: a rectangle or a polygon, in pixels.
---@class corbel.Area
---@field x? number The left edge.
---@field y? number The top edge.
---@field w? number The width.
---@field h? number The height.
---@field points? (corbel.Point|number[])[] The corners of a polygon, in place of the rectangle.
---@field offset? corbel.Offset Pixels that are added to the camera's offset while this area is current.
---@field blend? string|corbel.Blend The blend into this area, unless the trigger or the script that switches to it names one.

---One of the entities that a camera's `group` keeps in view.
---@class corbel.GroupMember
---@field entity corbel.Entity|string An entity or its name.
---@field weight? number How strongly the entity pulls the view's centre toward itself; 1 by default.
---@field radius? number How many pixels around the entity are kept in view; 48 by default.

---A camera of a room's or a script's own. It is fixed if it has `x` and `y`. Otherwise it follows
---`follow` or `group`, or else the player.
---@class corbel.Camera: corbel.FollowSettings
---@field x? number The x of a fixed camera's centre.
---@field y? number The y of a fixed camera's centre.
---@field follow? corbel.Entity|string The entity to follow, or its name. The camera is inactive while that entity does not exist.
---@field group? (corbel.Entity|string|corbel.GroupMember)[] Up to 16 entities to keep in view. The camera aims at their middle, and zooms out to show them all.
---@field rail? (corbel.Point|number[])[] From 2 to 128 points. The view's centre keeps to the straight segments between them, as near to the target as it can. Edition 0.2.
---@field priority? integer The active camera with the highest priority is live; 15 by default. The camera that follows the player has 10.
---@field blend? string|corbel.Blend The blend into this camera and out of it; the profile "default" by default.
---@field area? string The name of the area that confines the camera; by default the one that is current when it goes live.
---@field when? fun(room: corbel.Room): any The camera is active while this function returns a true value. Without it, the camera is always active.

---A shake of the drawn view. The same fields describe a preset in `shakes` in game.lua.
---@class corbel.Shake
---@field amplitude? number The farthest that the view moves, in pixels; 4 by default.
---@field force? number Multiplies the amplitude; 1 by default.
---@field duration? number The shake's length in seconds; 0.3 by default.
---@field shape? "recoil"|"bump"|"explosion"|"rumble"|"noise" How the view moves during the shake; "explosion" by default.
---@field direction? corbel.Offset The direction in which the view moves, of any length; down by default.
---@field source? corbel.Point|corbel.Entity A point or an entity. The farther the view is from it, the weaker the shake.
---@field range? number The distance from `source` at which nothing is felt, in pixels; 480 by default.
---@field confined? boolean If true, the shake never shows anything outside the current area.
---@field seed? integer The seed of the shake's random motion; the tick's number by default.

---@class corbel.GameDef
---@field camera? corbel.CameraSettings Changes the camera's defaults.
---@field blends? table<string, corbel.Blend> Adds to the kit's blend profiles, or changes them.
---@field blend_pairs? corbel.BlendPair[] The blends between particular cameras.
---@field shakes? table<string, corbel.Shake> Adds to the kit's shake presets, or changes them.

---@class corbel.Room
---@field areas? table<string, corbel.Area> The parts of the room that the camera may show, by name. Without any, it may show the whole room.
---@field cameras? table<string, corbel.Camera> The room's own cameras, by name. While active, they outrank the one that follows the player.

---@class corbel.Trigger
---@field area? string The name of the area that the camera switches to when the player enters the trigger.
---@field blend? string|corbel.Blend The blend for the switch to `area`.
---@field offset? corbel.Offset Pixels that are added to the camera's offset until the next switch.

---Reads the view, and makes cameras from a script.
corbel.camera = {}

---Returns the rectangle of the room that was in view at the end of the last tick, before pixel
---snapping and shake.
---@return corbel.Rect
function corbel.camera.view() end

---Returns the name of the live camera. During a blend it also returns that camera's weight, from 0
---to 1.
---@return string name
---@return number? weight
function corbel.camera.live() end

---Makes a camera that lasts until the room is left, or changes the camera that an earlier call made
---with that name.
---@param name string
---@param camera corbel.Camera
function corbel.camera.set(name, camera) end

---Removes a camera that `set` made, and blends out of it. An unknown name is ignored.
---@param name string
function corbel.camera.remove(name) end

---Ends any blend and clears the lag and the look-ahead, on this tick. Call it after a teleport to
---centre the view on the new place at once.
function corbel.camera.cut() end

---Returns the view's width, height and orthographic size in Unity's units, for a given number of
---pixels to a unit.
---@param pixels_per_unit number
---@return number width
---@return number height
---@return number orthographic_size
function corbel.camera.units(pixels_per_unit) end
