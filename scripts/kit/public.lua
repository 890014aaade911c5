-- The kit's modules that a game may require, and of those, the ones it may replace with a file of
-- the same name in its own folder. The rest are private.
---@type table<string, "require"|"replace">
return {
  ["kit.blends"] = "replace",
  ["kit.boss"] = "require",
  ["kit.director"] = "require",
  ["kit.enemies"] = "require",
  ["kit.map"] = "require",
  ["kit.menu"] = "require",
  ["kit.props"] = "require",
}
