-- When the skipping of a scene begins, and when it stops before the scene's end.
local audio = require "runtime.audio"
local clock = require "runtime.clock"
local editions = require "runtime.editions"
local input = require "runtime.input"

local skipping = {}

-- A scene that loops until the world changes needs ticks to pass, even while it is skipped.
skipping.MOST_WAITS_AT_ONCE = 1000

---@param run kit.Run
function skipping.begin(run)
  if not run.unskippable and not (run.line and run.line.options) then
    run.skipping, run.input_reads = true, 0
  end
end

---@param run kit.Run
function skipping.stop(run)
  run.skipping, audio.muted = nil, nil
end

---@param run kit.Run
function skipping.follow_input(run)
  -- A game that pauses on `pause` has done so by now, and keeps that action to itself.
  local asked = input.pressed("skip") or input.pressed("pause") and not clock.paused
  if asked and run.now > 0 then
    skipping.begin(run)
  elseif run.stalled and input.any_pressed() and editions.rules.skips_stop_early then
    -- The loop may be waiting for this press, by way of a flag that another script sets.
    skipping.stop(run)
  end
end

---A scene that asks about the input again after a wait is waiting for the player.
---@param run kit.Run
function skipping.note_input_read(run)
  run.input_reads = run.input_reads + 1
  if run.input_reads >= (editions.rules.skips_stop_early and 2 or skipping.MOST_WAITS_AT_ONCE) then
    skipping.stop(run)
  end
end

return skipping
