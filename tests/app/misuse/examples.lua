-- Right arguments, with every option, for the cases to spoil one at a time. A function that is not
-- here is given odd values in all its places at once.
local examples = {}

local function nothing() end

local function point()
  return { x = 40, y = 30 }
end

local function rect()
  return { x = 30, y = 30, w = 60, h = 40 }
end

local function shake()
  return {
    amplitude = 2,
    force = 1,
    duration = 1,
    shape = "noise",
    direction = point(),
    source = point(),
    range = 99,
    confined = true,
    seed = 1,
  }
end

local function particles()
  local options = rect()
  options.count, options.speed, options.direction, options.life = 2, { 1, 9 }, 1, 1
  options.size, options.growth, options.angle, options.spin = 2, 2, 1, 1
  options.gravity, options.drag, options.bounce, options.order = 9, 1, 0.5, 1
  options.color, options.layer, options.sprite = "#ffffff", "front", "kit:hero.json"
  return { options }
end

local function text_options()
  return { color = { 1, 1, 1, 1 }, outline = "#000000", wrap = 30, scale = 1, shown = 3 }
end

local function light()
  local options = { radius = 40, color = "#ffffff", intensity = 2, shadows = true }
  options.angle, options.spread, options.bands, options.flicker = 1, 1, 3, 0.5
  return options
end

local function timer()
  return { 0.01, nothing }
end

local function listen()
  return { "damaged", nothing }
end

local function hit(world)
  return { damage = 5, from = world.probe, direction = 1, knockback = 50, unavoidable = true }
end

local function as(...)
  local arguments = { ... }
  return function()
    return require("runtime.state").copy(arguments)
  end
end

