-- For `corbel check`: strings in a script that name a picture, a sound or a map.
local editions = require "runtime.editions"
local native = require "native"
local outline = require "dev.outline"
local problems = require "runtime.problems"
local survey = require "dev.survey"
local tables = require "runtime.tables"
local tokens = require "dev.tokens"

local files = {}

local ENDINGS = tables.set_of "png jpg aseprite ase wav ogg ttf otf fnt json tmx tmj ldtk world"
local ENDINGS_SINCE_0_2 = tables.set_of "aseprite ase fnt"
local FILE_KEYS = tables.set_of "sprite sheet image map music sound"
-- A string beside one of these is a part of a name, or is only compared.
local OPERATORS = tables.set_of ".. == ~="
local TEXT_CALLS = { "^print$", "^error$", "^assert$", "^string%.", ":screenshot$" }
for method in pairs(tables.set_of "find match gsub format text measure say") do
  TEXT_CALLS[#TEXT_CALLS + 1] = "[.:]" .. method .. "$"
end

---@type string?
local listing

---Whether some file's path ends like this, for a script that puts a folder in front.
---@param name string
---@return boolean
local function ends_a_path(name)
  listing = listing or (table.concat(survey.files(), "\n"):lower() .. "\n")
  return listing:find(name:lower() .. "\n", 1, true) ~= nil
end

---@param name string
---@return string? complaint
local function absence_of(name)
  local chunk = name:gsub("^kit:", "corbel/../content/kit/"):gsub("\\", "/")
  local folder, file = chunk:match("^(.-)([^/]*)$")
  local siblings = native.list(folder)
  for _, sibling in ipairs(siblings) do
    if sibling:lower() == file:lower() then
      return nil
    end
  end
  return ("no such file '%s'"):format(name) .. problems.suggestion(file, siblings)
end

---@param name string
---@return string? complaint
local function picture_problem(name)
  local loaded, message = pcall(native.art_load, name)
  return not loaded and problems.cause(message) or nil
end

---@param read fun(name: string): any
---@return fun(name: string): string?
local function data_problem(read)
  return function(name)
    local loaded, message = pcall(read, name)
    local _, file = problems.split(message)
    if not loaded and file and not file:find("%.lua$") then
      problems.report(message) -- at the data's own line
    elseif not loaded then
      return problems.cause(message)
    end
  end
end

---The calls that load their first argument.
local LOADERS = {
  ["corbel.audio.play"] = native.sound_problem,
  ["corbel.audio.music"] = native.sound_problem,
  ["corbel.draw.sprite"] = picture_problem,
  ["corbel.data.json"] = data_problem(native.data_json),
  ["corbel.data.text"] = data_problem(native.data_text),
}

---@param list runtime.Token[]
---@param at integer of a string
---@return string? complaint
function files.check(list, at)
  local name, before, after = list[at].text, list[at - 1], list[at + 1]
  local ending = name:match("^[^%%\n]*[^%%/.\n]%.(%a+)$")
  local load = LOADERS[outline.callee_of(list, at)]
  if load then
    return absence_of(name) or load(name)
  elseif not ENDINGS[ending] or before and OPERATORS[before.text] then
    return nil
  elseif after and OPERATORS[after.text] then
    return nil
  elseif tokens.is(before, "=") and list[at - 2] and FILE_KEYS[list[at - 2].text] then
    return not ends_a_path(name) and absence_of(name) or nil
  end
  -- Anywhere else it may be only words.
  local wordy = name:find("%s") or (ending == "json" or ending == "world") and not name:find("[/:]")
  local innermost = { bracket = list[at].bracket and { callee = list[at].bracket.callee } }
  if wordy or outline.within(innermost, TEXT_CALLS) or ends_a_path(name) then
    return nil
  end
  return absence_of(name)
end

---Release 0.1.0 did not check names with these endings, so a game of that edition gets a warning.
---@param name string
---@return boolean
function files.is_only_warned_of(name)
  return editions.current == "0.1" and ENDINGS_SINCE_0_2[name:match("%.(%a+)$")] ~= nil
end

---Opens each file that a string names and a pack might leave out. Nothing else would open it until
---play reached that line, and `corbel pack` learns what a game uses from what is opened.
---@param list runtime.Token[]
function files.open_distant(list)
  for _, token in ipairs(list) do
    local name = token.type == "string" and token.text:gsub("\\+", "/") or ""
    local is_distant = name:find("^%a?:?/") or name:find("^tests/") or ("/" .. name):find("/%.")
    if is_distant and ENDINGS[name:match("%.(%a+)$")] then
      pcall(native.source_text, name)
    end
  end
end

return files
