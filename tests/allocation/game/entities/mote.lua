local mote = { w = 4, h = 4 }

function mote:init()
  self:after(1.5, "remove")
end

return mote
