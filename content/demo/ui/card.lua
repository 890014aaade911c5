-- The card that names a new ability, and shows the player's own control for it.
local prompt = require "ui.prompt"
local style = require "ui.style"

local draw = corbel.draw
local card = {}

local WRAP, PADDING, OPENING_TIME = 300, 18, 0.3
-- Over a cutscene's bars, and under the pause menu.
local ORDER = 920

---Seconds before a press puts it away, so that one left over from play does not.
card.LEAST_TIME = 0.8

---@param ability string
---@param age number seconds since it began to open
function card.draw(ability, age)
  local key, width, height = "gift." .. ability, draw.size()
  local name, note = corbel.text(key .. ".name"), corbel.text(key .. ".note")
  local use = prompt.lay_out(corbel.text(key .. ".use", prompt.CONTROLS), WRAP)
  local opened = 1 - (1 - math.min(age / OPENING_TIME, 1)) ^ 3
  local widest = math.max(use.w, 2 * draw.measure(name), (draw.measure(note)))
  local w, h = math.floor((widest + 2 * PADDING) * math.max(opened, 0.2)), use.h + 66
  local middle, y = width // 2, height - h - 26
  draw.layer("hud", ORDER)
  style.panel(middle - w // 2, y, w, h)
  style.ornament("crest", middle, y - 2)
  if opened < 1 then
    return
  end
  style.heading(name, middle, y + 6, math.min((age - OPENING_TIME) * 5, 1))
  style.rule(middle, y + 33, widest // 2, 1)
  prompt.draw(use, middle - use.w // 2, y + 39)
  draw.text(note, middle, y + 41 + use.h, { align = "center", color = style.DIM })
  if age >= card.LEAST_TIME then
    local left = middle - draw.button("jump") // 2
    draw.button("jump", left, y + h - 7 + math.floor(age * 3) % 2)
  end
end

return card
