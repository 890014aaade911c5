---@meta kit.menu

---Pages of buttons, sliders, toggles and controls, for keys, a pad and the mouse.
local menu = {}

---Declares a page; call it at the top level of game.lua, or of a file that game.lua requires.
---@param name string
---@param build fun(page: corbel.MenuPage, game: corbel.Game, argument: any): corbel.MenuPage? Gets the ready page of that name or an empty one, and changes it or returns another.
function menu.page(name, build) end

---Opens a page over any that are open. The first pauses the game until it closes.
---@param name string
---@param argument? any For the page's function.
function menu.open(name, argument) end

---Closes the page that is on top.
function menu.back() end

---Closes every page.
function menu.close() end

---The name of the page that is on top, or nil.
---@return string?
function menu.current() end

return menu
