---@meta
-- Combat and enemies

---What `hurt` takes, and what its handlers are given.
---@class corbel.Hit
---@field damage number Hit points to take.
---@field from? corbel.Entity Who dealt it; such a hit also brings a spark, hit-stop and a shake.
---@field direction? number The side to throw the victim to; by default, away from `from`.
---@field knockback? number How fast to throw it, in px/s.
---@field unavoidable? boolean It lands in spite of invulnerability.
---@field crushed? boolean Set on the hit that a crushing solid deals.
---@field fatal? boolean Set, for handlers, on the hit that takes the last hit point.

---@class corbel.Kind
---@field hp? number Hit points; without them it is never killed.
---@field invulnerable? boolean Hits miss it.
---@field invulnerable_time? number Hits miss it for this long after each one that lands.
---@field friendly? boolean The player's weapons pass through it.
---@field on_hurt? fun(self: corbel.Entity, hit: corbel.Hit) Runs after a hit that it survives.
---@field on_death? fun(self: corbel.Entity, hit: corbel.Hit) Runs after the hit that kills it.

---@class corbel.Entity
local Entity = {}

---Takes hit points, emits `damaged`, and runs `on_hurt` or `on_death`.
---@param hit corbel.Hit
---@return boolean landed false if it is dead or invulnerable
function Entity:hurt(hit) end

---@class corbel.GameDef
---@field hit_stop? number Seconds that a blow stops time for; 0.05 by default.

---`{ condition, state }`. A condition is a function, or names that must all hold.
---@class corbel.Transition
---@field [1] string|fun(self: corbel.Entity): any The condition.
---@field [2] string The state to enter.
---@field turn? boolean It turns round as it goes.

---A list of transitions, of which the first that holds is taken, with these optional keys.
---@class corbel.EnemyState: corbel.State
---@field [integer] corbel.Transition Its transitions, in the order that they are tried.
---@field use? string The shared state that it behaves as; by default the one of its own name.
---@field time? number|fun(self: corbel.Entity): number Seconds until `done` holds.

---One swing of a weapon. What it leaves out is as in the sword's first.
---@class corbel.Swing
---@field damage? number 10 by default.
---@field clip? string The player's clip, stretched to last as long as the swing.
---@field time? number Its length; 0.467 s by default.
---@field hit_at? number When it strikes; 0.133 s by default.
---@field hit_for? number How long it goes on striking; 0.05 s by default.
---@field reach? number How far ahead the circle that it strikes is; 20 by default.
---@field radius? number That circle's radius; 13 by default.
---@field lunge? number His speed on the ground until it strikes; 40 by default.
---@field move? number The share of `run_speed` at which he steers on the ground, in place of `lunge`.
---@field aim? boolean Whether holding up, or down in the air, turns it that way.
---@field bounce? number How fast a downward blow on an enemy or a hazard throws him up.
---@field cancel? boolean Whether a jump or a dash may end it once it has struck.
---@field knockback? number 60 px/s by default.
---@field sound? string|false What plays as it strikes.
---@field projectile? string A kind to shoot, in place of the circle.

---A list of swings, which cycle.
---@class corbel.Weapon
---@field [integer] corbel.Swing Its swings, in order.
---@field reset_time? number After a pause this long, the first swing comes next.

---@class corbel.GameDef
---@field weapons? table<string, corbel.Weapon> New weapons, or stand-ins for the kit's.
---@field hud? boolean|fun(room: corbel.Room, boss?: corbel.Entity) Shows the health bars always or never, or draws in their place.

---@class corbel.Room
---@field hud? boolean|fun(room: corbel.Room, boss?: corbel.Entity) Overrides the game's `hud`.

---@class corbel.PlayerTuning
---@field weapons? (string|false)[] What `attack` and `attack2` use; `{ "sword", "cleave" }` by default.
