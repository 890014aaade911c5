"""Play, recordings and `corbel test` share one list of actions and one way to run a tick."""

from harness import GameTest, room

SHOW = """
function room:update()
  if corbel.input.pressed("whistle") then print("whistle at " .. corbel.tick()) end
end"""


class TickInput(GameTest):
    def setUp(self):
        super().setUp()
        # The game's own actions fill the list, so that the last has the top bit of the set.
        self.write("game.lua", 'return { start = "hall" }')
        (self.scratch / "input.txt").write_text("1 no_such_thing_at_all")
        said = self.corbel("game", "--headless", "--input", "input.txt", status=1).stderr
        spare = 63 - len(said.partition("the actions are")[2].split())
        actions = "".join(f"a{number} = {{}}, " for number in range(spare))
        self.write(
            "game.lua", f'return {{ start = "hall", actions = {{ {actions} whistle = "key:Q" }} }}'
        )
        self.write("rooms/hall.lua", room(SHOW))

    def test_the_last_action_is_played_recorded_and_replayed(self):
        (self.scratch / "input.txt").write_text("1 no_such_thing_at_all")
        said = self.corbel("game", "--headless", "--input", "input.txt", status=1).stderr
        self.assertEqual(said.partition("the actions are")[2].split()[63:], ["whistle"])
        (self.scratch / "input.txt").write_text("2 a0\n3 whistle right\n")
        for flags in (["input.txt", "--record", "run.rec"], ["run.rec"]):
            result = self.corbel("game", "--headless", "--input", *flags)
            self.assertEqual(result.stdout, "whistle at 3\n")

    def test_a_failed_test_leaves_the_ticks_that_it_ran(self):
        self.write(
            "tests/tune.lua",
            'return function(t) t:wait(2) coroutine.yield("done") t:hold("whistle") t:ok(nil) end',
        )
        result = self.corbel("test", "game", status=1)
        self.assertIn("whistle at 3\n", result.stdout)
        recording = result.stderr.partition("--input ")[2].strip()
        replay = self.corbel("game", "--headless", "--input", recording)
        self.assertEqual(replay.stdout, "whistle at 3\n")
