-- Prints what C libraries are apt to disagree on.
local SPECIAL = { 0, -0.0, 0.5, -1, 3, 1e308, 5e-324, math.huge, -math.huge, 0 / 0 }

for _, x in ipairs(SPECIAL) do
  for _, y in ipairs(SPECIAL) do
    print(x, y, x ^ y, x % (y + 0.0), x // (y + 0.0))
  end
end
for _ = 1, 2000 do
  local x, y = math.random() * 100, math.random() * 8 - 4
  print(("%a %a %a %.17g %.3f %e"):format(x ^ 3, x ^ y, x ^ 0.5, x % y, x, y), x ^ (y * 40))
  print(math.sin(x), math.exp(y), math.log(x), math.atan(y, x), tonumber(("%.17g"):format(x)) == x)
end
print(("%.0f %.0f %.1f %5.2s|%d %x %q"):format(0.5, 2.5, 0.25, "abc", 1 << 62, -1, 0.1))
print("a" < "B", "é" < "z", ("É"):lower(), math.maxinteger // -1, math.tointeger(2 ^ 53))
print(string.packsize("l"), string.packsize("T"), #string.pack("!i1s", 1, "x"))
