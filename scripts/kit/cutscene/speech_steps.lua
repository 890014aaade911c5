-- The methods of a scene that show the dialogue box: `say` and `choose`.
local audio = require "runtime.audio"
local dialogue = require "kit.cutscene.dialogue"
local native = require "native"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local skipping = require "kit.cutscene.skipping"
local tables = require "runtime.tables"
local timing = require "kit.cutscene.timing"

---@type table<string, fun(run: kit.Run, ...: any): any>
local steps = {}

local CHOOSE_OPTIONS = { speaker = "string", portrait = "string|table", clip = "string" }
local SAY_OPTIONS = tables.merge(CHOOSE_OPTIONS, { seconds = "nonnegative" })

---@param run kit.Run
---@param page kit.Line
---@param ticks integer until a timed page closes; for any other, how far a skip moves the clock
local function show_page(run, page, ticks)
  local due = run.now + ticks
  run.line = page
  repeat
    coroutine.yield(due)
    -- Another part of a `together` may have shown a line of its own meanwhile.
    run.line = run.line or page
    local dismissed = not run.skipping and run.line == page and dialogue.advance(page, run.bars)
  until dismissed or run.now >= due and (run.skipping or page.timed)
  run.line = run.line ~= page and run.line or nil
end

---@param text any
---@param options corbel.SayOptions
---@return kit.Line[] pages
---@return integer typing_ticks
local function pages_of(text, options)
  if options.portrait then
    local _, clips = native.art_load(options.portrait)
    if options.clip and not clips[options.clip] then
      error(problems.unknown("clip", options.clip, clips))
    end
  end
  text = tostring(schema.expect(text, "string|number", "the text"))
  return dialogue.pages(text, options)
end

function steps.say(run, text, options)
  options = schema.expect(options or {}, "table", "say's second argument")
  schema.expect_options(options, SAY_OPTIONS, "say")
  local pages, typing_left = pages_of(text, options)
  local ticks_left = options.seconds and timing.ticks_in(options.seconds) or typing_left
  for index, page in ipairs(pages) do
    local share = index < #pages and page.typing_ticks / math.max(typing_left, 1) or 1
    local ticks = math.floor(ticks_left * share + 0.5)
    ticks_left, typing_left = ticks_left - ticks, typing_left - page.typing_ticks
    show_page(run, page, ticks)
  end
end

---@return integer chosen
function steps.choose(run, text, answers, options)
  options = schema.expect(options or {}, "table", "choose's third argument")
  schema.expect_options(options, CHOOSE_OPTIONS, "choose")
  for index = 1, math.max(1, #schema.expect(answers, "table", "the list of answers")) do
    schema.expect(answers[index], "string|number", "answer " .. index)
  end
  local pages = pages_of(text, options)
  local last = pages[#pages]
  dialogue.offer(last, answers)
  for index = 1, #pages - 1 do
    show_page(run, pages[index], pages[index].typing_ticks)
  end
  last.age = run.skipping and last.typing_ticks or 0
  repeat
    -- Another part of a `together` may have shown a line of its own meanwhile.
    run.line = last
    skipping.stop(run)
    coroutine.yield(run.now + 1)
  until dialogue.advance(last, run.bars)
  run.line = run.line ~= last and run.line or nil
  audio.play_kit("menu_select")
  return last.selected
end

return steps
