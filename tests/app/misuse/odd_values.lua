-- Values that no caller should give: a list of { name, value }.
return function(world)
  local cycle = {}
  cycle[1], cycle.x = cycle, cycle
  -- Runs while a binding is reading its arguments, and moves or frees what it may point to.
  local trap = setmetatable({}, {
    __index = function(self)
      setmetatable(self, nil)
      world.probe:remove()
      for _ = 1, 20 do
        world.room:spawn("probe", { x = 150, y = 40 })
      end
    end,
  })
  return {
    { "nil", nil },
    { "false", false },
    { "true", true },
    { "0", 0 },
    { "-1", -1 },
    { "1e-300", 1e-300 },
    { "2^24", 1 << 24 },
    { "1e300", 1e300 },
    { "maxinteger", math.maxinteger },
    { "mininteger", math.mininteger },
    { "infinity", math.huge },
    { "-infinity", -math.huge },
    { "NaN", 0 / 0 },
    { "empty text", "" },
    { "bad text", "%s\0\xff" },
    { "long text", ("x"):rep(5000) },
    { "{}", {} },
    { "a cycle", cycle },
    { "a trap", trap },
    { "a function", function() end },
    { "a coroutine", coroutine.create(error) },
    { "an entity", world.probe },
    { "a removed entity", world.removed },
    { "a stale room", world.stale_room },
  }
end
