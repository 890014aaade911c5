---@meta
-- The player

---The player's numbers, which `player` in game.lua overrides. Lengths are in pixels, speeds in px/s
---and times in seconds. The defaults are those of edition 0.2.
---@class corbel.PlayerTuning
---@field scale number Multiplies every length, speed and gravity here, and the player's sprite; 1 by default.
---@field w integer The player's width; 10 by default.
---@field h integer The player's height when standing; 26 by default.
---@field crouch_h integer The player's height when crouching; half of `h` by default.
---@field run_speed number The top speed that steering gives, on the ground and in the air; 160 by default.
---@field crouch_speed number The speed while crouching; 80 by default.
---@field ladder_speed number The speed on a ladder; 64 by default.
---@field swim_speed number The speed in water; 100 by default.
---@field accel_time number The time to reach `run_speed` from rest on the ground; 0.08 by default.
---@field stop_time number The time to stop from `run_speed` on the ground; 0.05 by default.
---@field air_accel_time number The time to gain or lose `run_speed` by steering in the air; 0.11 by default.
---@field bleed_time number Speed above a run wears off on the ground by one `run_speed` in this time; 0.2 by default. With 0 it is lost at once.
---@field air_bleed_time number Speed above a run wears off in the air by one `run_speed` in this time; 0.4 by default.
---@field fast_fall number Multiplies gravity and `max_fall` while the player falls with down held; 1.5 by default.
---@field keep_presses boolean Whether a press during a dash, or late in a swing, waits until that move is over; true by default.
---@field lift_grace number How long a lift's speed still adds to a jump after the lift slows; 0.16 by default.
---@field wall_stamina number How long the player can grip walls between landings. The default, 0, sets no limit.
---@field dash_freeze number How long the game freezes as a dash starts; 0.05 by default.
---@field dash_jump number The share of a ground dash's speed that a jump out of it keeps; 1 by default. With 0, a dash allows no jump.
---@field squash number The share by which jumps, landings and dashes squash and stretch the player's picture; 0.25 by default.
---@field gravity number The downward acceleration in px/s²; 785 by default.
---@field max_fall number The fastest that the player falls; 400 by default.
---@field jump_speed number The upward speed at the start of a jump; 240 by default.
---@field jumps integer How many jumps the player has between landings, counting the one from the ground; 1 by default.
---@field jump_cut number The share of the upward speed that is left when jump is released; 0.5 by default.
---@field apex_speed number A held jump counts as being at its top while its vertical speed is below this; 40 by default.
---@field apex_gravity number The share of gravity that acts at the top of a held jump; 0.5 by default.
---@field air_drag number The share of `vx` that is kept on each tick in the air with no direction held; 0.916 by default.
---@field coyote_time number How long after leaving a floor or a wall the player can still jump from it; 0.1 by default.
---@field jump_buffer number How long an early press of jump is remembered; 0.15 by default.
---@field attack_buffer number How long an early press of attack is remembered; 0.2 by default.
---@field corner_nudge number How far the player may be shifted to slip round a corner when rising or dashing; 5 by default.
---@field wall_slide_speed number The speed of sliding down a wall; 32 by default.
---@field wall_climb_speed number The speed of climbing a wall; 48 by default.
---@field wall_jump_speed number The speed of a wall jump, which goes twice as far up as out; 320 by default.
---@field wall_hop_speed number The speed of a wall jump with no direction held, which goes twice as far out as up; 160 by default.
---@field wall_jump_time number How long a wall jump cannot be steered; 0.2 by default.
---@field wall_jump_reach integer How far from a wall the player can be and still jump off it; 2 by default.
---@field wall_return_time number Steering back to a wall this soon after jumping off it ends the rise. The default, 0, turns that off.
---@field turn_time number How long the player stays on a wall while pushing away from it; 0.1 by default.
---@field ledge_climb_time number How long it takes to climb a ledge; 0.3 by default.
---@field dash_speed number The speed of a dash; 400 by default.
---@field dash_time number How long a dash lasts; 0.2 by default.
---@field dash_cooldown number The wait from the end of one dash until the next can start; 0.2 by default.
---@field dash_aim_time number How long dash may be held to aim, with the game at quarter speed; 0 by default.
---@field after_image_gap number The distance between a dash's after-images; 8 by default.
---@field hp number The player's hit points at the start and after a respawn; 100 by default.
---@field hazard_damage number The hit points that touching a hazard costs; 1,000 by default.
---@field knockback_speed number How fast a hit throws the player, unless the hit has a `knockback`; 120 by default.
---@field hurt_time number The longest that a hit takes the controls away; 0.2 by default.
---@field invulnerable_time number How long hits go on missing the player after `hurt_time`; 0.8 by default.
---@field respawn_time number The wait from a death until the respawn; 1.5 by default.
---@field resume boolean Whether the game starts at the saved checkpoint; true by default.
---@field dust boolean Whether the player kicks up dust; true by default.
---@field abilities table<string, boolean> False for each ability that the player starts without, as in `{ dash = false }`.

