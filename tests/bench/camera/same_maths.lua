-- The benchmark's workload in plain Lua 5.4. It must give the same views as engine/camera.
local abs, floor, max, min = math.abs, math.floor, math.max, math.min

local DT, WIDTH, HEIGHT = 1 / 60, 480, 270

local function clamp(value, low, high)
  return value < low and low or value > high and high or value
end

local function damp(value, goal, share)
  return (share >= 1 or abs(goal - value) < 1e-6) and goal or value + (goal - value) * share
end

local function smooth(t)
  return t * t * (3 - 2 * t)
end

local function make_camera(index)
  local function axis(offset, damping, view, area)
    local share = 1 - 0.01 ^ (DT / damping)
    return { offset = offset, share = share, view = view, area = area, glance = 0.0, dead = 0.0 }
  end
  return {
    x = axis(10.3 * index, 0.5, WIDTH, 2000),
    y = axis(-32, 0.3, HEIGHT, 1000),
    zoom = 1,
    scale = 1,
    limits = 0.8,
    look_ahead = 80,
    priority = 0,
    activation = 0,
  }
end

local GLANCE_SHARE = 1 - 0.01 ^ (DT / 0.5)

local function follow_axis(camera, axis, at, before, lead)
  local half = axis.view * camera.scale / 2
  local reach = camera.limits * half
  axis.glance = damp(axis.glance, 0, GLANCE_SHARE)
  local wanted = clamp(at + axis.offset + axis.glance + lead, at - reach, at + reach)
  local position = axis.position
  if position then
    local dead = axis.dead * half
    reach = max(reach, abs(position - before))
    position = damp(position, clamp(position, wanted - dead, wanted + dead), axis.share)
    position = clamp(position, at - reach, at + reach)
  end
  axis.position = position or wanted
  local slack = axis.area - 2 * half
  axis.centre = slack <= 1 / 3 and axis.area / 2 or clamp(axis.position, half, half + slack)
end

local function follow(cameras, target)
  local moved = target.x - target.before_x
  local direction = abs(moved) <= 8 * DT and 0 or moved > 0 and 1 or -1
  local step = (direction * target.heading < 0 and 2 or 1) * DT / 0.8
  local heading = clamp(direction, target.heading - step, target.heading + step)
  for index = 1, #cameras do
    local camera = cameras[index]
    camera.scale = damp(camera.scale, min(1 / camera.zoom, camera.y.area / HEIGHT), 1)
    local lead = camera.look_ahead * heading * abs(heading) * (3 - 2 * abs(heading))
    follow_axis(camera, camera.x, target.x, target.before_x, lead)
    follow_axis(camera, camera.y, target.y, target.before_y, 0)
  end
  target.heading, target.before_x, target.before_y = heading, target.x, target.y
end

local function blend(cameras, layers)
  local best = cameras[1]
  for index = 2, #cameras do
    local camera = cameras[index]
    local tied = camera.priority == best.priority
    if camera.priority > best.priority or tied and camera.activation > best.activation then
      best = camera
    end
  end
  if #layers == 0 or layers[#layers].camera ~= best then
    layers[#layers + 1] = { camera = best, elapsed = 0 }
  end
  for index = #layers, 2, -1 do
    local layer = layers[index]
    layer.elapsed = layer.elapsed + DT
    if layer.elapsed >= 1 - 1e-9 then
      for _ = 2, index do
        table.remove(layers, 1)
      end
      break
    end
    layer.weight = smooth(layer.elapsed)
  end
  local first = layers[1].camera
  local x, y, scale = first.x.centre, first.y.centre, first.scale
  for index = 2, #layers do
    local camera, weight = layers[index].camera, layers[index].weight
    x, y = x + (camera.x.centre - x) * weight, y + (camera.y.centre - y) * weight
    scale = scale + (camera.scale - scale) * weight
  end
  return x, y, scale
end

local function shake(shakes)
  local x, y = 0, 0
  for index = #shakes, 1, -1 do
    local running = shakes[index]
    running.ticks = running.ticks + 1
    local time = running.ticks / 60
    if time >= running.duration then
      table.remove(shakes, index)
    else
      local phase = 2 * (time * 15 % 1)
      local swing = phase < 1 and 4 * phase * (1 - phase) or 4 * (phase - 1) * (phase - 2)
      local size = swing * smooth(1 - time / running.duration) * running.amplitude
      x, y = x + running.x * size, y + running.y * size
    end
  end
  return floor(x + 0.5), floor(y + 0.5)
end

local function snap(axis, centre, scale, anchor)
  local exact, held = centre - axis.view / 2, axis.held
  local moved = held and exact - axis.exact or 0
  local candidate = moved == 0 and floor(exact + 0.5)
    or floor(anchor + 0.5) + floor(exact - anchor + 1e-4 + 0.5)
  if not held or (candidate - held) * moved > 0 or moved == 0 and abs(held - exact) >= 1 then
    held = candidate
  end
  axis.exact, axis.held = exact, held
  local size = axis.view * scale
  return clamp(held + floor((axis.view - size) / 2 + 0.5), 0, floor(axis.area - size))
end

return function(ticks)
  local cameras, layers, shakes = {}, {}, {}
  for index = 0, 7 do
    cameras[index + 1] = make_camera(index)
  end
  local target = { x = 200, heading = 0 }
  local snap_x, snap_y = { view = WIDTH, area = 2000 }, { view = HEIGHT, area = 1000 }
  local checksum = 0
  for tick = 0, ticks - 1 do
    if tick % 25 == 0 then
      cameras[tick // 25 % 8 + 1].activation = tick + 1
    end
    if tick % 20 == 0 then
      shakes[#shakes + 1] = { amplitude = 4, duration = 0.5, ticks = 0, x = 0, y = 1 }
    end
    target.x = target.x + (tick // 600 % 2 == 1 and -160 or 160) / 60
    target.y = 500 + abs(tick % 80 - 40)
    target.before_x, target.before_y = target.before_x or target.x, target.before_y or target.y
    follow(cameras, target)
    local x, y, scale = blend(cameras, layers)
    local shake_x, shake_y = shake(shakes)
    checksum = checksum + snap(snap_x, x, scale, target.x) + shake_x
    checksum = checksum + snap(snap_y, y, scale, target.y) + shake_y
  end
  return checksum
end
