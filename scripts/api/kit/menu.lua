---@meta kit.menu

---Menus: pages of buttons, sliders, toggles and controls, which work with keys, a gamepad and the
---mouse.
local menu = {}

---Declares a page. Call it at the top level of game.lua, or of a file that game.lua requires.
---`build` runs whenever the page is needed. It is given the kit's page of that name, or else an
---empty one, and changes that page or returns another.
---@param name string
---@param build fun(page: corbel.MenuPage, game: corbel.Game, argument: any): corbel.MenuPage?
function menu.page(name, build) end

---Opens a page on top of any that are open, and passes `argument` to its function. The game is
---paused until the last page closes.
---@param name string
---@param argument? any
function menu.open(name, argument) end

---Closes the page that is on top.
function menu.back() end

---Closes every page.
function menu.close() end

---Returns the name of the page that is on top, or nil if no menu is open.
---@return string?
function menu.current() end

return menu
