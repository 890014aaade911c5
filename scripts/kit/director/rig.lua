-- Manages the virtual cameras of the brain, which is the part in C that blends them into one view.
-- On every tick the director asks for each camera that it wants, by name and by a key that stands
-- for its area and settings. A camera on screen is never changed: a new key gets a new camera, and
-- the brain blends to that. A camera that nobody asks for lasts until it has been blended out, so
-- asking for it again meanwhile reverses the blend.
local editions = require "runtime.editions"
local events = require "runtime.events"
local native = require "native"
local profiles = require "kit.director.profiles"

local rig = {}

-- An edit is eased in even where the game's default blend is a cut.
local AFTER_RELOAD = { style = "ease_in_out", duration = 0.5 }

---@class kit.Camera
---@field handle integer
---@field name string
---@field key string
---@field visit integer counts the rooms entered, and so tells which room it was made in
---@field priority integer
---@field area? string
---@field blend? string|kit.Profile the blend into it
---@field exit? string|kit.Profile the blend out of it, when it stops being active
---@field active boolean
---@field wanted? boolean it has been asked for on this tick
---@field guards_player? boolean it keeps the player in sight

---@class kit.Rig
---@field cameras kit.Camera[]
---@field visit integer
---@field live? kit.Camera
---@field blending_from? string
---@field cutting? boolean
---@field reloaded? boolean
---@field next_blend? string|kit.Profile
---@field asked? boolean the change on this tick was asked for, and is not the effect of an edit
local kept = corbel.keep("kit.director.rig", { cameras = {}, visit = 0 })

---Asks for a camera that exists already.
---@param name string
---@param key string
---@return kit.Camera?
function rig.keep(name, key)
  local cameras = kept.cameras
  for index = 1, #cameras do
    local camera = cameras[index]
    if camera.key == key and camera.name == name and camera.visit == kept.visit then
      camera.wanted = true
      return camera
    end
  end
end

---@param name string
---@param key string
---@param tuning table camera settings, with its priority
---@param area kit.Area
---@return kit.Camera
function rig.add(name, key, tuning, area)
  ---@type kit.Camera
  local camera = {
    handle = native.camera_add(area.shape),
    name = name,
    key = key,
    visit = kept.visit,
    priority = tuning.priority,
    area = area.name,
    active = false,
    wanted = true,
  }
  native.camera_tune(camera.handle, tuning)
  table.insert(kept.cameras, camera)
  return camera
end

---Asks for the live camera again, whatever room it was made in.
function rig.keep_live()
  kept.live.wanted = true
end

---@param camera kit.Camera
---@param guards_player boolean false if a script has aimed it away from the player
function rig.guard_player(camera, guards_player)
  if guards_player ~= camera.guards_player then
    camera.guards_player = guards_player
    native.camera_guard_player(camera.handle, guards_player)
  end
end

---Stops the existing cameras from keeping the player in sight, so that only the blended view does.
function rig.stop_guarding()
  for _, camera in ipairs(kept.cameras) do
    rig.guard_player(camera, false)
  end
end

---The camera of that name that was asked for on the last tick, in this room.
---@param name string
---@return kit.Camera?
function rig.active(name)
  for _, camera in ipairs(kept.cameras) do
    if camera.active and camera.name == name and camera.visit == kept.visit then
      return camera
    end
  end
end

---Sets the blend for a change between two cameras of the same name, on this tick only.
---@param blend? string|kit.Profile
---@param asked? boolean by a trigger or a script
function rig.blend_next(blend, asked)
  kept.next_blend, kept.asked = blend, asked
end

function rig.cut()
  kept.cutting = true
end

function rig.reloaded()
  kept.reloaded = true
end

---@param shift? corbel.Point what is added to the old room's coordinates; without it, a cut
function rig.change_room(shift)
  kept.visit = kept.visit + 1
  if shift then
    native.camera_shift(shift.x, shift.y)
  else
    rig.cut()
  end
end

---Whether a camera of the room that was left is still in the picture.
---@return boolean
function rig.crossing()
  local oldest = kept.cameras[1]
  return oldest ~= nil and oldest.visit ~= kept.visit
end

---False while a cut is due, when the brain's shot is not where the view will be.
---@return boolean
function rig.settled()
  return kept.live ~= nil and not kept.cutting
end

---@return kit.Camera?
function rig.live()
  return kept.live
end

---@return kit.Camera[]
function rig.cameras()
  return kept.cameras
end

---@param from kit.Camera
---@param to kit.Camera
---@return kit.Profile
local function choose_blend(from, to)
  local same = from.name == to.name
  if same and kept.reloaded and not kept.asked then
    return AFTER_RELOAD
  end
  local chosen = same and kept.next_blend or profiles.for_pair(from.name, to.name)
  if not chosen and not same then
    local let_go = not from.active and from.priority > to.priority
    chosen = let_go and from.exit or not let_go and to.blend or nil
  end
  return profiles.get(chosen)
end

---A camera that replaces one of the same name keeps that one's place in a tie of priority.
local function hand_over()
  local cameras = kept.cameras
  for index = 1, #cameras do
    local camera = cameras[index]
    local old = camera.wanted and not camera.active and rig.active(camera.name)
    if old then
      native.camera_hand_over(old.handle, camera.handle)
    end
  end
end

---@return kit.Camera? winner
local function activate_wanted()
  hand_over()
  local cameras = kept.cameras
  for index = 1, #cameras do
    local camera = cameras[index]
    local wanted = camera.wanted or false
    if wanted ~= camera.active then
      native.camera_activate(camera.handle, wanted)
    end
    camera.active, camera.wanted = wanted, nil
  end
  local handle = native.camera_winner()
  for index = 1, #cameras do
    if cameras[index].handle == handle then
      return cameras[index]
    end
  end
end

local function remove_unused()
  local cameras = kept.cameras
  for index = #cameras, 1, -1 do
    if not cameras[index].active and not native.camera_on_screen(cameras[index].handle) then
      native.camera_remove(table.remove(cameras, index).handle)
    end
  end
end

---@param dt number
function rig.tick(dt)
  local from, to = kept.live, activate_wanted()
  local blend = from and to and (to ~= from or kept.cutting) and choose_blend(from, to) or nil
  if kept.cutting then
    native.camera_cut()
  end
  local blending = native.camera_tick(dt, blend, editions.rules.blends_ease_over)
  kept.live, kept.cutting, kept.reloaded = to, nil, nil
  kept.next_blend, kept.asked = nil, nil
  remove_unused()
  if from and to and blend then
    kept.blending_from = from.name
    events.emit("camera_blend_started", from.name, to.name)
  end
  local source = kept.blending_from
  if source and to and not blending then
    kept.blending_from = nil
    events.emit("camera_blend_finished", source, to.name)
  end
end

return rig
