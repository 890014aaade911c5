---@meta
-- The player

---The player's numbers, in pixels and seconds.
---@class corbel.PlayerTuning
---@field scale number Multiplies every length, speed and gravity here, and his sprite.
---@field w integer His width.
---@field h integer His height when he stands.
---@field crouch_h integer His height when he crouches; half of `h` by default.
---@field run_speed number His top speed by his own effort, on the ground and in the air.
---@field crouch_speed number His speed while he crouches.
---@field ladder_speed number His speed on a ladder.
---@field swim_speed number His speed in water.
---@field accel_time number How long he takes to reach `run_speed` on the ground.
---@field stop_time number How long he takes to lose it there.
---@field air_accel_time number How long he takes to gain or lose it by steering in the air.
---@field bleed_time number How long each `run_speed` of extra speed lasts on the ground; 0 erases it.
---@field air_bleed_time number The same in the air.
---@field fast_fall number Multiplies gravity and `max_fall` while he falls with down held.
---@field keep_presses boolean Whether a press waits for a dash, or the end of a swing, to finish.
---@field lift_grace number How long a lift's speed still adds to a jump after the lift slows.
---@field wall_stamina number How long he can grip walls between landings; 0 for no limit.
---@field dash_freeze number How long the game stands still as a dash starts.
---@field dash_jump number The share of a ground dash's speed that a jump keeps; 0 allows no jump.
---@field squash number The share by which jumps, landings and dashes deform his picture.
---@field gravity number In px/s².
---@field max_fall number His fastest fall.
---@field jump_speed number How fast a jump leaves the ground.
---@field jumps integer Jumps between landings, counting the one from the ground.
---@field jump_cut number The share of his rising speed that is left when jump is let go.
---@field apex_speed number Slower than this, a held jump is at its top.
---@field apex_gravity number The share of gravity that acts at the top of a held jump.
---@field air_drag number The share of `vx` kept on each tick in the air with no direction held.
---@field coyote_time number How long after leaving a floor or a wall he can still jump from it.
---@field jump_buffer number How long a press of jump waits for its chance.
---@field attack_buffer number How long a press of attack waits for its chance.
---@field corner_nudge number How far he is shifted round a corner when rising or dashing.
---@field wall_slide_speed number His speed down a wall.
---@field wall_climb_speed number His speed up a wall.
---@field wall_jump_speed number The speed of a wall jump, which goes twice as far up as out.
---@field wall_hop_speed number The same with no direction held, which goes twice as far out as up.
---@field wall_jump_time number How long a wall jump cannot be steered.
---@field wall_jump_reach integer The widest gap across which he can jump off a wall.
---@field wall_return_time number Steering back to a wall this soon after a jump ends the rise.
---@field turn_time number How long a wall holds him while he pushes away from it.
---@field ledge_climb_time number How long it takes to climb a ledge.
---@field dash_speed number The speed of a dash.
---@field dash_time number How long a dash lasts.
---@field dash_cooldown number The wait from the end of one dash to the next.
---@field dash_aim_time number How long dash may be held to aim, with the game at quarter speed.
---@field after_image_gap number The distance between a dash's after-images.
---@field hp number His hit points at the start and after a respawn.
---@field hazard_damage number What touching a hazard costs.
---@field knockback_speed number How fast a hit throws him, unless the hit says.
---@field hurt_time number The longest that a hit takes control from him.
---@field invulnerable_time number How long hits miss him after that.
---@field respawn_time number The wait from his death to his return.
---@field resume boolean Whether the game starts at a saved checkpoint.
---@field dust boolean Whether he kicks up dust.
---@field abilities table<string, boolean> False for each that he starts without.

---@class corbel.GameDef
---@field player? table<string, number|boolean|table> Overrides any keys of `corbel.PlayerTuning`.

---What the player is being asked to do on this tick; nothing, while a cutscene has the controls.
---@class corbel.Intent
---@field x integer -1 for left, 1 for right, or 0.
---@field y integer -1 for up, 1 for down, or 0.
---@field jump boolean Whether jump is held.
---@field dash boolean Whether dash is held.
---@field grab boolean Whether grab is held.

---@class corbel.State
---@field when? fun(self: corbel.Player): any On a state added to the player: whether it starts now.
---@field from? string|string[] The states, or "grounded" or "on_wall", out of which it can start.

---The kit's player: `self.player` in a room.
---@class corbel.Player: corbel.Entity
---@field hp number His hit points.
---@field max_hp number What a respawn gives him.
---@field tuning corbel.PlayerTuning His numbers with the scale applied; read only.
---@field weapons? (string|false)[] What `attack` and `attack2` use; give it a new list to change them.
---@field intent corbel.Intent This tick's controls; read only.
local Player = {}

---Whether he has an ability.
---@param name string
---@return boolean
function Player:has_ability(name) end

---Gives or takes an ability; the change outlasts death and is in the save file.
---@param name string
---@param on boolean
function Player:set_ability(name, on) end

---Overrides keys of his tuning, in game.lua's units. With no argument it undoes all such changes.
---@param changes? table<string, number|boolean>
function Player:set_tuning(changes) end

---Gives back his dash, his air jumps and his wall stamina.
function Player:refill() end

---Throws him into the air out of any move, and refills him. Nil keeps that part of his velocity.
---@param vx? number
---@param vy? number
function Player:launch(vx, vy) end

---Tells him that he is in water, whose surface is the top of that entity. Call it on every tick.
---@param water corbel.Entity
function Player:immerse(water) end

---@class corbel.Game
local Game = {}

---The last checkpoint, or nil if none has been reached.
---@return { room: string, x: number, y: number }?
function Game:checkpoint() end

---Makes a place in the current room the checkpoint.
---@param x number
---@param y number
function Game:set_checkpoint(x, y) end

---Puts the player at the checkpoint with full health at the end of this tick, as after a death.
function Game:respawn() end
