local drive = require "drive"

local tests = {}

for message, tuning in pairs {
  ["unknown player setting 'jump_sped'; did you mean 'jump_speed'?"] = { jump_sped = 1 },
  ["run_speed must be a number of 0 or more, not NaN"] = { run_speed = 0 / 0 },
  ["dash_time must be a number of 0 or more, not a string"] = { dash_time = "long" },
  ["w must be from 1 to 1024, not 0"] = { w = 0 },
  ["air_drag must be from 0 to 1, not 91.6"] = { air_drag = 91.6 },
  ["jumps must be a whole number"] = { jumps = 1.5 },
  ["crouch_h must be at most h"] = { crouch_h = 30 },
  ["unknown ability 'dsah'; did you mean 'dash'?"] = { abilities = { dsah = false } },
  ["dash must be a boolean"] = { abilities = { dash = 0 } },
} do
  tests["refused: " .. message] = function(t)
    t:fails(function()
      drive.start(t, nil, tuning)
    end, message)
  end
end

tests["overrides reach his body"] = function(t)
  local player = drive.start(t, nil, { w = 14, h = 20, hp = 3, gravity = 500, max_fall = 100 })
  t:equal({ player.w, player.h, player.gravity, player.max_fall }, { 14, 20, 500, 100 })
  t:equal({ player.hp, player.max_hp }, { 3, 3 })
  t:hold("down")
  t:equal(player.h, 10)
end

tests["scale multiplies lengths and leaves times alone"] = function(t)
  local player = drive.start(t, nil, { scale = 2 })
  t:equal({ player.w, player.h }, { 20, 52 })
  t:near(drive.rise(t, "jump", 60), 70, 1)
  t:hold("dash", 13)
  t:equal({ player.x, player.state }, { 168 + 160, "idle" })
end

tests["every time can be zero"] = function(t)
  local zeros = {}
  for key, value in pairs(require("kit.player.tuning").values) do
    if type(value) == "number" and (key:find("time") or key:find("cool") or key:find("buffer")) then
      zeros[key] = 0
    end
  end
  zeros.air_drag, zeros.jump_cut, zeros.corner_nudge, zeros.wall_jump_reach = 0, 0, 0, 0
  local player = drive.start(t, drive.LEDGE, zeros)
  drive.reach(t, "right jump", "ledge_climb")
  drive.reach(t, "right", "idle", 3)
  t:equal(player.y, 112)
  t:hold("dash", 2)
  t:equal(player.state, "idle")
end

-- For each ability: where he is dropped, if anywhere, what is held, and the state that it gives.
local TRIALS = {
  jump = { actions = "jump", state = "jump" },
  air_jump = { at = { 100, 60 }, actions = "jump", state = "jump" },
  crouch = { actions = "down", state = "crouch_idle" },
  dash = { actions = "dash", state = "dash" },
  attack = { actions = "attack", state = "attack" },
  ladder = { at = { 56, 130 }, actions = "up", state = "ladder" },
  wall_slide = { at = { drive.TOUCHING, 142 }, actions = "right", state = "wall_slide" },
  wall_grab = { at = { drive.TOUCHING, 142 }, actions = "grab", state = "wall_grab" },
  wall_jump = { at = { drive.TOUCHING, 142 }, actions = "jump", state = "wall_jump" },
  ledge_climb = { at = { drive.TOUCHING, 123 }, actions = "", state = "ledge_climb" },
  drop_through = { on = { 104, 96 }, actions = "down jump", state = "in_air" },
}

for name, trial in pairs(TRIALS) do
  tests[name .. " can be off, until a pickup gives it"] = function(t)
    local blocks = { drive.LEDGE[1], { "H", 3, 5, 1, 5 }, { "=", 6, 6 } }
    local player = drive.start(t, blocks, { jumps = 2, abilities = { [name] = false } })
    local function works()
      player:teleport(table.unpack(trial.on or { 168, drive.FLOOR }))
      t:wait(60)
      if trial.at then
        drive.drop_at(t, table.unpack(trial.at))
      end
      return drive.states(t, trial.actions, trial.on and 1 or 8)[trial.state] or false
    end
    t:equal({ works(), player:has_ability(name) }, { false, false })
    t.room:spawn("pickup", { x = player.x, y = player.y, ability = name })
    t:wait(2)
    t:equal({ works(), player:has_ability(name) }, { true, true })
  end
end

tests["a change of ability outlasts death, and a misspelt one is an error"] = function(t)
  local player = drive.start(t)
  player:set_ability("dash", false)
  player:hurt { damage = 100 }
  drive.reach(t, "", "idle")
  drive.step(t, "dash", "idle")
  t:equal(corbel.keep("kit.progress").abilities, { dash = false })
  t:fails(function()
    player:set_ability("wall_jmup", true)
  end, "did you mean 'wall_jump'?")
end

tests["a gravity that a script gave him outlasts a dash"] = function(t)
  local player = drive.start(t)
  player.gravity = 200
  t:hold("dash", 20)
  t:equal(player.gravity, 200)
end

return tests
