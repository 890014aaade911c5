-- Its four frames are red, green, blue and yellow, each with a white top-right corner.
return {
  w = 4,
  h = 4,
  gravity = 0,
  sprite = {
    sheet = "art/blocks.json",
    clips = { swing = { events = { [2] = "strike" }, motion = { { x = 12 } } } },
  },
  initial = "idle",
  states = { idle = {}, swing = {}, other = {} },
  on_clip_event = function(self, name)
    self.heard = (self.heard or "") .. name
  end,
}
