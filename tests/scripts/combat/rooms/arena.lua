local room = {
  tiles = ("#"):rep(48) .. "\n" .. ("###" .. ("."):rep(42) .. "###\n"):rep(11) .. [[
#..............................................#
#..............................................#
#P.............................................#
################################################
################################################
]],
  music = "kit:sounds/checkpoint.wav",
}

function room:enter()
  self:spawn("door", { name = "west", x = 40, y = 240, open = true })
  self:spawn("door", { name = "east", x = 728, y = 240 })
  self:spawn("boss", {
    name = "boss",
    x = 480,
    y = 240,
    music = "kit:sounds/roar.wav",
    greeting = "Turn back.",
    farewell = "Ring it, then.",
  })
end

return room
