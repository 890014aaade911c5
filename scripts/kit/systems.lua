-- The modules that hook into the runtime (see runtime/systems.lua), in the order that they run.
return {
  -- Before all else, so that the rest start from what was saved.
  "runtime.settings",
  "runtime.save",

  -- The level comes first: it fills in the room's bounds, start and zones.
  "kit.level",
  "kit.level.preparation",
  "kit.level.lights",
  "kit.level.tile_edits",
  "kit.level.surfaces",
  "dev.zone_edits",
  "kit.level.bare",
  "kit.level.doors",
  "kit.level.ferries",
  "kit.level.renames",
  "kit.level.collected",

  -- Then physics, and what things look like.
  "kit.physics",
  "kit.nav",
  "runtime.drawing",
  "runtime.looks",
  "runtime.ambient_easing",
  "runtime.lights",
  "runtime.effects",
  "runtime.text", -- after drawing, whose font a language may replace

  -- Then the player, who must exist when the map's objects spawn.
  "kit.player.system",
  "kit.player.max_hp",

  -- Gameplay.
  "kit.damage",
  "kit.cutscene",
  "kit.physics.attachments",
  "kit.combat.feedback",
  "kit.enemies.system",
  "kit.combat.weapons",
  "kit.enemies.alerts",
  "kit.boss.checks",
  "kit.boss.fight",
  "kit.hud",
  "kit.level.spawns",
  "kit.player.old_checkpoint",

  -- Menus. The title comes after the player's system, so that it has the last word on the start.
  "kit.menu.system",
  "kit.menu.title",
  "kit.map.system",

  -- The director comes after all that can ask for a camera.
  "kit.director.system",

  -- Sound and controls.
  "runtime.audio",
  "runtime.music",
  "runtime.sounds",
  "runtime.actions",
  "runtime.buttons",
}