local BY_NAME = {
  ["corbel.audio.play"] = as(
    "kit:sounds/jump.wav",
    { volume = 1, pitch = 1, pan = 0, loop = false, fade = 1, at = point(), range = 9 }
  ),
  ["corbel.audio.music"] = as(
    "kit:sounds/jump.wav",
    { volume = 1, fade = 1, loop_from = 0, layers = { drums = "kit:sounds/hit.wav" } }
  ),
  ["corbel.audio.muffle"] = as(0.5, 1),
  ["corbel.format"] = as("{gold:{a}}", { a = 1 }),
  ["corbel.camera.set"] = function(world)
    local camera = { priority = 99, zoom = 1, zoom_damping = 1, damping_x = 1, look_ahead = 9 }
    camera.group = { world.player, { entity = "probe", weight = 1, radius = 9 } }
    camera.blend, camera.area = { style = "linear", duration = 1 }, "west"
    camera.offset, camera.dead_zone, camera.hard_limits = point(), 0.1, 0.8
    camera.max_scroll_speed, camera.slowing_distance = 99, 9
    return { "extra", camera }
  end,
  ["corbel.camera.remove"] = as("extra"),
  ["corbel.camera.units"] = as(16),
  ["corbel.draw.rect"] = as(1, 2, 30, 40, "#ffffff", "outline"),
  ["corbel.draw.circle"] = as(20, 20, 9, "#ffffff", "fill"),
  ["corbel.draw.light"] = as(20, 20, light()),
  ["corbel.draw.ambient"] = as("#202040"),
  ["corbel.draw.unlit"] = as(true),
  ["corbel.draw.glow"] = as(0.5),
  ["entity:set_light"] = as(light()),
  ["corbel.draw.line"] = as(1, 2, 30, 40, "#ffffff"),
  ["corbel.draw.polygon"] = as({ point(), { x = 0, y = 0 }, { x = 9, y = 50 } }, "#ffffff", "fill"),
  ["corbel.draw.text"] = as("some text", 9, 30, text_options()),
  ["corbel.draw.measure"] = as("some text", text_options()),
  ["corbel.draw.sprite"] = as(
    "kit:hero.json",
    40,
    40,
    { clip = "move", time = 1, facing = 1, scale = { x = 1, y = 2 }, angle = 1, alpha = 0.5 }
  ),
  ["corbel.draw.layer"] = as("front", 1, 1),
  ["corbel.draw.blend"] = as("add"),
  ["corbel.draw.canvas"] = as(8, 8, nothing, nothing),
  ["corbel.draw.water"] = as(
    rect(),
    { strength = 2, wavelength = 9, speed = 1, reflection = 1, color = "#00008080" }
  ),
  ["corbel.draw.heat"] = as(rect(), { strength = 2, wavelength = 9, speed = 1 }),
  ["corbel.draw.shock"] = as(40, 40, 30, { strength = 4, thickness = 9 }),
  ["room:set_effects"] = as({
    grade = { saturation = 2, contrast = 2, brightness = 2, tint = "#ff8080", amount = 1 },
    bloom = { strength = 1, threshold = 0.5, radius = 9 },
    vignette = { strength = 1, radius = 0.5, color = "#000040" },
  }, 0.01),
  ["corbel.draw.clip"] = as(rect()),
  ["corbel.emit"] = as("news", 1),
  ["corbel.on"] = listen,
  ["corbel.keep"] = as("mine", { count = 1 }),
  ["corbel.input.axis"] = as("left", "right"),
  ["corbel.input.held"] = as("left"),
  ["corbel.input.rebind"] = as("left"),
  ["corbel.physics.terrain"] = as(rect(), "solid"),
  ["corbel.physics.overlap"] = as({ x = 40, y = 50, radius = 60 }, { "player" }),
  ["corbel.physics.raycast"] = function(world)
    return { 20, 50, 170, 70, { terrain = "solid", layers = "enemy", ignore = world.player } }
  end,
  ["corbel.physics.set_time_scale"] = as(2),
  ["corbel.settings.set"] = as("shake", 0.5),
  ["corbel.settings.adjust"] = as("shake", 0.5),
  ["kit.director.switch"] = as("east", { blend = "slow", offset = point() }),
  ["kit.director.shake"] = as("rumble", shake()),
  ["kit.director.boss"] = function(world)
    return { world.probe }
  end,
  ["kit.director.combat"] = function(world)
    return { world.probe }
  end,
  ["kit.enemies.kind"] = as { states = { move = { { "near", "move" }, time = 1 } } },
  ["kit.enemies.strike"] = function(world)
    return { world.probe, rect(), { damage = 1, knockback = 9 } }
  end,
  ["kit.props.actors_in"] = as(rect()),
  ["kit.props.draw_tiled"] = as(rect(), "kit:crate.json", 16, 16, { alpha = 0.5 }),
  ["entity:attach"] = function(world)
    return { world.room:spawn("probe", { x = 60, y = 40 }), { x = 9, y = -9, mirror = false } }
  end,
  ["entity:after_image"] = as { x = 40, y = 40, life = 1, alpha = 0.5, color = "#ffffff" },
  ["entity:blocked"] = as(1, 1, 20),
  ["entity:flash"] = as(1, "#ffffff"),
  ["entity:hurt"] = function(world)
    return { hit(world) }
  end,
  ["entity:impulse"] = as(9, -9),
  ["entity:move"] = as(9, -9),
  ["entity:play"] = as("move", true),
  ["entity:pose"] = as("move", 0.5),
  ["entity:set_body"] = as { type = "solid", drag = 1, bounce = 1, mass = 2, nudge_up = 2 },
  ["entity:set_look"] = as { alpha = 1, angle = 1, scale = 2, offset = point(), speed = 2 },
  ["entity:set_sprite"] = as {
    sheet = "kit:hero.png",
    grid = { w = 64, h = 64 },
    clips = { idle = { frames = { 1, 2 }, duration = 0.01, motion = { point() } } },
  },
  ["entity:set_state"] = as("idle"),
  ["entity:supported"] = as(1, 1),
  ["entity:teleport"] = as(60, 40),
  ["player:set_ability"] = as("dash", true),
  ["room:go"] = as("annex", { x = 40, y = 40, fade = 0 }),
  ["room:play"] = as("idle"),
  ["room:spawn"] = as("probe", { x = 60, y = 40, vx = 9, w = 9, h = 9, name = "new", hp = 1 }),
  ["room:tile"] = as("tiles", 8, 8),
  ["game:pause"] = as(true),
  ["game:set_checkpoint"] = as(40, 40),
  ["scene:animate"] = as("probe", "move", 0.01),
  ["scene:bars"] = as(false),
  ["scene:choose"] = as("well?", { "yes", "no" }, { portrait = "kit:hero.json", clip = "idle" }),
  ["scene:fade"] = as(0.5, 0.01),
  ["scene:pan"] = as(40, 40, 0.01),
  ["scene:say"] = as("hello", { speaker = "me", seconds = 1 }),
  ["scene:shake"] = as("rumble", { force = 2 }),
  ["scene:skippable"] = as(true),
  ["scene:together"] = as(nothing, nothing),
  ["scene:wait"] = as(0.01),
  ["scene:walk"] = as("player", 41, 80),
  ["scene:zoom"] = as(2, 0.01),
  after = timer,
  every = timer,
  listen = listen,
  particles = particles,
}

function examples.of(name, world)
  local make = BY_NAME[name] or BY_NAME[name:match("[%w_]*$")]
  return make and make(world) or {}
end

return examples
