-- What a game's folder holds, and which names its scripts use, found without running them.
local native = require "native"
local outline = require "dev.outline"
local tokens = require "dev.tokens"

local survey = {}

local DEPTH_LIMIT = 16
-- Splitting a larger file, such as generated data, into tokens could exhaust a call's time limit.
local LARGEST_READ = 256 * 1024

---@param folder string
---@param files string[]
---@param depth integer
---@return string[]
local function find_files(folder, files, depth)
  for _, name in ipairs(native.list(folder)) do
    if not name:find("^%.") then
      if not name:find("/$") then
        files[#files + 1] = folder .. name
      -- A packed game holds a copy of this one, and of the engine's scripts.
      elseif
        depth < DEPTH_LIMIT and #native.list(folder .. name .. "data/scripts/runtime") == 0
      then
        find_files(folder .. name, files, depth + 1)
      end
    end
  end
  return files
end

---@return string[] paths inside the game's folder
function survey.files()
  return find_files("", {}, 0)
end

---Leaves out declarations for the language server, which are never run.
---@return string[]
function survey.scripts()
  local chunks = {}
  for _, file in ipairs(survey.files()) do
    local text = file:find("%.lua$") and (native.source_text(file) or "")
    if text and not text:find("^%-%-%-%s*@meta") then
      chunks[#chunks + 1] = file
    end
  end
  return chunks
end

---Whether any script has a name or a string with this text, at a place that fits. In a very large
---script, any place fits.
---@param name string
---@param fits fun(list: runtime.Token[], at: integer, chunk: string): any
---@return boolean
function survey.occurs(name, fits)
  for _, chunk in ipairs(survey.scripts()) do
    local text = native.source_text(chunk) or ""
    local mentioned = text:find(name, 1, true)
    if mentioned and #text > LARGEST_READ then
      return true
    end
    local list = mentioned and tokens.of(text) or {}
    for at, token in ipairs(list) do
      if token.text == name and fits(list, at, chunk) then
        return true
      end
    end
  end
  return false
end

---@param list runtime.Token[]
---@param at integer
---@return boolean
local function names_a_function(list, at)
  return tokens.is(list[select(2, outline.path_to(list, at)) - 1], "function")
end

---Whether any script reads a field of this name, or writes the name as a string, as timers take it.
---@param name string
---@return boolean
function survey.reads(name)
  return survey.occurs(name, function(list, at)
    if list[at].type == "string" then
      return not (tokens.is(list[at + 1], "]") and tokens.is(list[at + 2], "="))
    end
    local field = tokens.is(list[at - 1], ".") or tokens.is(list[at - 1], ":")
    return field and not tokens.is(list[at + 1], "=") and not names_a_function(list, at)
  end)
end

---Whether any script gives this name to a function.
---@param name string
---@return boolean
function survey.defines(name)
  return survey.occurs(name, function(list, at)
    local assigned = tokens.is(list[at + 1], "=") and tokens.is(list[at + 2], "function")
    return assigned or names_a_function(list, at)
  end)
end

---Whether any kind starts from this one.
---@param kind string
---@return boolean
function survey.extends(kind)
  return survey.occurs(kind, function(list, at)
    return tokens.is(list[at - 1], "=") and tokens.is(list[at - 2], "extends")
  end)
end

return survey
