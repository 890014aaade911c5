"""Renaming, in the editor, the level that the player is in."""

from harness import GameTest
from map_files import ROWS, ldtk, ldtk_entity, ldtk_level

RAISED = ROWS[1:] + ROWS[16:]  # the floor's top is at y = 240


def project(name, rows=ROWS):
    player = [ldtk_entity("Player", "p", 32, 240)]
    return ldtk([ldtk_level(name, 0, 0, player, rows), ldtk_level("Two", 480, 0, player)])


class Renames(GameTest):
    def start(self, room_id):
        self.write("game.lua", 'return { start = "Two", world = "w.ldtk" }')
        self.write("w.ldtk", project("One"))
        return self.watch("--room", room_id)

    def assert_plays(self, running, room_id, floor):
        running.wait_ticks(10)
        self.assertEqual((running.trace[-1]["room"], running.trace[-1]["player"]["y"]), (room_id, floor))

    def test_play_goes_on_with_the_rooms_data_and_its_checkpoint(self):
        running = self.start("One")
        game = 'return { start = "Two", world = "w.ldtk", update = function(self) %s end }'
        self.save(running, "game.lua", game % "self.room.saved.n = 7; self:set_checkpoint(99, 240)")
        self.save(running, "game.lua", game % "print(self.room.id, self.room.saved.n, self:checkpoint().room)")
        self.save(running, "w.ldtk", project("Home", RAISED))
        self.assert_plays(running, "Home", 240)
        self.assertEqual(running.printed[-1], "Home\t7\tHome")
        self.save(running, "w.ldtk", project("HOME"))
        self.assert_plays(running, "HOME", 256)
        self.assertEqual([line for line in running.errors if not line.startswith("reloaded")], [])

    def test_play_goes_on_in_a_bare_project(self):
        running = self.launch(self.write("w.ldtk", project("One")), "--headless", "--watch", "--trace", "-")
        running.wait_ticks(1)
        self.save(running, "w.ldtk", project("Home", RAISED))
        self.assert_plays(running, "Home", 240)

    def check_script(self, script, complaint, mend, room_id):
        self.write("rooms/one.lua", script)
        running = self.start("one")
        self.write("w.ldtk", project("Home", RAISED))
        self.assertIn("rooms/one.lua:1: ", running.wait_error(complaint))
        self.assert_plays(running, "one", 256)
        mend()
        running.wait_error(f"reloaded {self.game / 'w.ldtk'}")
        self.assert_plays(running, room_id, 240)

    def test_a_script_that_names_the_old_level_waits_to_be_mended(self):
        self.check_script('return { level = "One" }', "unknown level 'One'",
                          lambda: self.write("rooms/one.lua", 'return { level = "Home" }'), "one")

    def test_a_script_that_was_named_after_it_may_name_it(self):
        self.check_script("return {}", "its level 'One' is gone; add level = \"Home\"",
                          lambda: self.write("rooms/one.lua", 'return { level = "Home" }'), "one")

    def test_a_script_that_was_named_after_it_may_be_renamed_too(self):
        self.check_script("return {}", "its level 'One' is gone",
                          lambda: (self.game / "rooms/one.lua").rename(self.game / "rooms/home.lua"), "home")
