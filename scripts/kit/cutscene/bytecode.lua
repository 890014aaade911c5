-- Tells whether a reload changed a function's code. A dump also holds the function's line numbers
-- and its place among the file's locals, which edits elsewhere change. So this reads Lua 5.4's dump
-- format, and compares only the rest.
local library = require "runtime.library"

local bytecode = {}

local HEADER_SIZE, INSTRUCTION_SIZE, UPVALUE_SIZE, NUMBER_SIZE = 32, 4, 3, 8
local NUMBER, STRING = 3, 4

---@param fn function
---@return string
local function code_of(fn)
  local dump, at, kept = library.dump(fn), HEADER_SIZE + 1, {}

  local function bytes(count)
    at = at + count
    return dump:sub(at - count, at - 1)
  end
  local function size()
    local value = 0
    repeat
      local byte = bytes(1):byte()
      value = value << 7 | byte & 0x7f
    until byte >= 0x80
    return value
  end
  local function text()
    return bytes(math.max(size() - 1, 0))
  end
  local function keep(piece)
    kept[#kept + 1] = ("%d:%s"):format(#piece, piece)
  end

  local function read_constants()
    for _ = 1, size() do
      local tag = bytes(1)
      local base = tag:byte() & 0x0f
      keep(tag .. (base == NUMBER and bytes(NUMBER_SIZE) or base == STRING and text() or ""))
    end
  end
  local function read_debug_information()
    bytes(size())
    for _ = 1, 2 * size() do
      size()
    end
    for _ = 1, size() do
      text()
      size()
      size()
    end
    -- The names of its upvalues, which stand in for their places.
    for _ = 1, size() do
      keep(text())
    end
  end
  local function read_function(nested)
    text()
    size()
    size()
    keep(bytes(3))
    keep(bytes(size() * INSTRUCTION_SIZE))
    read_constants()
    local upvalues = bytes(size() * UPVALUE_SIZE)
    keep(nested and upvalues or "")
    for _ = 1, size() do
      read_function(true)
    end
    read_debug_information()
  end

  read_function(false)
  return table.concat(kept)
end

---@param old function
---@param new? function
---@return boolean
function bytecode.same(old, new)
  local read_old, before = pcall(code_of, old)
  local read_new, after = pcall(code_of, new)
  return old == new or read_old and read_new and before == after
end

return bytecode
