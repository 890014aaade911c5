"""Editions: the line in game.lua, its rules, and every row of scripts/runtime/editions.lua."""

import json
import shutil
import subprocess
from pathlib import Path

from harness import CORBEL, ROOT, GameTest, room
from map_files import png, tiled_object, tiled_property, tmx

OLD, NEW = "", 'corbel = "0.2", '


def game(line, more=""):
    return f'return {{ {line}start = "hall", {more} }}\n'


class TheLine(GameTest):
    def refusal(self, value):
        self.write("game.lua", f'return {{\n  start = "hall",\n  corbel = {value},\n}}')
        played = self.corbel("game", "--headless", "--ticks", 1, status=1).stderr
        checked = self.corbel("check", "game", status=1).stderr
        self.assertEqual(checked.splitlines(), played.splitlines()[:1])
        self.assertIn("game.lua:3: ", checked)
        return checked

    def test_an_unknown_edition_is_refused_naming_both(self):
        for name in ("0.3", "0.2.0", ""):
            self.assertRegex(self.refusal(f'"{name}"'), f'edition "{name}".*newest is "0.2"')

    def test_an_edition_must_be_text(self):
        self.assertIn('in quotes, as in corbel = "0.2", not the number 0.2', self.refusal("0.2"))
        for value in ("false", "true", "{}"):
            self.assertIn("in quotes", self.refusal(value))

    def test_what_is_shipped_uses_the_newest(self):
        examples = ROOT.glob("content/examples/*/game.lua")
        for path in (ROOT / "content/template/game.lua", *examples):
            self.assertIn('corbel = "0.2"', path.read_text(), path)
        for page in ROOT.glob("docs/*.md"):
            for block in page.read_text().split("```lua\n-- game.lua\n")[1:]:
                self.assertIn('corbel = "0.2"', block.split("```")[0], page)


class Fractions(GameTest):
    def path(self, line, update, fields="x = 100, y = 100, gravity = 0", before=""):
        """Where a body is after each of its first five updates."""
        self.write("game.lua", game(line))
        self.write("entities/slab.lua", 'return { w = 99, gravity = 0, body = { type = "solid" } }')
        self.write(
            "entities/dot.lua",
            f"""
            return {{ update = function(self) {update}; print(self.x, self.y) end }}""",
        )
        self.write(
            "rooms/hall.lua",
            room(f'function room:enter() {before} self:spawn("dot", {{ {fields} }}) end'),
        )
        printed = self.corbel("game", "--headless", "--ticks", 5).stdout
        return [tuple(map(int, line.split())) for line in printed.splitlines()]

    def xs(self, *arguments):
        return [x for x, _ in self.path(*arguments)]

    def test_assigning_sets_the_place(self):
        self.assertEqual(self.path(NEW, "self.x, self.y = 100.5, 90.4"), [(101, 90)] * 5)
        self.assertEqual(self.xs(NEW, "self.x = 100; self:move(0.4, 0)"), [100] * 5)
        self.assertEqual(self.xs(NEW, "self.x = 100.4; self:move(0.4, 0)"), [101] * 5)

    def test_move_carries_fractions_over(self):
        self.assertEqual(
            self.path(NEW, "self:move(0.4, -0.4)"),
            [(100, 100), (101, 99), (101, 99), (102, 98), (102, 98)],
        )
        self.assertEqual(self.xs(NEW, "self:move(-1.6, 0)"), [98, 97, 95, 94, 92])

    def test_move_carries_them_on_a_floor_and_on_a_solid(self):
        on_floor = "x = 100, y = 256, gravity = 0"
        self.assertEqual(self.path(NEW, "self:move(0.4, -0.4)", on_floor)[-1], (102, 254))
        slab = 'self:spawn("slab", { x = 100, y = 116 })'
        self.assertEqual(self.xs(NEW, "self:move(0.4, 0)", "x = 100, y = 100", slab)[-1], 102)

    def test_a_carried_move_stops_at_a_wall(self):
        self.assertEqual(self.xs(NEW, "self:move(-0.9, 0)", "x = 26, y = 256"), [25] + [24] * 4)

    def test_edition_0_1_keeps_its_own_rules(self):
        for line in (OLD, 'corbel = "0.1", '):
            self.assertEqual(self.xs(line, "self.x = 100.5"), [101, 100, 101, 100, 101])
            self.assertEqual(self.xs(line, "self:move(0.4, 0)"), [100] * 5)

    def test_a_test_may_choose_the_edition(self):
        self.write(
            "tests/a.lua",
            """return function(t)
          t:start("hall", { corbel = "0.2" })
          local x = t.player.x
          for _ = 1, 5 do t.player:move(0.4, 0) end
          assert(t.player.x == x + 2)
        end""",
        )
        self.assertIn("1 passed", self.corbel("test", "game").stdout)


