"""The timeline and the graph of ticks, with a real mouse."""

import re

from desktop import WindowTest
from harness import room

SPIKE = 40
SCRIPT = room(
    """
function room:update()
  if corbel.tick() == SPIKE then for _ = 1, 3e7 do end end
  if corbel.tick() == 90 then print "ready" end
end""".replace("SPIKE", str(SPIKE))
)


class TimeTools(WindowTest):
    def setUp(self):
        super().setUp()
        self.write("rooms/hall.lua", SCRIPT)
        self.running = self.open_window(self.game)
        self.running.wait_printed("ready")
        self.xdotool("key", "F5", "key", "F3", "sleep", 0.5)
        geometry = self.xdotool("getwindowgeometry", self.window)
        self.w, self.h = map(int, re.search(r"Geometry: (\d+)x(\d+)", geometry).groups())
        self.last = self.running.trace[-1]["tick"]

    def move(self, x, y, *then):
        self.xdotool("mousemove", "--window", self.window, int(x), int(y), *then, "sleep", 0.2)

    def tick_that_play_resumes_from(self):
        seen = len(self.running.trace)
        self.xdotool("key", "F5")
        self.running.wait_ticks(1)
        return self.running.trace[seen]["tick"] - 1

    def test_a_drag_on_the_timeline_goes_to_that_tick(self):
        self.move(self.w * 0.9, self.h - 8, "mousedown", 1)
        self.move(self.w / 2, self.h / 2, "mouseup", 1)
        self.assertAlmostEqual(self.tick_that_play_resumes_from(), self.last / 2, delta=1)

    def test_a_click_near_a_spike_goes_back_to_it(self):
        self.move(self.w - 9 - (self.last - SPIKE) + 2, 40, "click", 1)
        self.assertEqual(self.tick_that_play_resumes_from(), SPIKE)
