-- The platformer's hero. His states are in kit/player/, and his numbers in kit/player/tuning.lua.
local abilities = require "kit.player.abilities"
local air = require "kit.player.air"
local ground = require "kit.player.ground"
local harm = require "kit.player.harm"
local memory = require "kit.player.memory"
local tuning = require("kit.player.tuning").values
local wall = require "kit.player.wall"

return {
  w = tuning.w,
  h = tuning.h,
  gravity = tuning.gravity,
  max_fall = tuning.max_fall,
  hp = tuning.hp,
  invulnerable_time = tuning.hurt_time + tuning.invulnerable_time,
  body = { layer = "player", nudge_up = tuning.corner_nudge },
  sprite = "kit:hero.json",
  look = { scale = tuning.scale, order = 5 },

  tuning = tuning,
  weapons = tuning.weapons,
  intent = memory.intent,
  has_ability = abilities.has_ability,
  set_ability = abilities.set_ability,
  on_hurt = harm.on_hurt,
  on_death = harm.on_death,
  on_hazard = harm.on_hazard,

  initial = "idle",
  states = {
    idle = ground.idle,
    move = ground.move,
    land = ground.land,
    crouch_idle = ground.crouch_idle,
    crouch_move = ground.crouch_move,
    jump = air.jump,
    in_air = air.in_air,
    wall_slide = wall.wall_slide,
    wall_grab = wall.wall_grab,
    wall_climb = wall.wall_climb,
    wall_jump = require("kit.player.wall_jump").state,
    ledge_climb = require "kit.player.ledge",
    ladder = require "kit.player.ladder",
    dash = require "kit.player.dash",
    attack = require "kit.player.attack",
    hurt = harm.hurt,
    dead = harm.dead,
  },
}
