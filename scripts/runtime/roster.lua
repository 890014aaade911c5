-- The entities that have code to run, in spawn order, with what a tick reads of each. The columns
-- are plain lists, since a large crowd's records would not fit in the processor's cache.
local roster = {}

---@type runtime.Entity[] a removed one stays until `compact`, with false in the other columns
roster.records = {}
---@type (corbel.Entity|false)[]
roster.selves = {}
---@type (function|false)[]
roster.kind_updates = {}
---@type (string|false)[]
roster.states = {}
---@type (function|false)[]
roster.state_updates = {}

local records, selves, kind_updates = roster.records, roster.selves, roster.kind_updates
local states, state_updates = roster.states, roster.state_updates

---@param record runtime.Entity
function roster.add(record)
  local row = #records + 1
  record.row, records[row], selves[row] = row, record, record.self
  kind_updates[row] = record.def.update or false
  states[row], state_updates[row] = record.state, record.state_update
end

---The only way to change a record's `state` and `state_update`.
---@param record runtime.Entity
---@param state string|false
---@param update function|false
function roster.set_state(record, state, update)
  record.state, record.state_update = state, update
  local row = record.row
  if row then
    states[row], state_updates[row] = state, update
  end
end

---@param record runtime.Entity one that has a row
function roster.remove(record)
  local row = record.row --[[@as integer]]
  record.row, selves[row], kind_updates[row] = false, false, false
  states[row], state_updates[row] = false, false
end

---@param count integer of the rows that stay
local function truncate(count)
  for row = #records, count + 1, -1 do
    records[row], selves[row], kind_updates[row] = nil, nil, nil
    states[row], state_updates[row] = nil, nil
  end
end

---Closes up the rows of those that were removed. It may not be called during an update.
function roster.compact()
  local count = 0
  for row = 1, #records do
    local self = selves[row]
    if self then
      local record = records[row]
      count = count + 1
      record.row, records[count], selves[count] = count, record, self
      kind_updates[count] = kind_updates[row]
      states[count], state_updates[count] = states[row], state_updates[row]
    end
  end
  truncate(count)
end

function roster.clear()
  for row = 1, #records do
    records[row].row = false
  end
  truncate(0)
end

return roster
