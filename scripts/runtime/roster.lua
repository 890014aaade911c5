-- The entities that have code to run, in spawn order, as columns of what a tick reads. In a crowd,
-- fetching each one's record from memory would cost more than its script does.
local roster = {}

---@type runtime.Entity[], (corbel.Entity|false)[], (string|false)[]
local records, selves, states = {}, {}, {}
---@type (function|false)[], (function|false)[]
local kind_updates, state_updates = {}, {}

roster.records, roster.selves, roster.states = records, selves, states
roster.kind_updates, roster.state_updates = kind_updates, state_updates

---Call it after changing the record's `self`, `state`, `kind_update` or `state_update`.
---@param record runtime.Entity
function roster.refresh(record)
  local row, self = record.row, record.self
  if row then
    selves[row], states[row] = self, self and record.state
    kind_updates[row], state_updates[row] =
      self and record.kind_update, self and record.state_update
  end
end

---@param record runtime.Entity
function roster.add(record)
  if record.self and (record.def.update or record.def.states) then
    record.row = #records + 1
    records[record.row] = record
    roster.refresh(record)
  end
end

function roster.clear()
  for row = #records, 1, -1 do
    records[row].row = false
    records[row], selves[row], states[row], kind_updates[row], state_updates[row] =
      nil, nil, nil, nil, nil
  end
end

return roster
