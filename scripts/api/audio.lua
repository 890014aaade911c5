---@meta

---Sound effects and music, from WAV and Ogg Vorbis files.
corbel.audio = {}

---The options that can be changed while a sound plays.
---@class corbel.SoundChanges
---@field volume? number From 0 to 4. The default, 1, plays the file as it was recorded.
---@field pitch? number From 1/16 to 16; 1 by default. A pitch of 2 is an octave up and twice as fast.
---@field pan? number From -1 (left) to 1 (right); 0 by default.
---@field fade? number The seconds that the sound takes to reach `volume`; 0 by default.
---@field at? corbel.Entity|{ x: number, y: number }|false An entity to follow, or a point of the room. The sound pans by its place in the view, and fades outside the view.
---@field range? number How many pixels outside the view a sound with `at` is still heard; half the view's width by default.

---The options of `corbel.audio.play`.
---@class corbel.SoundOptions: corbel.SoundChanges
---@field loop? boolean If true, the sound repeats until it is stopped or its owner is gone.
---@field owner? corbel.Entity|corbel.Room|corbel.Game A loop ends when this entity or room is gone. By default it is the entity in `at`, or else the room. The game keeps a loop playing across rooms.

---A sound that `corbel.audio.play` has started.
---@class corbel.Sound
local Sound = {}

---Changes the given options of the sound while it plays, and keeps the rest.
---@param changes corbel.SoundChanges
function Sound:set(changes) end

---Stops the sound at once, or fades it out over `options.fade` seconds.
---@param options? { fade?: number }
function Sound:stop(options) end

---Returns true until the loop has been stopped or its owner is gone. Calling it on a sound that
---does not loop is an error.
---@return boolean
function Sound:playing() end

---The options of `corbel.audio.music`.
---@class corbel.MusicOptions
---@field volume? number From 0 to 4. The default, 1, plays the file as it was recorded.
---@field fade? number The seconds that the cross-fade takes; 1 by default.
---@field loop_from? number The time in seconds that the music goes back to when it ends, so that an introduction plays once; 0 by default.
---@field layers? table<string, string> Up to seven more files, by name, which play in step with the music. They are silent until `corbel.audio.layer` brings them in.

---A music file with its options, for `music` in game.lua or in a room.
---@class corbel.Music: corbel.MusicOptions
---@field file string A WAV or Ogg Vorbis file.

---Plays a sound over whatever else is playing, and returns it. `file` is a path in the game's
---folder, or one of the kit's sounds, such as "kit:sounds/jump.wav". In edition 0.1 it returns the
---sound only if the options have `loop`, `at` or `fade`.
---@param file string
---@param options? corbel.SoundOptions
---@return corbel.Sound
function corbel.audio.play(file, options) end

---Cross-fades to a music file and loops it, or fades to silence if `file` is nil. Asking for the
---music that is already playing does not restart it.
---@param file? string
---@param options? corbel.MusicOptions
function corbel.audio.music(file, options) end

---Fades one of the music's `layers` to a volume from 0 to 4, over `fade` seconds (1 by default).
---@param name string
---@param volume number
---@param fade? number
function corbel.audio.layer(name, volume, fade) end

---Takes the treble out of the music, as if it were heard under water. `amount` is from 0 (clear) to
---1, and the change takes `fade` seconds (0.25 by default).
---@param amount number
---@param fade? number
function corbel.audio.muffle(amount, fade) end

---Returns the file of the music that was last asked for, or nil for silence.
---@return string?
function corbel.audio.current_music() end

---@class corbel.Room
---@field music? string|false|corbel.Music The music that starts when the player enters the room or respawns in it. False is silence.

---@class corbel.GameDef
---@field music? string|false|corbel.Music The music of the rooms that name none.
---@field sounds? table<string, string|false> Files to play in place of the kit's sounds, by the name of the kit's sound, such as `jump`. False silences one.
