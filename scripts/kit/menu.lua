-- kit.menu: pages of buttons, sliders, toggles and controls, for keys, a pad and the mouse.
local controls = require "kit.menu.controls"
local pages = require "kit.menu.pages"
local stack = require "kit.menu.stack"

controls.declare()

return {
  page = pages.define,
  open = stack.open,
  back = stack.back,
  close = stack.close,
  current = stack.current,
}
