"""`corbel check` on rooms that share less than a view of their edge."""

from harness import GameTest

ROOM = """return {
  position = { x = %d, y = %d },
  tiles = ("."):rep(%d) .. ("\\n."):rep(%d - 2) .. "\\nP",
}"""


class Seams(GameTest):
    def warnings(self, x, y, columns=30, rows=17):
        self.write("rooms/hall.lua", ROOM % (0, 0, 30, 17))
        self.write("rooms/yard.lua", ROOM % (x, y, columns, rows))
        return self.corbel("check", self.game).stderr.splitlines()

    def test_rooms_out_of_line_get_one_warning_in_each_edition(self):
        for edition in ("0.1", "0.2"):
            self.write("game.lua", f'return {{ corbel = "{edition}", start = "hall" }}')
            [beside], [above] = self.warnings(480, 48), self.warnings(-16, -272)
            self.assertIn("'hall' and 'yard' share 224 px of their edge", beside)
            self.assertIn("464 px of their edge, less than the view's 480", above)

    def test_a_whole_view_a_corner_or_a_small_rooms_whole_edge_gets_none(self):
        self.assertEqual(self.warnings(480, 2), [])
        self.assertEqual(self.warnings(480, 272), [])
        self.assertEqual(self.warnings(480, 48, rows=5), [])
