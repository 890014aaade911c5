---@meta

---The save slots, one of which is in play. A slot holds every `saved` table and the player's
---progress.
corbel.save = {}

---`save` in game.lua.
---@class corbel.SaveDef
---@field version? integer The version of the game's own saved data; 1 by default.
---@field upgrade? fun(save: corbel.OldSave, version: integer): corbel.OldSave? Runs when a save of a lower version is loaded, and is given that version. It changes the save in place or returns a new one.
---@field summary? fun(game: corbel.Game): table? Runs at each save. The table that it returns becomes the slot's `summary` in `corbel.save.slots`.
---@field renamed_rooms? table<string, string> The new id of each renamed room, by the id that old saves have for it.

---A save that is being upgraded, before defaults are added.
---@class corbel.OldSave
---@field game table The game's `saved`.
---@field rooms table<string, table> Each room's `saved`, by id.

---A description of one slot's save, which can be read without loading it.
---@class corbel.SaveSlot
---@field slot integer The slot's number, from 1.
---@field room? string The id of the room in which the player last was.
---@field time number The time played, in seconds.
---@field version integer The version of the game's own saved data.
---@field summary? table What `save.summary` in game.lua returned.

---Saves the slot in play now. The game also saves at a checkpoint, at a change of room and at a
---clean exit.
function corbel.save.write() end

---Puts everything in the slot in play back to its defaults and saves that, for a new game.
function corbel.save.reset() end

---Changes to another slot, from 1 to 999, at the end of this tick. It saves the slot in play, loads
---the other, and enters that slot's checkpoint. A slot with no checkpoint begins in `first_room`,
---which is the game's `start` by default.
---@param slot integer
---@param first_room? string
function corbel.save.use(slot, first_room) end

---Returns the number of the slot in play, which is 1 when the game starts.
---@return integer
function corbel.save.slot() end

---Returns a description of each slot that holds a save, in order of number. It loads none of them.
---@return corbel.SaveSlot[]
function corbel.save.slots() end

---Deletes a slot's save. If that slot is in play, everything in it goes back to its defaults.
---@param slot integer
function corbel.save.delete(slot) end

---Returns whether `collect` has been called for this entity in the slot in play. Call it from the
---entity's `init`, since an entity is recognised partly by where it spawned.
---@param entity corbel.Entity
---@return boolean
function corbel.save.collected(entity) end

---Records the entity as collected in the slot in play, so that `collected` is true whenever it
---spawns again. It does not remove the entity.
---@param entity corbel.Entity
function corbel.save.collect(entity) end
