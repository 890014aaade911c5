---Keeps a number within a range. If the range is empty, `low` wins.
---@generic T: number
---@param value T
---@param low T
---@param high T
---@return T
return function(value, low, high)
  if high < value then
    value = high
  end
  return low < value and value or low
end
