"""The kinds of the rooms nearby are loaded before the player gets there."""

from harness import GameTest, room
from map_files import png, tiled_object, tmx

GO_TO_THE_VAULT = """
room.triggers = { out = { x = 400, y = 224, w = 30, h = 32, to = "vault", press = "up" } }
function room:update()
  if corbel.tick() == 30 then print("leaving") self:go("vault") end
end"""


class Preparation(GameTest):
    def run_with(self, edition, bat, *flags, status=0):
        self.write("game.lua", f'return {{ corbel = "{edition}", start = "hall" }}')
        self.write("tile.png", png(16, 16, (9, 9, 9, 255)))
        self.write("vault.tmx", tmx([tiled_object(1, "bat", 100, 100)]))
        self.write("rooms/vault.lua", 'return { map = "vault.tmx" }')
        self.write("rooms/hall.lua", room(GO_TO_THE_VAULT))
        self.write("entities/bat.lua", bat)
        return self.corbel("game", "--headless", "--ticks", 60, *flags, status=status)

    def test_a_kind_loads_once_and_ahead_only_in_edition_0_2(self):
        bat = 'print("loaded") return { init = function() print("spawned") end }'
        self.assertEqual(self.run_with("0.2", bat).stdout.split(), ["loaded", "leaving", "spawned"])
        self.assertEqual(self.run_with("0.1", bat).stdout.split(), ["leaving", "loaded", "spawned"])

    def test_a_fault_waits_until_the_room_is_entered_and_reads_the_same(self):
        self.write("entities/broken.lua", "return {")
        for bat in (
            "return {",
            'error("no wings")',
            'return { extends = "nothing" }',
            'return { extends = "broken" }',
            'return { states = { fly = {} }, initial = "flu" }',
            'return { sprite = "missing.png" }',
            "return { sprite = 7 }",
        ):
            with self.subTest(bat):
                ahead = self.run_with("0.2", bat, status=1)
                at_once = self.run_with("0.2", bat, "--room", "vault", status=1)
                self.assertEqual(ahead.stdout, "leaving\n")
                self.assertEqual(ahead.stderr.splitlines()[0], at_once.stderr.splitlines()[0])

    def test_the_title_screen_prepares_the_first_room(self):
        self.run_with("0.2", 'print("loaded") return {}')
        self.write("game.lua", 'return { corbel = "0.2", start = "vault", title_screen = true }')
        self.assertEqual(self.corbel("game", "--headless", "--ticks", 20).stdout, "loaded\n")
