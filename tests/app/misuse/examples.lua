-- Right arguments, with every option, for the cases to spoil one at a time. A function that
-- needs no arguments may be left out, and is then given odd values in all its places at once.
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

local function probe(world)
  return { world.probe }
end

local function page(blank)
  blank[1] = { label = "row" }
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
  ["corbel.audio.layer"] = as("drums", 0.5, 1),
  ["sound:set"] = as { volume = 1, pitch = 2, pan = 0, fade = 1, at = point(), range = 9 },
  ["sound:stop"] = as { fade = 1 },
  ["corbel.data.json"] = as("lang/en.json"),
  ["corbel.data.text"] = as("lang/en.json"),
  ["corbel.text"] = as("coins", { count = 2 }),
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
  ["corbel.draw.button"] = as("jump", 9, 9),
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
  ["corbel.input.consume"] = as("left"),
  ["corbel.input.controls"] = as("left"),
  ["corbel.input.held"] = as("left"),
  ["corbel.input.label"] = as("left"),
  ["corbel.input.pressed"] = as("left"),
  ["corbel.input.released"] = as("left"),
  ["corbel.input.value"] = as("left"),
  ["corbel.input.rumble"] = as(0.5, 1),
  ["corbel.map.from_hud"] = as(40, 30),
  ["corbel.map.to_hud"] = as(40, 30),
  ["corbel.map.get"] = as("tiles", 2, 1),
  ["corbel.map.set"] = as("tiles", 2, 1, "#", { save = true }),
  ["corbel.map.surface"] = probe,
  ["corbel.nav.path"] = function(world)
    return { world.probe, 40, 64, { speed = 90, jump_speed = 200, step = 16, limit = 999 } }
  end,
  ["corbel.nav.follow"] = function(world)
    return { world.probe, { { x = 40, y = 64, jump = 99, speed = 50 }, speed = 90, next = 1 } }
  end,
  ["corbel.physics.exact_position"] = probe,
  ["corbel.input.rebind"] = as("left"),
  ["corbel.physics.terrain"] = as(rect(), "solid"),
  ["corbel.physics.overlap"] = as({ x = 40, y = 50, radius = 60 }, { "player" }),
  ["corbel.physics.raycast"] = function(world)
    return { 20, 50, 170, 70, { terrain = "solid", layers = "enemy", ignore = world.player } }
  end,
  ["corbel.physics.set_time_scale"] = as(2),
  ["corbel.save.collect"] = probe,
  ["corbel.save.collected"] = probe,
  ["corbel.save.delete"] = as(1),
  ["corbel.save.use"] = as(2, "hall"),
  ["corbel.settings.describe"] = as("shake"),
  ["corbel.settings.get"] = as("shake"),
  ["corbel.settings.set"] = as("shake", 0.5),
  ["corbel.settings.adjust"] = as("shake", 0.5),
  ["kit.director.switch"] = as("east", { blend = "slow", offset = point() }),
  ["kit.director.shake"] = as("rumble", shake()),
  ["kit.boss.draw_mark"] = as(40, 60, 9),
  ["kit.boss.kind"] = as { extends = "boss", hp = 9, phases = { { attacks = { "dodge" } } } },
  ["kit.director.boss"] = probe,
  ["kit.director.combat"] = probe,
  ["kit.enemies.far_outside"] = probe,
  ["kit.enemies.shot_hits"] = function(world)
    return { world.probe, world.player }
  end,
  ["kit.map.draw"] = as(rect(), { x = 40, y = 30, scale = 2, labels = true }),
  ["kit.map.mark"] = as("spot", {
    room = "hall",
    x = 40,
    y = 30,
    color = "#ffffff",
    sprite = "kit:props.json",
    clip = "coin",
    label = "Here",
  }),
  ["kit.map.reveal"] = as("annex"),
  ["kit.map.unmark"] = as("spot"),
  ["kit.menu.open"] = as("options", 1),
  ["kit.menu.page"] = as("options", page),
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
  ["entity:has_clip"] = as("move"),
  ["entity:slice"] = as("pivot"),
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
  ["player:has_ability"] = as("dash"),
  ["player:immerse"] = probe,
  ["player:launch"] = as(90, -90),
  ["player:set_tuning"] = as { gravity = 500, run_speed = 90, jumps = 2, dash_time = 1 },
  ["player:set_ability"] = as("dash", true),
  ["room:go"] = as("annex", { x = 40, y = 40, fade = 0, transition = "iris" }),
  ["room:get"] = as("probe"),
  ["room:object"] = as("gate"),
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
  ["scene:rail"] = as({ point(), { 90, 30 } }, 0.01),
  ["scene:roll"] = as(1, 0.01),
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
