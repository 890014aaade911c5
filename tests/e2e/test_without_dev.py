"""What a game does never depends on scripts/dev, on another file's text, or on a marker file."""

import shutil

from harness import CORBEL, CORBEL_TESTING, ROOT, GameTest, room

MOVES = "10\n90 right\n20 right jump\n20 right attack\n120 right dash\n60 left jump\n"


class WithoutDev(GameTest):
    def setUp(self):
        super().setUp()
        data = self.scratch / "prefix/share/corbel"
        shutil.copytree(ROOT / "scripts", data / "scripts", ignore=shutil.ignore_patterns("dev"))
        (data / "content").symlink_to(ROOT / "content")
        (self.scratch / "prefix/bin").mkdir()
        self.bare = shutil.copy(CORBEL, self.scratch / "prefix/bin")

    def test_only_development_hashes_around_draw(self):
        self.write("game.lua", 'return { start = "hall" }')
        self.write("rooms/hall.lua", room("function room:draw() self.vars.n = 1 end"))
        flags = [self.game, "--headless", "--ticks", 1, "--screenshot", "a.png"]
        self.assertEqual(self.corbel(*flags, program=self.bare).stderr, "")
        self.assertIn("draw may not change the world", self.corbel(*flags, status=1).stderr)

    def test_games_play_to_the_same_trace_and_hashes(self):
        (self.scratch / "input.txt").write_text(MOVES)
        self.write("game.lua", 'return { start = "hall", titel = "x", unread = 1 }')
        self.write(
            "rooms/hall.lua",
            room("""
            room.updte = function() end
            function room:update() self.vars.known = pcall(function() return nothing end) end"""),
        )
        games = [
            (self.game,),
            (ROOT / "content/template",),
            (ROOT / "content/examples/camera",),
            (ROOT / "content/demo", "--room", "meadow"),
            (ROOT / "content/demo", "--room", "nave"),
        ]
        for game in games:
            with self.subTest(game=game):
                flags = [*game, "--headless", "--input", "input.txt", "--trace", "-"]
                without = self.corbel(*flags, "--screenshot", "a.png", program=self.bare)
                self.assertEqual(without.stderr, "")
                self.assertEqual(without.stdout.count('"hash"'), 320)
                self.assertEqual(
                    without.stdout, self.corbel(*flags, "--screenshot", "b.png").stdout
                )
                self.assertEqual(
                    *((self.scratch / name).read_bytes() for name in ("a.png", "b.png"))
                )

    def test_errors_name_the_file_and_the_cause(self):
        cases = [
            (room("function room:enter() print(scroe) end"), r":2: unknown global 'scroe'"),
            (room("function room:enter() score = 1 end"), r":2: .*undeclared global 'score'"),
            (room("function room:enter() self:spwan() end"), r":2: .*method 'spwan'"),
            (room("room.areas = { a = { x = 0 } }"), r": .*area"),
            (room("room.update = 3"), r": .*update.*function"),
            (room(tiles="##\n#?"), r": .*'\?'"),
            ("return {", r":1: unexpected symbol"),
        ]
        for text, cause in cases:
            with self.subTest(cause=cause):
                self.write("rooms/hall.lua", text)
                result = self.corbel(
                    "game", "--headless", "--ticks", 1, program=self.bare, status=1
                )
                self.assertRegex(result.stderr, r"^game/rooms/hall\.lua" + cause)


class GameFile(GameTest):
    def run_briefly(self):
        return self.corbel("game", "--headless", "--ticks", 1).stderr

    def test_a_key_that_no_script_reads_is_only_a_warning(self):
        self.write("game.lua", 'return { start = "hall", tile = 16 }')
        self.assertEqual(
            self.run_briefly(),
            "game/game.lua:1: warning: unknown key 'tile'; did you mean 'title'?\n",
        )
        self.write("size.lua", "return function(game) return game.tile end")
        self.assertEqual(self.run_briefly(), "")

    def test_files_that_nothing_requires_cannot_stop_it_loading(self):
        self.write("game.lua", 'return { start = "hall", tile = 16 }')
        for contents in (
            b"return { " + b"{ tile = 1 }, " * 1_000_000 + b"}",
            b"\xff\xfe\0\xd8\0",
            b"\0tile[[",
        ):
            self.write("unused.lua", contents)
            self.run_briefly()


class PrivateModules(GameTest):
    def test_only_the_testing_program_opens_them(self):
        (self.scratch / ".engine-tests").touch()
        self.write("game.lua", 'require "native"\nreturn { start = "hall" }')
        self.assertIn(
            "unknown module 'native'",
            self.corbel("game", "--headless", "--ticks", 1, status=1).stderr,
        )
        self.corbel("game", "--headless", "--ticks", 1, program=CORBEL_TESTING)
