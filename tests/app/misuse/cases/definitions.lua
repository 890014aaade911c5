-- Files that are saved with an odd value in the table that they return.
local scribbles = require "scribbles"
local spoiled = require "spoiled"
local systems = require "runtime.systems"

local VALUES =
  { ["true"] = true, ["-1"] = true, NaN = true, ["bad text"] = true, ["a cycle"] = true }

local OWN_KEYS = {
  game = "title start resolution vars saved events events.damaged update draw",
  room = "vars saved events areas areas.west areas.west.w triggers triggers.gate triggers.gate.area"
    .. " cameras cameras.vista cameras.vista.when cutscenes.idle enter exit update draw",
  kind = "w gravity max_fall extends initial states states.idle states.idle.update events init"
    .. " update draw sprite look body body.layer hp on_touch on_clip_event resizable"
    .. " setup replaces field_types",
}

return function(world)
  local batches = {}
  for file, own in pairs(OWN_KEYS) do
    local paths = {}
    for key in pairs(systems.gather(file .. "_keys")) do
      paths[#paths + 1] = key
    end
    for path in own:gmatch("%S+") do
      paths[#paths + 1] = path
    end
    batches[#batches + 1] = scribbles(world, file, spoiled.wanted(file), paths, VALUES)
  end
  return batches
end
