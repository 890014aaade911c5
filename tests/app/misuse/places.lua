-- Where a script's code can run. `reach` makes the callback `hook` (by default the place's own
-- name) run soon, and `first` happens inside it, before the calls.
local function touch(world)
  world.probe:teleport(world.player.x, world.player.y)
end

local function cross_trigger(world)
  world.player:teleport(124, 64)
end

local function enter_again(world)
  world.room:go("hall", { fade = 0 })
end

local function leave(world)
  world.room:go("annex", { fade = 0 })
end

local function kill(world)
  world.probe:hurt { damage = 100 }
end

local function remove_all(world)
  for _, entity in ipairs(world.room:all()) do
    entity:remove()
  end
end

local function play(world)
  world.room:play("misuse")
end

local function change_state(world)
  world.probe:set_state("other")
end

return {
  ["update"] = {},
  ["draw"] = {},
  ["game draw"] = {},
  ["entity draw"] = {},
  ["camera when"] = {},
  ["top level"] = {
    reach = function()
      require "top_level"
    end,
  },
  ["a paused game"] = {
    hook = "game update",
    reach = function(world)
      world.game:pause(true)
    end,
  },
  ["init"] = { reach = enter_again },
  ["enter"] = { reach = enter_again },
  ["room_entered"] = { reach = enter_again },
  ["exit"] = { reach = leave },
  ["state exit"] = { reach = change_state },
  ["damaged"] = { reach = kill },
  ["death"] = { reach = kill },
  ["touch"] = { reach = touch },
  ["scene"] = { reach = play },
  ["a touch that removed all"] = { hook = "touch", reach = touch, first = remove_all },
  ["a trigger that removed all"] = { hook = "trigger", reach = cross_trigger, first = remove_all },
  ["a trigger that left"] = { hook = "trigger", reach = cross_trigger, first = leave },
  ["a scene that removed all"] = { hook = "scene", reach = play, first = remove_all },
  ["a scene that left"] = { hook = "scene", reach = play, first = leave },
}
