"""Progress through read errors, second copies, closed terminals and updates of the game."""

import json
import os
import signal
import subprocess

from harness import CORBEL, FLOOR, GameTest, room

COUNT = "function room:update() self.game.saved.n = self.game.saved.n + 1 end"


class SavedGameTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("game.lua", 'return { corbel = "0.2", start = "hall", saved = { n = 0 } }')
        self.folder = self.scratch / "saves"
        self.file = self.folder / "save.json"

    def run_for(self, ticks, *arguments, **options):
        flags = ["--headless", "--ticks", ticks, "--save-dir", self.folder]
        return self.corbel(self.game, *flags, *arguments, **options)

    def count_in(self, name):
        return json.loads((self.folder / name).read_text())["game"]["n"]


class Files(SavedGameTest):
    def test_a_save_that_cannot_be_read_is_left_alone(self):
        self.write("rooms/hall.lua", room(COUNT))
        self.run_for(5)
        # Not even the superuser can read a folder as a file.
        self.file.rename(self.folder / "real")
        self.file.mkdir()
        self.assertIn("the file is left as it is", self.run_for(2).stderr)
        self.assertEqual(self.count_in("save.json.conflict"), 2)
        self.file.rmdir()
        (self.folder / "real").rename(self.file)
        self.assertEqual(self.run_for(1).stderr, "")
        self.assertEqual(self.count_in("save.json"), 6)

    def test_a_second_copy_does_not_undo_progress(self):
        self.write("rooms/hall.lua", room(COUNT))
        first = self.watch("--save-dir", self.folder)
        self.run_for(500)
        self.assertEqual(first.stop(), 0)
        self.assertEqual(self.count_in("save.json"), 500)
        self.assertEqual(self.count_in("save.json.conflict"), len(first.trace))
        self.assertIn("is another copy running?", first.errors[0])

    def test_an_idle_copy_that_quits_first_is_not_in_the_way(self):
        self.run_for(2)
        idle, busy = (self.watch("--save-dir", self.folder) for _ in range(2))
        idle.stop()
        self.save(busy, "rooms/hall.lua", room(COUNT))
        busy.stop()
        self.assertGreater(self.count_in("save.json"), 0)
        self.assertEqual(list(self.folder.glob("*conflict*")), [])

    def test_closing_the_terminal_saves(self):
        self.write("rooms/hall.lua", room(COUNT))
        game = self.watch("--save-dir", self.folder, "--record", "run.rec")
        for _ in range(2):
            game.process.send_signal(signal.SIGHUP)
        self.assertEqual(game.process.wait(), 0)
        self.assertGreater(self.count_in("save.json"), 0)
        self.assertTrue((self.scratch / "run.rec").exists())

    def test_output_that_nothing_reads_any_more_saves(self):
        self.write("rooms/hall.lua", room(COUNT))
        reader, writer = os.pipe()
        os.close(reader)
        command = [CORBEL, self.game, "--headless", "--trace", "-", "--save-dir", self.folder]
        subprocess.run(command, stdout=writer, stderr=writer, env=self.env, timeout=60, check=False)
        os.close(writer)
        self.assertEqual(self.count_in("save.json"), 1)

    def test_an_output_that_cannot_be_written_is_refused_before_any_tick(self):
        self.write("rooms/hall.lua", room("function room:enter() print 'began' end"))
        for flag in ("--record", "--screenshot", "--trace"):
            for path in ("no/such/file", "game", "game/game.lua/file"):
                result = self.run_for(1, flag, path, status=1)
                self.assertIn(f"{path}: cannot write", result.stderr)
                self.assertEqual(result.stdout, "")
        self.run_for(1, "--record", "run.rec")
        self.assertEqual([path.name for path in self.scratch.glob("run*")], ["run.rec"])

    def test_a_save_too_large_to_load_is_not_written(self):
        self.run_for(1)
        self.write("rooms/hall.lua", room("room.saved = { text = ('x'):rep(33 << 20) }"))
        self.assertIn("32 MiB", self.run_for(1, status=1).stderr)
        self.assertLess(self.file.stat().st_size, 1000)

    def test_a_save_at_the_limit_of_depth_loads(self):
        self.write(
            "rooms/hall.lua",
            room("""
            function room:enter()
              local at, depth = self.game.saved, 0
              while at.inner do at, depth = at.inner, depth + 1 end
              print(depth)
              for _ = depth + 1, 62 do at.inner = { value = 1 } at = at.inner end
            end"""),
        )
        self.run_for(1)
        self.assertEqual(self.run_for(1).stdout, "62\n")

    def test_the_id_names_a_packs_saves_whatever_its_title(self):
        self.env.update(SDL_VIDEODRIVER="dummy", ASAN_OPTIONS="detect_leaks=0")
        self.write("rooms/hall.lua", room(COUNT))
        for title, word in (("one", b"my/id"), ("two", b"\xef\xbb\xbf my/id\r\n")):
            self.write(
                "game.lua", f'return {{ title = "{title}", start = "hall", saved = {{n=0}} }}'
            )
            self.write("game.id", word)
            self.corbel("pack", self.game, title)
            self.corbel("--ticks", 2, program=self.scratch / title / title)
        self.folder = self.scratch / "corbel/my-id"
        self.assertEqual(self.count_in("save.json"), 4)

    def test_ids_in_other_alphabets_stay_apart(self):
        self.env.update(SDL_VIDEODRIVER="dummy", ASAN_OPTIONS="detect_leaks=0")
        self.write("rooms/hall.lua", room(COUNT))
        self.write("game.lua", 'return { title = "quest", start = "hall", saved = {n=0} }')
        for word in ("勇者", "魔王"):
            self.write("game.id", word)
            self.corbel("pack", self.game, "quest")
            self.corbel("--ticks", 2, program=self.scratch / "quest/quest")
            self.folder = self.scratch / "corbel" / word
            self.assertEqual(self.count_in("save.json"), 2)

    def test_new_games_never_share_an_id(self):
        ids = set()
        for parent in ("a", "b"):
            self.corbel("new", f"{parent}/My Game")
            ids.add((self.scratch / parent / "My Game/game.id").read_text())
        self.assertEqual(len(ids), 2)
        self.assertRegex(ids.pop(), r"^my-game-[0-9a-f]{12}\n$")


