---@meta

---The save file, which holds every `saved` table, and the player's progress.
corbel.save = {}

---Saves now, as also happens at a checkpoint, a change of room and a clean exit.
function corbel.save.write() end

---Puts all that is saved back to its defaults, and saves that, for a new game.
function corbel.save.reset() end
