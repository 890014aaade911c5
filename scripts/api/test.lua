---@meta
-- Tests

---What each test function in tests/*.lua is given. Each test has a game of its own.
---@class corbel.Test
---@field room corbel.Room The current room.
---@field player corbel.Entity The player, or nil in a room that has none.
---@field game corbel.Game The running game.
local Test = {}

---Starts the game in a room, which is given by its id or as a whole room's table. `settings`
---replaces keys of game.lua. Without this call, the game starts in its first room when the test
---first needs it.
---@param room? string|corbel.Room
---@param settings? table
function Test:start(room, settings) end

---Plays some ticks (1 by default) with these actions held and no others. `actions` is their names
---with spaces between, such as "right jump".
---@param actions string
---@param ticks? integer
function Test:hold(actions, ticks) end

---Plays some ticks (1 by default) with no action held.
---@param ticks? integer
function Test:wait(ticks) end

---Plays with these actions held until `condition` returns a true value, and returns the number of
---ticks played. The test fails if that takes more than `limit` ticks (600 by default).
---@param actions string
---@param condition fun(): any
---@param limit? integer
---@return integer ticks
function Test:hold_until(actions, condition, limit) end

---Plays with no action held until `condition` returns a true value, and returns the number of ticks
---played. The test fails if that takes more than `limit` ticks (600 by default).
---@param condition fun(): any
---@param limit? integer
---@return integer ticks
function Test:wait_until(condition, limit) end

---Returns the camera's state as a trace shows it: a table with `live`, `area`, `blend`, `x`, `y`,
---`w`, `h` and `view`.
---@return table
function Test:camera() end

---Returns the colour of a pixel of the screen, as "#rrggbb".
---@param x integer
---@param y integer
---@return string
function Test:pixel(x, y) end

---Fails unless the screen matches a PNG file in the game's folder. When it fails, it writes the
---screen beside that file as NAME.new.png.
---@param file string
function Test:screenshot(file) end

---The options of `reaches` and `cannot_reach`.
---@class corbel.ReachOptions
---@field ticks? integer How many ticks to search for: by default 300,000 for `reaches`, and 50,000 for `cannot_reach`.
---@field seed? integer The seed of the search; 0 by default.
---@field with? string|string[] Abilities that the player has during the search.
---@field without? string|string[] Abilities that the player starts the search without.

---Searches the room from the present state, and fails unless it finds a way to the goal. The goal
---is the name of a room, trigger, pickup or checkpoint, or a function that returns a true value
---there. The game is left as it was.
---@param goal string|fun(): any
---@param options? corbel.ReachOptions
function Test:reaches(goal, options) end

---Searches as `reaches` does, and fails if it finds a way to the goal. Passing does not prove that
---there is none.
---@param goal string|fun(): any
---@param options? corbel.ReachOptions
function Test:cannot_reach(goal, options) end

---Fails if the value is false or nil. `what` names the check in the failure's message.
---@param value any
---@param what? string
function Test:ok(value, what) end

---Fails unless the two values are equal. Tables are compared by their contents.
---@param actual any
---@param expected any
---@param what? string
function Test:equal(actual, expected, what) end

---Fails unless the two numbers differ by at most `tolerance`.
---@param actual number
---@param expected number
---@param tolerance number
---@param what? string
function Test:near(actual, expected, tolerance, what) end

---Calls a function, and fails unless it raises an error. With `text`, the error's message must
---contain that text.
---@param body function
---@param text? string
function Test:fails(body, text) end