# These rows try each group even while no real row uses it. Most pass off a name of release 0.1.0
# as new.
SAMPLE_ROWS = """
    { "game_key", "background" }, { "room_key", "hud" }, { "kind_key", "draw" },
    { "camera_key", "line_of_sight" }, { "look_key", "visible" },
    { "game_method", "paused" }, { "room_method", "objects" }, { "entity_method", "drop_through" },
    { "kind", "dummy" }, { "kit_field", "player.states.ladder" }, { "map_class", "beacon" },
    { "player", "run_speed", default = 99 }, { "camera", "look_ahead", default = false },
    { "tile_property", "shove" },
"""
SAMPLE_SYSTEM = """
return {
  control = function()
    local hall = require("runtime.rooms").current.self
    local tile = hall.map and hall:tile("ground", hall.player.x, hall.player.y + 1)
    if tile and tile.properties.shove and require("runtime.editions").has("tile_property", "shove")
    then
      hall.player:move(1, 0)
    end
  end,
  check_room = function(room)
    if room.def.suspicious then
      require("runtime.editions").lenient(room.place):at("suspicious"):report("a new finding")
    end
  end,
}
"""
LIST_ROWS = """
for _, edition in ipairs(require("runtime.editions").CHANGES) do
  for _, row in ipairs(edition) do print(row[1], row[2], row.default) end
end
"""
# No key takes all of these, and a game's own field takes any.
ODD_VALUES = ('"odd"', "-7", "{ odd = {} }")


