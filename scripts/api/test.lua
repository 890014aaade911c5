---@meta
-- Tests

---What each function in tests/*.lua is given. Each test has a game of its own.
---@class corbel.Test
---@field room corbel.Room The current room.
---@field player corbel.Entity The player; nil in a room that has none.
---@field game corbel.Game The game.
local Test = {}

---Starts the game; without this call it starts in its first room when it is first needed.
---@param room? string|corbel.Room a room's name, or a whole room as a table
---@param settings? table replaces keys of game.lua
function Test:start(room, settings) end

---Plays some ticks with these actions held, and no others.
---@param actions string such as "right jump"
---@param ticks? integer 1 by default
function Test:hold(actions, ticks) end

---Plays some ticks with nothing held.
---@param ticks? integer 1 by default
function Test:wait(ticks) end

---Holds actions until the condition is true, and fails if the limit comes first.
---@param actions string
---@param condition fun(): any
---@param limit? integer in ticks; 600 by default
---@return integer ticks
function Test:hold_until(actions, condition, limit) end

---As `hold_until`, with nothing held.
---@param condition fun(): any
---@param limit? integer
---@return integer ticks
function Test:wait_until(condition, limit) end

---The camera as a trace shows it: `live`, `area`, `blend`, `x`, `y`, `w`, `h` and `view`.
---@return table
function Test:camera() end

---The colour of a pixel of the screen, as "#rrggbb".
---@param x integer
---@param y integer
---@return string
function Test:pixel(x, y) end

---Fails unless the screen matches this PNG in the game's folder, and then writes NAME.new.png.
---@param file string
function Test:screenshot(file) end

---@class corbel.ReachOptions
---@field ticks? integer How long to search: 300,000 for `reaches`, and 50,000 for `cannot_reach`.
---@field seed? integer For the search; 0 by default.
---@field with? string|string[] Abilities that he has during the search.
---@field without? string|string[] Abilities that he starts it without.

---Searches the room from the present state, and fails unless it finds a way to the goal. The game is
---left as it was.
---@param goal string|fun(): any the name of a room, trigger, pickup or checkpoint; or a condition
---@param options? corbel.ReachOptions
function Test:reaches(goal, options) end

---As `reaches`, but fails if it finds a way. Passing is no proof that there is none.
---@param goal string|fun(): any
---@param options? corbel.ReachOptions
function Test:cannot_reach(goal, options) end

---Fails if the value is false or nil.
---@param value any
---@param what? string
function Test:ok(value, what) end

---Fails unless the values are equal; tables are compared by their contents.
---@param actual any
---@param expected any
---@param what? string
function Test:equal(actual, expected, what) end

---Fails unless the numbers are within the tolerance of each other.
---@param actual number
---@param expected number
---@param tolerance number
---@param what? string
function Test:near(actual, expected, tolerance, what) end

---Fails unless the function raises an error that contains the text.
---@param body function
---@param text? string
function Test:fails(body, text) end
