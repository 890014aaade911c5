-- What the demo adds to the kit's HUD: the coins, and the name of a place on arriving there.
local style = require "ui.style"

local hud = {}

local CAPTION_TICKS, FADE_TICKS = 170, 30
local state = corbel.keep("hud", { caption = false, since = 0 })

---@param caption? string
function hud.announce(caption)
  if caption ~= state.caption then
    state.caption, state.since = caption or false, corbel.tick()
  end
end

---@param game corbel.Game
function hud.draw(game)
  local width = corbel.draw.size()
  corbel.draw.sprite("kit:props.json", 14, 27, { clip = "coin", anchor = "center" })
  corbel.draw.text(game.saved.coins, 23, 20, { outline = style.INK })

  local age = corbel.tick() - state.since
  local opacity = math.min(age, CAPTION_TICKS - age, FADE_TICKS) / FADE_TICKS
  if state.caption and opacity > 0 then
    local alpha = ("%02x"):format(math.floor(opacity * 255))
    local look = { align = "center", color = style.TEXT .. alpha, shadow = style.INK .. alpha }
    corbel.draw.text("· " .. state.caption .. " ·", width // 2, 26, look)
  end
end

return hud