def gem(number, x, name="gem"):
    once = '<properties><property name="once" type="bool" value="true"/></properties>'
    return (
        f'<object id="{number}" name="{name}" type="pickup" x="{x}" y="64">{once}<point/></object>'
    )


def level(*objects):
    cells = ",".join(["0"] * 120 + ["1"] * 30)
    return f"""<map orientation="orthogonal" width="30" height="5" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <tile id="0"/></tileset>
        <layer name="solid" width="30" height="5"><data encoding="csv">{cells}</data></layer>
        <objectgroup><object id="99" type="player" x="24" y="64"><point/></object>
        {"".join(objects)}</objectgroup></map>"""


LIST_PICKUPS = """events = { room_entered = function(game)
  for _, pickup in ipairs(game.room:all("pickup")) do print(pickup.x) end end }"""


class Pickups(SavedGameTest):
    def remaining(self):
        return [int(x) for x in self.run_for(0).stdout.split()]

    def use_world(self, name, *objects):
        self.write(f"{name}.tmx", level(*objects))
        listed = {"fileName": f"{name}.tmx", "x": 0, "y": 0, "width": 480, "height": 80}
        self.write("all.world", json.dumps({"type": "world", "maps": [listed]}))
        self.write(
            "game.lua", f'return {{ start = "{name}", world = "all.world", {LIST_PICKUPS} }}'
        )

    def test_namesakes_in_a_map_are_told_apart_through_edits(self):
        for name in ("gem", ""):
            self.file.unlink(missing_ok=True)
            self.use_world("cave", gem(1, 300, name), gem(2, 24, name), gem(3, 400, name))
            self.run_for(3)
            self.assertEqual(self.remaining(), [300, 400])
            self.use_world("cave", gem(4, 100, name), gem(2, 200, name), gem(1, 310, name))
            self.assertEqual(self.remaining(), [100, 310])
            self.use_world("cave", gem(1, 310, name))
            self.assertEqual(self.remaining(), [310])

    def test_the_only_one_of_its_name_stays_collected_when_it_is_made_again(self):
        self.use_world("cave", gem(1, 24))
        self.run_for(3)
        self.use_world("cave", gem(7, 200))
        self.assertEqual(self.remaining(), [])

    def test_namesakes_from_a_script_are_told_apart(self):
        self.write("game.lua", f'return {{ start = "hall", {LIST_PICKUPS} }}')
        self.write(
            "rooms/hall.lua",
            room("""function room:enter()
            for _, x in ipairs { 40, 300, 400 } do
              self:spawn("pickup", { name = "gem", once = true, x = x, y = 256 })
            end end"""),
        )
        self.run_for(3)
        self.assertEqual(self.remaining(), [300, 400])

    def test_a_level_that_is_renamed_between_runs_keeps_its_pickups(self):
        self.use_world("cave", gem(1, 24), gem(2, 300))
        self.run_for(3)
        (self.game / "cave.tmx").unlink()
        self.use_world("grotto", gem(1, 24), gem(2, 300))
        self.assertEqual(self.remaining(), [300])
        self.assertNotIn("cave", self.file.read_text())

    def test_a_room_that_is_renamed_and_changed_is_followed_when_the_game_says_so(self):
        script = """room.saved = { visits = 0 }
            function room:enter()
              self.saved.visits = self.saved.visits + 1 print(self.saved.visits)
            end"""
        self.write("rooms/hall.lua", room(script))
        self.run_for(1)
        (self.game / "rooms/hall.lua").unlink()
        self.write("rooms/nave.lua", room(script, FLOOR.replace("#.P.", "#..P")))
        self.write(
            "game.lua",
            """return { corbel = "0.2", start = "nave",
            save = { renamed_rooms = { hall = "nave" } } }""",
        )
        self.assertEqual(self.run_for(1).stdout, "2\n")


