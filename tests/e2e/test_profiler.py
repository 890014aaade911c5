"""--profile writes collapsed stacks, and changes nothing."""

import re

from harness import GameTest, room

HOT = """
local function grind(self)
  for i = 1, 60000 do self.sum = (self.sum or 0) + i % 7 end
end
return { update = function(self) grind(self) self.roll = math.random() end }
"""


class Profile(GameTest):
    def setUp(self):
        super().setUp()
        self.write("entities/mill;stone.lua", HOT)
        self.write(
            "rooms/hall.lua",
            room('function room:enter() self:spawn("mill;stone", { x = 40, y = 40 }) end'),
        )

    def test_the_time_is_found_under_its_phase_and_the_run_is_the_same(self):
        plain = self.play("120 right\n")
        self.assertEqual(self.play("120 right\n", "--profile", "stacks.txt"), plain)
        samples = {}
        for line in (self.scratch / "stacks.txt").read_text().splitlines():
            stack, count = re.fullmatch(r"(.+) ([1-9]\d*)", line).groups()
            self.assertNotIn(stack, samples)
            samples[stack] = int(count)
        in_ticks = [stack for stack in samples if stack.startswith("tick;")]
        self.assertRegex(
            max(in_ticks, key=samples.get),
            r"^tick;scripts;.*;grind \(entities/mill_stone\.lua:2\)$",
        )

    def test_a_file_that_cannot_be_written_is_refused_before_the_run(self):
        result = self.corbel(self.game, "--headless", "--profile", "no/such/stacks.txt", status=1)
        self.assertIn("no/such/stacks.txt", result.stderr)
