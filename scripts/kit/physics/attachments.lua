-- Entities that are attached to others. A child is put at its place before the physics step, with
-- its parent's velocity, so that it touches and carries along the way. It is put there again after
-- the step, in case the parent was stopped.
local bodies = require "kit.physics.bodies"
local entities = require "runtime.entities"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"

---@type runtime.System
local attachments = { removing_key = "was_linked" }

---@class kit.Attachment a child's `record.attachment`
---@field parent runtime.Entity
---@field x number
---@field y number
---@field mirror boolean
---@field parent_x? integer where the last step left the parent, by which a teleport is noticed
---@field parent_y? integer

local OPTIONS = { x = "coordinate", y = "coordinate", mirror = "boolean" }

---@type { parents: runtime.Entity[] } each that has children; `record.children` lists them
local kept = state.keep("kit.physics.attachments", { parents = {} })

---@param list any[]
---@param value any
local function take_out(list, value)
  for index = #list, 1, -1 do
    if list[index] == value then
      table.remove(list, index)
      return
    end
  end
end

---Places a child, and all that hangs from it.
---@param record runtime.Entity
---@param moment "before"|"after"|"late" against this tick's physics step
local function place(record, moment)
  local link, self = record.attachment, record.self
  if link then
    local parent = link.parent.self
    local side = link.mirror and parent.facing or 1
    if link.mirror then
      self.facing = side
    end
    if self ~= rooms.player() then
      record.persistent = link.parent.persistent
    end
    link.parent_x, link.parent_y =
      native.body_follow(self, parent, side * link.x, link.y, moment, link.parent_x, link.parent_y)
  end
  for _, child in ipairs(record.children or {}) do
    place(child, moment)
  end
end

---@param moment "before"|"after"|"late"
local function place_all(moment)
  if not kept.parents[1] then
    return
  end
  for _, record in ipairs(kept.parents) do
    if not record.attachment then
      place(record, moment)
    end
  end
end

---@param record runtime.Entity
local function detach(record)
  local parent = record.attachment and record.attachment.parent
  if not parent then
    return
  end
  record.attachment = nil
  record.persistent = record.self == rooms.player() or nil
  take_out(parent.children, record)
  if not parent.children[1] then
    parent.children = nil
    take_out(kept.parents, parent)
  end
  bodies.refresh(record)
end

---@param record runtime.Entity
---@param parent runtime.Entity
local function refuse_cycle(record, parent)
  local labels, above = { record.label }, parent
  while above do
    labels[#labels + 1] = above.label
    if above == record then
      error("this attachment would make a cycle: " .. table.concat(labels, " -> "))
    end
    above = above.attachment and above.attachment.parent
  end
end

---@param self any
---@return runtime.Entity
local function record_of(self)
  if not native.is_entity(self) then
    error("call this with a colon, on an entity")
  end
  return owners.of(self)
end

local methods = {}

---@param self corbel.Entity
---@param to corbel.Entity
---@param options? corbel.AttachOptions
function methods.attach(self, to, options)
  native.changing()
  if not native.is_entity(to) then
    error("attach needs an entity to attach to, not " .. type(to))
  end
  local record, parent = record_of(self), owners.of(to)
  options = options or {}
  schema.expect_options(options, OPTIONS, "attach")
  if record.leaving or parent.leaving then
    error(("%s is being removed"):format(parent.leaving and parent.label or record.label))
  end
  refuse_cycle(record, parent)
  if not record.attachment or record.attachment.parent ~= parent then
    detach(record)
    if not parent.children then
      parent.children = {}
      table.insert(kept.parents, parent)
    end
    table.insert(parent.children, record)
    record.attachment = { parent = parent }
    record.was_linked, parent.was_linked = true, true
    bodies.refresh(record)
  end
  local link = record.attachment
  link.mirror = options.mirror ~= false
  if options.x or options.y then
    link.x, link.y = options.x or 0, options.y or 0
  else
    link.x, link.y = (self.x - to.x) * (link.mirror and to.facing or 1), self.y - to.y
  end
  place(record, "before")
end

---@param self corbel.Entity
function methods.detach(self)
  native.changing()
  detach(record_of(self))
end

---@param self corbel.Entity
---@return corbel.Entity?
function methods.attached_to(self)
  local link = record_of(self).attachment
  return link and link.parent.self
end

public.add("corbel.Entity", methods)

function attachments.scripts()
  place_all("before")
end

function attachments.move()
  place_all("after")
end

-- A touch, a trigger or a door may have moved or turned a parent since the step.
function attachments.direct()
  place_all("late")
end

-- Whatever is attached to the player goes along to the next room.
attachments.room_leaving = attachments.direct

function attachments.removing(record)
  if record.attachment then
    detach(record)
  end
  while record.children do
    local child = record.children[#record.children]
    detach(child)
    if child.self ~= rooms.player() then
      entities.remove(child)
    end
  end
end

return attachments
