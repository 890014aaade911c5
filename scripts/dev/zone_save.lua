-- Writes dragged zones into their files. A zone is written only if the file on disk is the version
-- that was in play, and the numbers found there are provably that zone's and no other's.
local modules = require "runtime.modules"
local native = require "native"
local write_back = require "dev.write_back"
local zone_outline = require "dev.zone_outline"

local zone_save = {}

---@class dev.Disk what engine/script/zone_save.c lends to a save
---@field read fun(path: string): string?, integer|string bytes and their version, or nil and why
---@field write fun(path: string, bytes: string): string? why it failed
---@field is_read_only fun(path: string): boolean

local COMPUTED = "its numbers are computed"

---@param text string
---@return string
local function without_byte_order_mark(text)
  return (text:gsub("^\xEF\xBB\xBF", ""))
end

---Runs a room's script. The session undoes whatever else that does.
---@param chunk string
---@param text string
---@return table<string, table<any, runtime.Outline>> outlines by list and name; none if it fails
local function zones_in_script(chunk, text)
  local globals = modules.game_globals()
  local body = assert(native.load_text(without_byte_order_mark(text), chunk, globals))
  local phase, random_state = native.begin_load(chunk)
  local ok, def = pcall(body)
  native.end_load(phase, random_state)
  local outlines = {}
  for _, list in ipairs { "areas", "triggers", "cameras", "lights" } do
    outlines[list] = {}
    for name, zone in pairs(ok and type(def) == "table" and def[list] or {}) do
      outlines[list][name] = type(zone) == "table" and zone_outline.of(zone, list) or nil
    end
  end
  return outlines
end

---A table that looks like the zone may be unused, shared, or altered by later code. Only running
---the rewritten script shows that it moves this zone, and this zone alone.
---@param edit runtime.ZoneEdit
---@param text string
---@param changes dev.TextChange[]
---@return string? objection
local function try_script(edit, text, changes)
  local before = zones_in_script(edit.chunk, text)
  local after = zones_in_script(edit.chunk, write_back.apply(text, changes))
  if not zone_outline.equal(after[edit.list][edit.name] or {}, edit.outline) then
    return COMPUTED
  end
  before[edit.list][edit.name] = nil
  for list, outlines in pairs(before) do
    for name, outline in pairs(outlines) do
      if not zone_outline.equal(after[list][name] or {}, outline) then
        return ("'%s' in %s uses the same numbers"):format(name, list)
      end
    end
  end
end

---A script's entry or a property may override a part of the object's rectangle.
---@param edit runtime.ZoneEdit
---@return boolean
local function is_the_objects_own(edit)
  local source, declared = assert(edit.source), edit.declared
  return not declared.x or declared.x == source.x and declared.y == source.y and not source.turned
end

---The files of one save, each read once and written at most once.
---@class dev.Drafts
---@field disk dev.Disk
---@field files table<string, dev.Draft> by path

---@class dev.Draft
---@field text? string nil if it cannot be read
---@field version integer|string or why it cannot be read
---@field changes dev.TextChange[]
---@field objects table<integer, string> the names of the zones that changed a map's, by offset
---@field failure? string

---@param drafts dev.Drafts
---@param path string
---@return dev.Draft
local function draft_of(drafts, path)
  if not drafts.files[path] then
    local text, version = drafts.disk.read(path)
    drafts.files[path] = { text = text, version = version, changes = {}, objects = {} }
  end
  return drafts.files[path]
end

---@param edit runtime.ZoneEdit
---@param draft dev.Draft
---@return dev.TextChange[]? changes
---@return dev.EntityMove|string|nil move_or_objection
local function prove(edit, draft)
  local text, source = assert(draft.text), edit.source
  local in_play = source and source.version == draft.version
    or without_byte_order_mark(text) == edit.script
  if not in_play then
    return nil, "the file has changed since the game read it"
  end
  local changes, move = write_back.changes(text, edit)
  if not changes or source and not is_the_objects_own(edit) then
    return nil, COMPUTED
  end
  if source and draft.objects[source.offset] then
    return nil, ("the same object was also dragged as %s"):format(draft.objects[source.offset])
  end
  local objection = not source and try_script(edit, text, changes)
  if objection then
    return nil, objection
  end
  return changes, move
end

---Adds the edit's changes to the drafts, wholly or not at all.
---@param edit runtime.ZoneEdit
---@param drafts dev.Drafts
---@return string? refusal with the file's name in front
---@return boolean? may_retry the obstacle is the disk's, and not the edit's
local function plan(edit, drafts)
  local draft = draft_of(drafts, edit.file)
  if not draft.text then
    return tostring(draft.version), true
  end
  local changes, move = prove(edit, draft)
  if not changes then
    return ("%s: %s"):format(edit.file, move)
  end
  local by_path = { [edit.file] = changes }
  if type(move) == "table" then
    local path = edit.source.project_file
    local listed = write_back.contents_changes(draft_of(drafts, path).text or "", move)
    if listed[1] then
      by_path[path] =
        table.move(listed, 1, #listed, #(by_path[path] or {}) + 1, by_path[path] or {})
    end
  end
  for path in pairs(by_path) do
    if drafts.disk.is_read_only(path) then
      return path .. ": the file is read-only", true
    end
  end
  for path, own in pairs(by_path) do
    local all = drafts.files[path].changes
    table.move(own, 1, #own, #all + 1, all)
  end
  if edit.source then
    draft.objects[edit.source.offset] = edit.name
  end
end

---An LDtk project is written after its separate levels, and its table of contents is left alone
---if one of those has failed.
---@param drafts dev.Drafts
---@param planned table<string, runtime.ZoneEdit>
---@param report string[]
local function write_drafts(drafts, planned, report)
  local function write(path)
    local draft = drafts.files[path]
    if draft.changes[1] then
      draft.failure = drafts.disk.write(path, write_back.apply(draft.text, draft.changes))
      draft.changes = {}
    end
    return draft.failure
  end
  local failed = false
  for _, edit in pairs(planned) do
    failed = write(edit.file) ~= nil or failed
  end
  for path, draft in pairs(failed and {} or drafts.files) do
    if not draft.failure and write(path) then
      report[#report + 1] = draft.failure .. "; its table of contents is out of date"
    end
  end
end

---@param edit runtime.ZoneEdit
---@param why string
---@return string
function zone_save.by_hand(edit, why)
  return ("%s; set %s by hand to %s"):format(
    why,
    edit.name,
    zone_outline.as_lua(edit.outline, edit.list)
  )
end

---Takes out of `edits` those that were saved, and those that never can be: the user has their
---numbers from the report, and they would hide whatever the user types next.
---@param edits table<string, runtime.ZoneEdit>
---@param disk dev.Disk
---@return string report
function zone_save.save(edits, disk)
  local drafts, planned, report = { disk = disk, files = {} }, {}, {}
  for key, edit in pairs(edits) do
    local refusal, may_retry = plan(edit, drafts)
    if refusal then
      report[#report + 1] = zone_save.by_hand(edit, refusal)
      edits[key] = may_retry and edit or nil
    else
      planned[key] = edit
    end
  end
  write_drafts(drafts, planned, report)
  for key, edit in pairs(planned) do
    local failure = drafts.files[edit.file].failure
    if failure then
      report[#report + 1] = zone_save.by_hand(edit, failure)
    else
      report[#report + 1] = ("saved %s to %s"):format(edit.name, edit.file)
      edits[key] = nil
    end
  end
  return report[1] and table.concat(report, "\n") or "nothing to save"
end

return zone_save
