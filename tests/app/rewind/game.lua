-- Counts what has happened, so that test_rewind.c can tell what its play included.
local function count(name)
  return function(self)
    self.vars[name] = self.vars[name] + 1
  end
end

return {
  start = "west",
  hud = true,
  player = { hp = 30, respawn_time = 0.5 },
  vars = { hits_given = 0, hits_taken = 0, deaths = 0, entries = 0, scenes = 0 },
  events = {
    room_entered = count("entries"),
    player_died = count("deaths"),
    scene_ended = count("scenes"),
    damaged = function(self, victim)
      count(victim.kind == "player" and "hits_taken" or "hits_given")(self)
    end,
  },
}
