local layout = require "kit.menu.layout"
local stack = require "kit.menu.stack"

local support = {}

function support.tap(t, actions)
  for action in actions:gmatch("%S+") do
    t:hold(action)
    t:wait()
  end
end

function support.placed()
  return layout.of(stack.top())
end

function support.labels()
  local labels = {}
  for index, row in ipairs(support.placed().rows) do
    labels[index] = row.label
  end
  return labels
end

-- The input that puts the pointer on a row, at `x` or else on its label.
function support.over(label, x)
  local placed, unit = support.placed(), require("kit.menu.style").unit()
  for index, row in ipairs(placed.rows) do
    if row.label == label then
      local y = placed.list.y + (index - placed.first) * placed.row_h + 3
      return ("pointer=%d,%d"):format((x or placed.list.x + 14) * unit, y * unit)
    end
  end
  error("no row " .. label)
end

function support.click(t, label, x)
  t:hold(support.over(label, x) .. " kit_menu_click attack")
  t:wait()
end

return support
