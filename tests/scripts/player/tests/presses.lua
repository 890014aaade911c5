-- A press does one thing.
local drive = require "drive"

local tests = {}

tests["the press that closes a line does not open it again"] = function(t)
  local function talk(self)
    if corbel.input.pressed("interact") then
      self:play("talk")
    end
  end
  drive.start(t, nil, nil, {
    triggers = { friend = { x = 150, y = 130, w = 40, h = 30, stay = talk } },
    cutscenes = {
      talk = function(_, scene)
        scene:say("Hello.")
      end,
    },
  })
  for _, playing in ipairs { "talk", false } do
    t:hold("interact")
    t:wait(40)
    t:equal(t.room:playing() or false, playing)
  end
end

return tests
