-- What a cutscene puts over the picture: letterbox bars, the fade, dialogue and how to skip.
local box = require "kit.cutscene.box"
local clamp = require "kit.clamp"
local clock = require "runtime.clock"
local editions = require "runtime.editions"
local input = require "runtime.input"
local layout = require "kit.cutscene.layout"
local palette = require "kit.palette"
local text = require "runtime.text"
local ui = require "kit.ui"

local screen = {}

text.define { ["kit.skip"] = "{control}: skip" }

local SLIDE_TIME, CLEARING_TIME, BAR_SHARE = 0.25, 0.3, layout.BAR_SHARE
-- Over the game's HUD, and under a door's fade.
local ORDER = 900

-- Both run from 0 to 1, and outlast the scene as they ease away.
local shown = corbel.keep("kit.cutscene.screen", { bars = 0, darkness = 0 })

---@param run? kit.Run
---@param dt number
function screen.update(run, dt)
  local slide = (run and run.bars and dt or -dt) / SLIDE_TIME
  shown.bars = clamp(shown.bars + slide, 0, 1)
  if run then
    shown.darkness = run.darkness
  elseif shown.darkness ~= 0 and not input.borrowers.door then
    shown.darkness = math.max(0, shown.darkness - dt / CLEARING_TIME)
  end
end

---@param arrival runtime.Arrival
function screen.change_room(arrival)
  if arrival.how ~= "edge" then
    shown.bars = 0
  end
end

---@param w integer
---@param middle number
local function draw_skip_hint(w, middle)
  local control = corbel.input.controls("skip")[1]
  if control then
    local hint = editions.has("game_key", "language")
        and text.get("kit.skip", { control = corbel.input.label("skip") })
      or control:match(":(.*)") .. ": skip"
    local _, h = ui.measure(hint)
    ui.text(hint, w - 8, middle - h // 2, { align = "right", color = palette.stone })
  end
end

---@param run? kit.Run
function screen.draw(run)
  if not run and shown.bars == 0 and shown.darkness == 0 then
    return
  end
  local w, h = ui.size()
  local bar = math.floor(h * BAR_SHARE * shown.bars * (2 - shown.bars))
  corbel.draw.layer("hud", ORDER)
  ui.rect(0, 0, w, h, { 0, 0, 0, shown.darkness })
  ui.rect(0, 0, w, bar, palette.black)
  ui.rect(0, h - bar, w, bar, palette.black)
  if run and shown.bars == 1 and not run.unskippable and not (run.line and run.line.options) then
    draw_skip_hint(w, h - bar // 2)
  end
  -- A scene that opens a menu goes on to its next line, whose box is still empty.
  if run and run.line and not (clock.paused and run.line.age == 0) then
    box.draw(run.line, run.bars)
  end
end

return screen
