---@meta

---The save slots. Each holds every `saved` table and the player's progress, and one is in play.
corbel.save = {}

---`save` in game.lua.
---@class corbel.SaveDef
---@field version? integer The version of the game's own saved data; 1 by default.
---@field upgrade? fun(save: corbel.OldSave, version: integer): corbel.OldSave? Changes a save of a lower version as it loads.
---@field summary? fun(game: corbel.Game): table? Called at each save; `slots` gives the result back.
---@field renamed_rooms? table<string, string> The new id of each room, by the id that old saves have.

---A save that is being upgraded, before defaults are added.
---@class corbel.OldSave
---@field game table The game's `saved`.
---@field rooms table<string, table> Each room's `saved`, by id.

---What a slot's save says of itself.
---@class corbel.SaveSlot
---@field slot integer Its number.
---@field room? string The room in which the player last was.
---@field time number Seconds of play.
---@field version integer The version of the game's own data.
---@field summary? table What `save.summary` in game.lua returned.

---Saves now, as also happens at a checkpoint, a change of room and a clean exit.
function corbel.save.write() end

---Puts all that the slot in play holds back to its defaults, and saves that, for a new game.
function corbel.save.reset() end

---At the end of the tick: saves the slot in play, loads this one, and enters its checkpoint.
---@param slot integer From 1 to 999.
---@param first_room? string Where a slot with no checkpoint begins; by default the game's `start`.
function corbel.save.use(slot, first_room) end

---The slot in play, which is 1 when the game starts.
---@return integer
function corbel.save.slot() end

---The slots that hold a save, in order. None of them is loaded by this.
---@return corbel.SaveSlot[]
function corbel.save.slots() end

---Deletes a slot's save. If that slot is in play, all that it holds goes back to its defaults.
---@param slot integer
function corbel.save.delete(slot) end

---Whether this slot has collected the entity. Ask in its `init`, while it is where it spawned.
---@param entity corbel.Entity
---@return boolean
function corbel.save.collected(entity) end

---Makes `collected` true of the entity from now on, whenever it spawns. It does not remove it.
---@param entity corbel.Entity
function corbel.save.collect(entity) end
