-- The title screen: the room that the game starts in, its pages, and the choice of a save slot.
local doors = require "kit.level.doors"
local game = require "runtime.game"
local input = require "runtime.input"
local options = require "kit.menu.options"
local pages = require "kit.menu.pages"
local palette = require "kit.palette"
local preparation = require "kit.level.preparation"
local rooms = require "runtime.rooms"
local save = require "runtime.save"
local schema = require "runtime.schema"
local stack = require "kit.menu.stack"
local style = require "kit.menu.style"
local ui = require "kit.ui"
local words = require "kit.menu.words"

---@type runtime.System
local title = { game_keys = { title_screen = "boolean|table" } }

local KEYS = { slots = "count", room = "string", heading = "string|boolean", describe = "function" }
local SLOTS, MOST_SLOTS, FADE_TIME, STARS, LARGEST_HEADING = 3, 999, 0.35, 60, 3

---@type corbel.TitleScreen
local given = {}

function title.configure(def, place)
  place, given = place:at("title_screen"), {}
  if type(def.title_screen) == "table" then
    given = schema.check_table(place, def.title_screen, KEYS, "title screen key")
    def.title_screen = given
    schema.check_range(place:at("slots"), given.slots, { 1, MOST_SLOTS }, "slots")
  end
  if def.title_screen and def.start == options.title_room() then
    place:report("`start` must name the first room of a new game, not the title screen's room")
  end
end

local function draw_night_sky()
  local w, h = ui.size()
  corbel.draw.layer("hud")
  ui.rect(0, 0, w, h, style.values.panel)
  for band = 1, 8 do
    ui.rect(0, h - h * band // 12, w, h, palette.stone .. "0a")
  end
  for star = 1, STARS do
    local x = (star * star * 7919 + corbel.tick() * (star % 3 + 1) // 40) % w
    local glow = 0.35 + 0.25 * math.sin(corbel.tick() / 40 + star)
    ui.rect(x, star * star * star * 104729 % h, 1, 1, { 1, 1, 1, glow })
  end
end

function title.find_room(id)
  if id == options.title_room() then
    return { player = false, hud = false, draw = draw_night_sky }
  end
end

function title.room_ids(ids)
  local id = options.title_room()
  if id then
    table.insert(ids, id)
  end
end

function title.start(arrival)
  local id = options.title_room()
  if id and not arrival.chosen then
    arrival.room, arrival.x, arrival.y = id, nil, nil
  end
end

---@param room runtime.Room
function title.check_room(room)
  if room.id == options.title_room() and room.def.player ~= false then
    room.place:report("the title screen's room needs `player = false`")
  end
end

function title.room_layout(room)
  title.check_room(room)
  if room.id == options.title_room() then
    room.leads_to = game.def.start
    preparation.load_kind("player")
  end
end

function title.begin_tick()
  local busy = stack.top() or input.borrowers.door or input.borrowers.cutscene
  if rooms.current.id == options.title_room() and not busy then
    stack.push("title")
  end
end

local function draw_heading()
  local text = tostring(type(given.heading) == "string" and given.heading or game.def.title or "")
  local look, unit, w, h =
    style.values, style.unit(), corbel.draw.measure(text, { font = style.values.font })
  local scale = math.max(
    1,
    math.min(
      LARGEST_HEADING * unit,
      (game.width - 16) // math.max(1, w),
      game.height // 5 // math.max(1, h)
    )
  )
  local how =
    { font = look.font, scale = scale, align = "center", wrap = game.width, color = look.border }
  local left, top = ui.margins()
  local x, y = left * unit, top * unit + game.height * 3 // 10 - h * scale // 2
  corbel.draw.text(text, x, y + scale, how)
  how.color = look.accent
  corbel.draw.text(text, x, y, how)
end

function pages.ready.title()
  return {
    panel = false,
    closes = false,
    y = 0.7,
    width = 100,
    draw = given.heading ~= false and draw_heading or nil,
    { label = words.say("play"), page = "slots" },
    { label = words.say("options"), page = "options" },
    options.quit_item(),
  }
end

---@param slot corbel.SaveSlot
---@return string
local function describe(slot)
  if given.describe then
    return schema.expect(given.describe(slot), "string", "what title_screen.describe returns")
  end
  local parts = { slot.room and words.room(slot.room) }
  for key, value in pairs(type(slot.summary) == "table" and slot.summary or {}) do
    if type(key) == "string" and (type(value) == "string" or type(value) == "number") then
      table.insert(parts, words.summary(key) .. " " .. value)
    end
  end
  return table.concat(parts, " · ")
end

---@return table<integer, corbel.SaveSlot>
local function saves_by_slot()
  local by_slot = {}
  for _, slot in ipairs(save.slots()) do
    by_slot[slot.slot] = slot.slot <= (given.slots or SLOTS) and slot or nil
  end
  return by_slot
end

---@param number integer
---@param slot? corbel.SaveSlot
---@return corbel.MenuItem
local function slot_item(number, slot)
  local item = { label = words.say("slot", { number = number }), detail = words.say("new_game") }
  if slot then
    local seconds = math.floor(slot.time)
    item.value = ("%d:%02d:%02d"):format(seconds // 3600, seconds // 60 % 60, seconds % 60)
    item.detail = describe(slot)
  end
  return item
end

function pages.ready.slots()
  local page, saves = { title = words.say("choose_slot") }, saves_by_slot()
  for number = 1, given.slots or SLOTS do
    page[number] = slot_item(number, saves[number])
    page[number].choose = function()
      doors.fade_to(
        { slot = number, room = game.def.start, how = "start", chosen = false },
        FADE_TIME
      )
    end
  end
  page.cursor = saves[save.slot()] and save.slot() or next(saves)
  table.insert(
    page,
    { label = words.say("delete_save"), page = "delete", disabled = not next(saves) }
  )
  table.insert(page, options.back_item())
  return page
end

function pages.ready.delete()
  local page = { title = words.say("delete_save") }
  for number, slot in pairs(saves_by_slot()) do
    local item = slot_item(number, slot)
    item.page, item.argument = "confirm_delete", number
    table.insert(page, item)
  end
  table.insert(page, options.back_item())
  return page
end

---@param number integer
function pages.ready.confirm_delete(_, _, number)
  local function delete()
    save.delete(number)
    stack.back()
    if stack.current() == "delete" then
      stack.back()
    end
    -- Off "Delete a save", so that one press too many deletes nothing else.
    if stack.current() == "slots" then
      stack.top().cursor = number
    end
  end
  return {
    title = words.say("delete_save"),
    text = words.say("confirm_delete", { number = number }),
    { label = words.say("keep"), choose = stack.back },
    { label = words.say("delete"), choose = delete },
  }
end

return title
