---@meta

---A blend's curve. `ease_in` eases into the new shot, so it starts fast. A function maps t, from 0
---to 1, to the incoming camera's weight, from 0 to 1.
---@alias corbel.BlendStyle "cut"|"linear"|"ease_in_out"|"ease_in"|"ease_out"|"hard_in"|"hard_out"|fun(t: number): number

---@class corbel.Blend
---@field style? corbel.BlendStyle
---@field duration? number seconds

---An entry of `blend_pairs` in game.lua.
---@class corbel.BlendPair
---@field from? string a camera's name; by default any
---@field to? string a camera's name; by default any
---@field blend string a profile's name

---How a camera follows. Any camera may set these for itself.
---@class corbel.FollowSettings
---@field offset? corbel.Point from the feet of what it follows
---@field damping_x? number seconds until 1% of the error is left; 0 is rigid
---@field damping_y? number seconds until 1% of the error is left; 0 is rigid
---@field look_ahead? number|false pixels, in the direction of travel
---@field dead_zone? number|corbel.Point|false the fraction of the view in which moves are ignored
---@field hard_limits? number|corbel.Point|false the fraction of the view that the target never leaves
---@field platform_snap? boolean follow upward only on landing
---@field line_of_sight? boolean do not look through walls
---@field max_scroll_speed? number|false pixels a second
---@field slowing_distance? number pixels over which the view eases into an area's edge
---@field zoom? number the view is the resolution divided by this
---@field zoom_damping? number seconds until 1% of a change of zoom is left
---@field fit? boolean zooming out stops where the view fills the area

---`camera` in game.lua.
---@class corbel.CameraSettings: corbel.FollowSettings
---@field look_up? number pixels
---@field look_down? number pixels
---@field look_delay? number seconds of holding up or down before the view moves
---@field combat_zoom_out? number how many times larger the view is in combat
---@field combat_offset? number pixels toward the enemy
---@field boss_half_height? number half the height of the boss camera's view
---@field death_zoom? number how far the death camera zooms in
---@field pixel_grid? "art"|"screen" what positions snap to
---@field crop_x? boolean if false, a wider window shows more of the area
---@field crop_y? boolean if false, a taller window shows more of the area

---What the camera may show: a rectangle, or a polygon.
---@class corbel.Area
---@field x? number
---@field y? number
---@field w? number
---@field h? number
---@field points? corbel.Point[] the corners of a polygon, in place of the rectangle
---@field offset? corbel.Point added to the camera's offset
---@field blend? string|corbel.Blend used where the switch names none

---@class corbel.GroupMember
---@field entity corbel.Entity|string an entity or its name
---@field weight? number its pull on the centre; 1 by default
---@field radius? number pixels kept in view around it; 48 by default

---A camera is fixed if it has `x` and `y`, and follows the player if it names nothing to follow.
---@class corbel.Camera: corbel.FollowSettings
---@field x? number
---@field y? number
---@field follow? corbel.Entity|string an entity or its name
---@field group? (corbel.Entity|string|corbel.GroupMember)[] zooms out to keep these in view
---@field priority? integer 15 by default
---@field blend? string|corbel.Blend into it and out of it
---@field area? string by default, the current one
---@field when? fun(room: corbel.Room): any it is active while this holds

---@class corbel.Shake
---@field amplitude? number pixels
---@field force? number multiplies the amplitude
---@field duration? number seconds
---@field shape? "recoil"|"bump"|"explosion"|"rumble"|"noise"
---@field direction? corbel.Point down by default
---@field source? corbel.Point|corbel.Entity the shake fades with distance from here
---@field range? number pixels from the source at which nothing is felt
---@field confined? boolean never show anything beyond the area
---@field seed? integer for noise

corbel.camera = {}

---The rectangle of the room in view as of the last tick, before snapping and shake.
---@return corbel.Rect
function corbel.camera.view() end

---@return string name of the winning camera
---@return number? weight its share of the view, during a blend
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
