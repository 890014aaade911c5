local WIDTH = 124

---The first control of an action on the device in use, such as "Space".
---@param action string
---@return string
local function control_of(action)
  local name = (corbel.input.controls(action)[1] or action):gsub("^%a+:", "")
  return "[" .. name .. "]"
end

---Writes a station's caption behind the action, centred on `x`. "{jump}" stands for jump's control.
---@param x number
---@param y number
---@param title string
---@param text string
return function(x, y, title, text)
  local left, words = x - WIDTH / 2, text:gsub("{(%w+)}", control_of)
  corbel.draw.layer("back")
  corbel.draw.text(title, left, y, { wrap = WIDTH, align = "center", color = "#f5d250" })
  corbel.draw.text(words, left, y + 13, { wrap = WIDTH, align = "center", color = "#c0cbdc" })
end