---@class corbel.GameDef
---@field player? table<string, number|boolean|table> Overrides any keys of `corbel.PlayerTuning`.

---What the controls ask of the player on this tick. It is empty while a cutscene, a door or a menu
---has the controls.
---@class corbel.Intent
---@field x integer -1 for left, 1 for right, or 0.
---@field y integer -1 for up, 1 for down, or 0.
---@field jump boolean Whether jump is held.
---@field dash boolean Whether dash is held.
---@field grab boolean Whether grab is held.

---@class corbel.State
---@field when? fun(self: corbel.Player): any For a state that a game adds to the player: the state starts when this function returns a true value.
---@field from? string|string[] The states out of which `when` can start this one. "grounded" and "on_wall" each stand for several. By default it is "grounded" and "in_air".

---The kit's player, which is `self.player` in a room.
---@class corbel.Player: corbel.Entity
---@field hp number The player's hit points.
---@field max_hp number The hit points that a respawn gives the player.
---@field tuning corbel.PlayerTuning The player's numbers, with `scale` applied. Read only.
---@field weapons? (string|false)[] The names of the weapons that `attack` and `attack2` use. Assign a new list to change them.
---@field intent corbel.Intent What the controls ask for on this tick. Read only.
local Player = {}

---Returns whether the player has an ability, such as "dash".
---@param name string
---@return boolean
function Player:has_ability(name) end

---Gives the player an ability if `on` is true, and takes it away if false. The change outlasts a
---death, and is kept in the save file.
---@param name string
---@param on boolean
function Player:set_ability(name, on) end

---Overrides some of the player's numbers, in the units that game.lua uses. With no argument it
---undoes all such changes. It refuses `scale`, `w`, `h`, `crouch_h`, `corner_nudge`, `hp`,
---`resume`, `abilities` and `weapons`. Edition 0.2.
---@param changes? table<string, number|boolean>
function Player:set_tuning(changes) end

---Gives the player back the dash, the air jumps and the wall stamina. Edition 0.2.
function Player:refill() end

---Throws the player into the air at a velocity in px/s, which ends any move and does what `refill`
---does. A nil `vx` or `vy` keeps that part of the velocity. Edition 0.2.
---@param vx? number
---@param vy? number
function Player:launch(vx, vy) end

---Puts the player in water, whose surface is the top of the entity `water`. Call it on
---every tick in the water. Edition 0.2.
---@param water corbel.Entity
function Player:immerse(water) end

---@class corbel.Game
local Game = {}

---Returns the room and the place of the last checkpoint, or nil if none has been reached.
---@return { room: string, x: number, y: number }?
function Game:checkpoint() end

---Makes a point of the current room the place where the player respawns.
---@param x number
---@param y number
function Game:set_checkpoint(x, y) end

---Puts the player at the checkpoint with full hit points at the end of this tick, as after a death.
function Game:respawn() end