class Checkpoints(SavedGameTest):
    def lay_out(self, checkpoints, ground="#"):
        spawns = "".join(f'self:spawn("checkpoint", {{ x = {x}, y = 256 }}) ' for x in checkpoints)
        tiles = FLOOR[:-60] + "#" * 8 + ground * 12 + "#" * 40
        self.write("rooms/hall.lua", room(f"function room:enter() {spawns} end", tiles))

    def setUp(self):
        super().setUp()
        self.lay_out([200, 600])
        self.play("80 right", "--save-dir", self.folder)

    def resume(self, ticks):
        trace = self.play(str(ticks), "--save-dir", self.folder)
        states = [line["player"]["state"] for line in trace]
        deaths = sum(a != "dead" and b == "dead" for a, b in zip(["", *states], states))
        return trace[-1]["player"]["x"], deaths

    def test_he_follows_a_checkpoint_that_has_moved(self):
        self.lay_out([600, 100], ".")
        self.assertEqual(self.resume(30), (100, 0))

    def test_he_does_not_take_another_for_one_that_is_gone(self):
        self.lay_out([600])
        self.assertEqual(self.resume(30), (200, 0))

    def test_one_over_a_pit_or_spikes_gives_way_to_the_start_for_good(self):
        good = self.file.read_text()
        for ground in ".^":
            for checkpoints in ([200, 600], []):
                self.file.write_text(good)
                self.lay_out(checkpoints, ground)
                self.assertEqual(self.resume(400), (40, 2))
                self.assertEqual(self.resume(30), (40, 0))

    def test_ordinary_deaths_never_cost_the_checkpoint(self):
        self.write(
            "game.lua",
            """return { start = "hall", update = function(game)
            if corbel.tick() % 100 == 20 then game.room.player.hp = 0 end end }""",
        )
        self.assertEqual(self.resume(410), (200, 4))
