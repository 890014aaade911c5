-- The platformer's player. Its states are in kit/player/, with its numbers in defaults.lua there.
local abilities = require "kit.player.abilities"
local air = require "kit.player.air"
local editions = require "runtime.editions"
local ground = require "kit.player.ground"
local harm = require "kit.player.harm"
local memory = require "kit.player.memory"
local methods = require "kit.player.methods"
local swim = require "kit.player.swim"
local tuning = require "kit.player.tuning"
local wall = require "kit.player.wall"

local base = tuning.base

return {
  w = base.w,
  h = base.h,
  gravity = base.gravity,
  max_fall = base.max_fall,
  hp = base.hp,
  invulnerable_time = base.hurt_time + base.invulnerable_time,
  body = { layer = "player", nudge_up = base.corner_nudge },
  sprite = "kit:hero.json",
  look = { scale = base.scale, order = 5 },

  tuning = editions.rules.read_only_tuning and tuning.read_only(tuning.values) or tuning.values,
  weapons = base.weapons,
  intent = memory.intent,
  has_ability = abilities.has_ability,
  set_ability = abilities.set_ability,
  set_tuning = methods.set_tuning,
  refill = methods.refill,
  launch = methods.launch,
  immerse = methods.immerse,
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
    swim = swim.state,
    tread = swim.state,
    dash = require "kit.player.dash",
    attack = require "kit.player.attack",
    hurt = harm.hurt,
    dead = harm.dead,
  },
}
