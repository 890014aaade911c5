---@meta
-- Combat and enemies

---One hit. `entity:hurt` takes it, and `on_hurt`, `on_death` and the event `damaged` are given it.
---@class corbel.Hit
---@field damage number How many hit points the victim loses.
---@field from? corbel.Entity The entity that dealt the hit. A hit that has one also brings a spark, hit-stop and a shake.
---@field direction? number The side to throw the victim to, -1 or 1; away from `from` by default.
---@field knockback? number How fast to throw the victim, in px/s. By default it is 60 for an enemy, and `knockback_speed` for the player.
---@field unavoidable? boolean If true, the hit lands even on an invulnerable victim.
---@field crushed? boolean True of the hit that a crushing solid deals.
---@field fatal? boolean The engine sets this to true on the hit that takes the last hit point.

---@class corbel.Kind
---@field hp? number The entity's hit points. An entity that has none is never killed.
---@field invulnerable? boolean If true, hits miss the entity.
---@field invulnerable_time? number The seconds for which hits miss the entity after each one that lands.
---@field friendly? boolean If true, the player's weapons pass through the entity. A friendly projectile hurts enemies.
---@field on_hurt? fun(self: corbel.Entity, hit: corbel.Hit) Runs after a hit that the entity survives.
---@field on_death? fun(self: corbel.Entity, hit: corbel.Hit) Runs after the hit that kills the entity.

---@class corbel.Entity
local Entity = {}

---Deals a hit to the entity: takes its hit points, emits `damaged`, and runs `on_hurt` or
---`on_death`. Returns true if the hit landed, or false if the entity is dead or invulnerable.
---@param hit corbel.Hit
---@return boolean landed
function Entity:hurt(hit) end

---@class corbel.GameDef
---@field hit_stop? number The seconds for which a blow freezes the game; 0.05 by default. A fatal blow, or one on the player, freezes it twice as long.

---A way out of an enemy's state, written as `{ condition, state }`.
---@class corbel.Transition
---@field [1] string|fun(self: corbel.Entity): any A function, or the names of conditions that must all hold, such as "done near".
---@field [2] string The state to enter.
---@field turn? boolean If true, the enemy also turns round.

---One state of an enemy: a list of transitions, with these optional keys. The first transition
---whose condition holds is taken.
---@class corbel.EnemyState: corbel.State
---@field [integer] corbel.Transition The transitions, in the order that they are tried.
---@field use? string The shared state that this one behaves as; by default the shared state of the same name.
---@field time? number|fun(self: corbel.Entity): number The seconds until the condition `done` holds, or a function that returns them.

---One swing of a weapon.
---@class corbel.Swing
---@field damage? number The hit points that it takes; 10 by default.
---@field clip? string The player's clip, which is stretched to last as long as the swing; "attack1" by default.
---@field time? number The swing's length in seconds; 0.467 by default.
---@field hit_at? number The seconds from its start until it strikes; 0.133 by default.
---@field hit_for? number The seconds for which it goes on striking; 0.05 by default.
---@field reach? number The swing strikes a circle whose centre is this many pixels ahead of the player; 20 by default.
---@field radius? number The radius of the circle that it strikes, in pixels; 13 by default.
---@field lunge? number How fast the player moves forward on the ground until it strikes, in px/s; 40 by default.
---@field move? number If above 0, the player steers on the ground at this share of `run_speed`, and does not lunge.
---@field aim? boolean If true, holding up aims the swing upward, and holding down in the air aims it downward.
---@field bounce? number How fast a downward blow on an enemy or a hazard throws the player up, in px/s; 0 by default.
---@field cancel? boolean If true, a jump or a dash may end the swing once it has struck.
---@field knockback? number How fast it throws a victim, in px/s; 60 by default.
---@field sound? string|false The file that plays as it strikes, or false for none; the kit's swing by default.
---@field projectile? string A kind of entity to shoot, in place of striking a circle.

---A weapon: a list of swings. Each attack makes the next swing, and the first follows the last.
---@class corbel.Weapon
---@field [integer] corbel.Swing The swings, in order.
---@field reset_time? number After a pause of this many seconds, the next attack makes the first swing. By default a pause changes nothing.

---@class corbel.GameDef
---@field weapons? table<string, corbel.Weapon> Weapons by name, which add to the kit's or replace them.
---@field hud? boolean|fun(room: corbel.Room, boss?: corbel.Entity) True always shows the player's health bar, and false hides every bar. A function draws in their place. By default the bar shows in a fight, and while the player is below full hit points.

---@class corbel.Room
---@field hud? boolean|fun(room: corbel.Room, boss?: corbel.Entity) Overrides the game's `hud`.

---@class corbel.PlayerTuning
---@field weapons? (string|false)[] The names of the weapons that the actions `attack` and `attack2` use; `{ "sword", "cleave" }` by default.
