local input = corbel.input

local game = {
  corbel = "0.2",
  start = "court",
  vars = { aim = 0, changes = 0, walked = 0 },
  settings = { pace = { choices = { 60, 90, 140 }, affects_play = true } },
}

function game:update(dt)
  local vars, player = self.vars, self.room.player
  local x, y = input.pointer()
  vars.aim = (vars.aim * 31 + x * 270 + y) % 1000003
  if input.wheel() ~= 0 then
    corbel.settings.adjust("pace", input.wheel())
    vars.changes = vars.changes + 1
  end
  player.speed = corbel.settings.get("pace")
  vars.walked = vars.walked + player.pace * dt
  if input.held("jump") then
    input.rumble(0.8, 0.25)
    input.rumble(0.1, 5)
  end
  assert(not input.held("attack"), "this tick fails")
end

return game
