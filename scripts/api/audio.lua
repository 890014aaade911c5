---@meta

---Sound effects and music, from WAV and Ogg Vorbis files.
corbel.audio = {}

---How an effect is played.
---@class corbel.SoundOptions
---@field volume? number From 0 to 4; 1, the default, is as recorded.
---@field pitch? number From 1/16 to 16; 2 is an octave up and twice as fast.
---@field pan? number From -1 (left) to 1 (right).

---How music is brought in.
---@class corbel.MusicOptions
---@field volume? number From 0 to 4; 1, the default, is as recorded.
---@field fade? number The seconds that the cross-fade takes; 1 by default.

---Plays a sound once, over whatever else is playing.
---@param file string in the game's folder, or one of the kit's, such as "kit:sounds/jump.wav"
---@param options? corbel.SoundOptions
function corbel.audio.play(file, options) end

---Cross-fades to looping music, or to silence with nil; music that is playing already plays on.
---@param file? string
---@param options? corbel.MusicOptions
function corbel.audio.music(file, options) end

---The file of the music that was last asked for, or nil for silence.
---@return string?
function corbel.audio.current_music() end

---@class corbel.Room
---@field music? string|false The music that starts on entry and on respawn; false is silence.

---@class corbel.GameDef
---@field music? string|false The music of rooms that name none.
---@field sounds? table<string, string|false> Files to play in place of the kit's sounds, by name.
