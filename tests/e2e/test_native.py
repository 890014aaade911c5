"""scripts/api/native.lua declares what C registers, and users never see it."""

import re

from harness import CORBEL_TESTING, ROOT, GameTest, room


class Declarations(GameTest):
    def test_they_are_what_is_registered(self):
        self.write("rooms/hall.lua", room('for name in pairs(require "native") do print(name) end'))
        result = self.corbel("game", "--headless", "--ticks", 1, program=CORBEL_TESTING)
        text = (ROOT / "scripts/api/native.lua").read_text()
        declared = re.findall(r"^---@field (\w+)", text, re.MULTILINE)
        self.assertGreater(len(declared), 100)
        self.assertCountEqual(result.stdout.split(), declared)

    def test_they_are_in_neither_the_reference_nor_a_new_game(self):
        self.assertNotIn("entity_create", (ROOT / "docs/reference.md").read_text())
        self.corbel("new", "fresh")
        copied = {path.name for path in (self.scratch / "fresh/.corbel/api").rglob("*.lua")}
        declared = {path.name for path in (ROOT / "scripts/api").rglob("*.lua")}
        self.assertEqual(copied, declared - {"native.lua"})
