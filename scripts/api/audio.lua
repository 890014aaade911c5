---@meta

---Sound effects and music, from WAV and Ogg Vorbis files.
corbel.audio = {}

---What can be changed while an effect plays.
---@class corbel.SoundChanges
---@field volume? number From 0 to 4; 1, the default, is as recorded.
---@field pitch? number From 1/16 to 16; 2 is an octave up and twice as fast.
---@field pan? number From -1 (left) to 1 (right).
---@field fade? number The seconds that it takes to reach `volume`.
---@field at? corbel.Entity|{ x: number, y: number }|false It pans and fades by where this is in the view.
---@field range? number How far outside the view it is still heard; by default half the view's width.

---How an effect is played.
---@class corbel.SoundOptions: corbel.SoundChanges
---@field loop? boolean It repeats until it is stopped, or its owner is gone.
---@field owner? corbel.Entity|corbel.Room|corbel.Game Of a loop; by default the entity `at`, or else the room.

---An effect that has been started.
---@class corbel.Sound
local Sound = {}

---Changes it while it plays.
---@param changes corbel.SoundChanges
function Sound:set(changes) end

---Stops it, at once or over `fade` seconds.
---@param options? { fade?: number }
function Sound:stop(options) end

---For a loop: false once it has been stopped, or its owner is gone.
---@return boolean
function Sound:playing() end

---How music is brought in.
---@class corbel.MusicOptions
---@field volume? number From 0 to 4; 1, the default, is as recorded.
---@field fade? number The seconds that the cross-fade takes; 1 by default.
---@field loop_from? number The second that it goes back to at its end; 0 by default.
---@field layers? table<string, string> Files by name, which play in step with it and start silent.

---Music with its options.
---@class corbel.Music: corbel.MusicOptions
---@field file string A WAV or Ogg Vorbis file.

---Plays a sound over whatever else is playing.
---@param file string in the game's folder, or one of the kit's, such as "kit:sounds/jump.wav"
---@param options? corbel.SoundOptions
---@return corbel.Sound
function corbel.audio.play(file, options) end

---Cross-fades to looping music, or to silence with nil; music that is playing already plays on.
---@param file? string
---@param options? corbel.MusicOptions
function corbel.audio.music(file, options) end

---Fades one of the music's layers to a volume.
---@param name string
---@param volume number from 0 to 4
---@param fade? number seconds; 1 by default
function corbel.audio.layer(name, volume, fade) end

---Takes the treble out of the music, as under water.
---@param amount number from 0, which is clear, to 1
---@param fade? number seconds; 0.25 by default
function corbel.audio.muffle(amount, fade) end

---The file of the music that was last asked for, or nil for silence.
---@return string?
function corbel.audio.current_music() end

---@class corbel.Room
---@field music? string|false|corbel.Music The music that starts on entry and on respawn; false is silence.

---@class corbel.GameDef
---@field music? string|false|corbel.Music The music of rooms that name none.
---@field sounds? table<string, string|false> Files to play in place of the kit's sounds, by name.
