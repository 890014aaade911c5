-- A batch that sets each of an object's `fields` to each of the odd values that `names` lists.
return function(world, label, object, fields, names)
  local odd = {}
  for _, value in ipairs(require("odd_values")(world)) do
    if not names or names[value[1]] then
      odd[#odd + 1] = value
    end
  end
  return {
    place = "update",
    count = #fields * #odd,
    make = function(number)
      local field, value = fields[(number - 1) // #odd + 1], odd[(number - 1) % #odd + 1]
      return ("%s.%s = %s"):format(label, field, value[1]),
        function()
          object[field] = value[2]
        end
    end,
  }
end