class Rows(GameTest):
    """Runs a copy of the engine whose table has the sample rows as well as the real ones."""

    def setUp(self):
        super().setUp()
        self.program = self.scratch / "engine/bin/corbel"
        self.program.parent.mkdir(parents=True)
        shutil.copy(CORBEL, self.program)
        data = self.scratch / "engine/share/corbel"
        scripts = shutil.copytree(ROOT / "scripts", data / "scripts")
        (data / "content").symlink_to(ROOT / "content")
        private = (
            "runtime.editions",
            "kit.director.settings",
            "kit.player.tuning",
            "kit.cutscene.style",
        )
        self.insert(scripts / "runtime/editions.lua", '    name = "0.2",\n', SAMPLE_ROWS)
        self.insert(
            scripts / "kit/public.lua",
            "return {\n",
            "".join(f'["{name}"] = "require",' for name in private),
        )
        self.insert(scripts / "kit/systems.lua", "return {\n", '"kit.sample",')
        (scripts / "kit/sample.lua").write_text(SAMPLE_SYSTEM)

    def insert(self, path: Path, after, text):
        self.assertIn(after, path.read_text())
        path.write_text(path.read_text().replace(after, after + text, 1))

    def attempt(self, line, files, *command):
        """Runs a fresh game of these files, in which `game` is added to game.lua's table."""
        shutil.rmtree(self.game)
        self.write("game.lua", game(line, files.get("game", "")))
        self.write("tile.png", png(16, 16, (90, 90, 90, 255)))
        for name, text in {"rooms/hall.lua": room(), **files}.items():
            if name != "game":
                self.write(name, text)
        command = command or ("game", "--headless", "--ticks", "3", "--screenshot", "shot.png")
        result = subprocess.run(
            [self.program, *command],
            cwd=self.scratch,
            env=self.env,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        self.assertNotIn("Sanitizer", result.stderr)
        return result

    def printed(self, line, lua, files=None, script=""):
        """What `lua` prints as the room is entered."""
        script = room(f"{script}\nfunction room:enter() {lua} end")
        result = self.attempt(line, {"rooms/hall.lua": script, **(files or {})})
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout.strip()

    def findings(self, line, files):
        return self.attempt(line, files, "check", "game").stderr

    def try_key(self, name, holder, files_with):
        """In 0.1 any value is the game's own and changes nothing; in 0.2 it is checked."""

        def files(value):
            found = files_with(f"{name} = {value}" if value else "")
            script = f"""function room:enter()
              local thing = self:spawn("thing", {{ x = 99, y = 256 }})
              print(type({holder}.{name}))
            end"""
            found["rooms/hall.lua"] = room(found.pop("room", "") + "\n" + script)
            return {"entities/thing.lua": "return {}", **found}

        self.assertEqual(self.attempt(OLD, files(None)).stdout, "nil\n")
        plain = (self.scratch / "shot.png").read_bytes()
        for value, kind in zip(ODD_VALUES, ("string", "number", "table")):
            result = self.attempt(OLD, files(value))
            self.assertEqual((result.stdout, result.stderr), (kind + "\n", ""))
            self.assertEqual((self.scratch / "shot.png").read_bytes(), plain)
            self.assertEqual(self.findings(OLD, files(value)), "")
            typo = files_with(f"{name}{name[-1]} = {value}")
            typo["rooms/hall.lua"] = room(typo.pop("room", ""))
            self.assertNotIn(f"'{name}'", self.findings(OLD, typo))
        self.assertTrue(any(self.findings(NEW, files(value)) for value in ODD_VALUES))

    def try_game_key(self, name, _):
        self.try_key(name, "self.game", lambda entry: {"game": entry})

    def try_room_key(self, name, _):
        self.try_key(name, "self", lambda entry: {"room": entry and "room." + entry})

    def try_kind_key(self, name, _):
        self.try_key(name, "thing", lambda entry: {"entities/thing.lua": f"return {{ {entry} }}"})

    def try_closed_key(self, name, files_with):
        """These tables never took keys of the game's own."""
        self.assertRegex(self.findings(OLD, files_with(name)), f"unknown [a-z ]*'{name}'")
        self.assertNotIn(f"'{name}'", self.findings(OLD, files_with(name + name[-1])))
        self.assertNotRegex(self.findings(NEW, files_with(name)), f"unknown [a-z ]*'{name}'")

    def try_camera_key(self, name, _):
        def in_game(key):
            return {"game": f"camera = {{ {key} = 1 }}"}

        def in_room(key):
            return {"rooms/hall.lua": room(f"room.cameras = {{ c = {{ {key} = 1 }} }}")}

        only_in_rooms = f"setting '{name}'" in self.findings(NEW, in_game(name))
        self.try_closed_key(name, in_room if only_in_rooms else in_game)
        self.assertIn(f"unknown key '{name}'", self.findings(OLD, in_room(name)))

    def try_look_key(self, name, _):
        self.try_closed_key(
            name, lambda key: {"entities/thing.lua": f"return {{ look = {{ {key} = 1 }} }}"}
        )

    def try_method(self, name, holder):
        lua = f"print(type({holder}.{name}))"
        self.assertEqual([self.printed(line, lua) for line in (OLD, NEW)], ["nil", "function"])
        typo = room(f"function room:enter() {holder}:{name}{name[-1]}() end")
        self.assertNotIn(f"'{name}'", self.attempt(OLD, {"rooms/hall.lua": typo}).stderr)

    def try_game_method(self, name, _):
        self.try_method(name, "self.game")

    def try_room_method(self, name, _):
        self.try_method(name, "self")

    def try_entity_method(self, name, _):
        self.try_method(name, "self.player")

    def spawned_by_map(self, line, name, files=None, **properties):
        level = tmx([tiled_object(1, name, 200, 240, 16, 16, **properties)])
        lua = f'print(#self:all("{name}"))'
        script = 'room.tiles, room.map = nil, "hall.tmx"'
        return self.printed(line, lua, {"hall.tmx": level, **(files or {})}, script)

    def try_kind(self, name, _):
        self.assertEqual([self.spawned_by_map(line, name) for line in (OLD, NEW)], ["0", "1"])
        own = {f"entities/{name}.lua": "return {}"}
        self.assertEqual(self.spawned_by_map(OLD, name, own), "1")
        spawn = 'print(select(2, pcall(self.spawn, self, "%s")))'
        self.assertIn('needs corbel = "0.2"', self.printed(OLD, spawn % name))
        self.assertNotIn(f"'{name}'", self.printed(OLD, spawn % (name + name[-1])))

    def try_kit_field(self, name, _):
        kind, path = name.split(".", 1)
        spawn = f'self:spawn("{kind}", {{ x = 200, y = 200 }})'
        lua = f"print({'self.player' if kind == 'player' else spawn}.{path} ~= nil)"
        self.assertEqual([self.printed(line, lua) for line in (OLD, NEW)], ["false", "true"])

    def try_map_class(self, name, _):
        own = {f"entities/{name}.lua": "return {}"}
        self.assertEqual([self.spawned_by_map(line, name, own) for line in (OLD, NEW)], ["1", "0"])
        pictures = set()
        for each in (name, "unheard_of"):
            self.spawned_by_map(OLD, each, radius="odd", color="odd")
            pictures.add((self.scratch / "shot.png").read_bytes())
        self.assertEqual(len(pictures), 1)

    def try_tile_property(self, name, _):
        def path(line, key, value):
            tile = f'<tile id="0"><properties>{tiled_property(key, value)}</properties></tile>'
            files = {
                "hall.tmx": tmx().replace("</tileset>", tile + "</tileset>"),
                "rooms/hall.lua": 'return { map = "hall.tmx" }',
                "input.txt": "60\n20 right\n20",
            }
            result = self.attempt(
                line, files, "game", "--headless", "--input", "game/input.txt", "--trace", "-"
            )
            ticks = result.stdout.splitlines()
            return result.stderr, [json.loads(tick)["player"] for tick in ticks]

        values = (0, 40, "odd")
        plain = {line: path(line, "unheard_of", 0) for line in (OLD, NEW)}
        self.assertEqual([path(OLD, name, value) for value in values], [plain[OLD]] * 3)
        self.assertNotEqual([path(NEW, name, value) for value in values], [plain[NEW]] * 3)

    def try_default(self, name, default, values):
        old, new = (self.printed(line, f"print({values}.{name})") for line in (OLD, NEW))
        self.assertNotEqual(old, "nil")
        if not default.startswith("table"):
            self.assertEqual(new, default)
            self.assertNotEqual(old, default)

    def try_player(self, name, default):
        self.try_default(name, default, 'require("kit.player.tuning").values')

    def try_camera(self, name, default):
        self.try_default(name, default, 'require("kit.director.settings").current')

    def try_dialogue(self, name, default):
        self.try_default(name, default, 'require("kit.cutscene.style").current')

    def try_rule(self, name, _):
        lua = f'print(require("runtime.editions").rules.{name})'
        self.assertEqual([self.printed(line, lua) for line in (OLD, NEW)], ["false", "true"])

    def test_each_row_is_hidden_in_0_1_and_live_in_0_2(self):
        rows = [line.split("\t") for line in self.printed(OLD, LIST_ROWS).splitlines()]
        self.assertGreater(len(rows), SAMPLE_ROWS.count("{"))
        manual = (ROOT / "docs/editions.md").read_text()
        for group, name, default in rows:
            with self.subTest(group=group, name=name):
                getattr(self, "try_" + group)(name, default)
                if group != "rule" and f'"{group}", "{name}"' not in SAMPLE_ROWS:
                    self.assertIn(f"`{name.split('.')[-1]}`", manual)

    def test_a_new_finding_is_only_a_warning_in_0_1(self):
        files = {"rooms/hall.lua": room("room.suspicious = true")}
        old, new = (self.attempt(line, files, "check", "game") for line in (OLD, NEW))
        self.assertEqual((old.returncode, new.returncode), (0, 1))
        self.assertIn("hall.lua:2: warning: a new finding", old.stderr)
        self.assertIn("hall.lua:2: a new finding", new.stderr)

    def test_the_line_may_change_in_play(self):
        self.write("tile.png", png(16, 16, (90, 90, 90, 255)))
        self.write("hall.tmx", tmx([tiled_object(1, "dummy", 300, 240, 16, 16)]))
        self.write(
            "rooms/hall.lua",
            """return { map = "hall.tmx", update = function(self)
          local player = self.player
          player.x = 100
          for _ = 1, 5 do player:move(0.4, 0) end
          print(player.x, #self:all("dummy"), type(player.drop_through), player.tuning.run_speed)
        end }""",
        )
        running = self.launch(
            self.game, "--headless", "--watch", "--trace", "-", program=self.program
        )
        running.wait_ticks(2)
        old, new = "100\t0\tnil\t160", "102\t1\tfunction\t99"
        self.assertEqual(running.printed[-1], old)
        for line, expected in ((NEW, new), (OLD, old), (NEW, new)):
            self.save(running, "game.lua", game(line))
            self.assertEqual(running.printed[-1], expected)
        self.write("game.lua", game('corbel = "9", '))
        running.wait_error('edition "9"')
        running.wait_ticks(2)
        self.assertEqual(running.printed[-1], new)
