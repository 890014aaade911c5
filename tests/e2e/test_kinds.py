"""The kit's kinds have no privileges, and all that they offer is declared."""

import re
import sys

from harness import CORBEL_TESTING, ROOT, GameTest, room

sys.path.insert(0, str(ROOT / "tools"))
import make_reference

KINDS = {path.stem: path for path in sorted((ROOT / "scripts/kit/kinds").glob("*.lua"))}
COPYABLE = [name for name in KINDS if name not in ("player", "topdown")]
CLASSES = dict.fromkeys(("dummy", "patroller", "charger", "archer", "flyer"), "Enemy")
CLASSES["shockwave"] = "Projectile"
GAME = 'return { corbel = "0.2", start = "hall" }'

# Prints every entity on every tick, since a trace follows only the player and the camera.
WATCHED = """
function room:enter()
  self:spawn("%s", { x = 140, y = 256, facing = -1, to_x = 40, to_y = -20, locked = false })
end
function room:update()
  for _, each in ipairs(self:all()) do
    print(each.x, each.y, each.vx, each.vy, each.state, each.hp, each:clip())
  end
end
"""
VISIT = "30\n50 right\n10 right jump\n40 right\n60 left\n" + "5 attack\n25\n" * 3 + "40 right\n200"


class Copies(GameTest):
    def visit(self, kind):
        self.write("rooms/hall.lua", room(WATCHED % kind))
        (self.scratch / "input.txt").write_text(VISIT)
        flags = ["--headless", "--input", "input.txt", "--trace", "-", "--screenshot", "shot.png"]
        result = self.corbel("game", *flags)
        self.assertEqual(result.stderr, "")
        # The hash covers the scripts' memory, which a second file changes.
        text = re.sub(r'"hash": ?"\w+"', "", result.stdout)
        return text.splitlines(), (self.scratch / "shot.png").read_bytes()

    def test_each_plays_the_same_when_it_is_copied_into_a_game(self):
        self.write("game.lua", GAME)
        for name in COPYABLE:
            self.write(f"entities/my_{name}.lua", KINDS[name].read_text())
        self.assertEqual(self.corbel("check", "game").stderr, "")
        for name in COPYABLE:
            with self.subTest(kind=name):
                self.assertTrue(self.visit(name) == self.visit("my_" + name))

    def test_none_reaches_for_a_private_name(self):
        for name in COPYABLE:
            code = re.sub(r'require "kit\.\w+"', "", KINDS[name].read_text())
            self.assertNotRegex(code, r'"(kit|runtime)\.', name)


class Declarations(GameTest):
    def declared(self, api, name):
        if name not in api:
            return set()
        own = {field.rstrip("?") for field, _, _ in api[name].fields} | set(api[name].functions)
        return own | self.declared(api, api[name].parent)

    def test_every_field_of_every_kind(self):
        self.write("game.lua", GAME)
        script = """function room:enter()
          local kinds = require "runtime.kinds"
          for _, name in ipairs(kinds.names()) do
            for key in pairs(kinds.get(name).fields) do print(name, key) end
          end
        end"""
        self.write("rooms/hall.lua", room(script))
        result = self.corbel("game", "--headless", "--ticks", 1, program=CORBEL_TESTING)
        pairs = [line.split() for line in result.stdout.splitlines()]
        api = make_reference.read_api()
        common = self.declared(api, "corbel.Kind") | self.declared(api, "corbel.Entity")
        for name, path in KINDS.items():
            with self.subTest(kind=name):
                given = {key for kind, key in pairs if kind == name and "." not in key}
                self.assertTrue(given)
                # A field that has no default is one that the file reads and never sets.
                text = path.read_text()
                set_here = " ".join(re.findall(r"^\s*(self\.[\w., ]+) = ", text, re.MULTILINE))
                given |= set(re.findall(r"self\.(\w+)", text)) - set(re.findall(r"\w+", set_here))
                own = "corbel." + CLASSES.get(name, name.title())
                self.assertIn(own, api)
                self.assertEqual(given - common - self.declared(api, own), set())

    def test_every_event(self):
        emitted = set()
        for path in (ROOT / "scripts").rglob("*.lua"):
            emitted |= set(re.findall(r'\.emit\(\s*"(\w+)"', path.read_text()))
        self.assertEqual(emitted, self.declared(make_reference.read_api(), "corbel.Events"))
        for name in emitted:
            self.assertIn(f"`{name}`", (ROOT / "docs/scripting.md").read_text())


class Keys(GameTest):
    def finding(self, kind):
        self.write("game.lua", GAME)
        self.write("entities/thing.lua", f'return {{ extends = "pickup",\n{kind} }}')
        return self.corbel("check", "game", status=1).stderr

    def test_replaces_must_name_the_kinds_own_hooks(self):
        found = self.finding('replaces = { "on_tuch" }, on_touch = print')
        self.assertRegex(found, "thing.lua:2: replaces names 'on_tuch'.*did you mean 'on_touch'")
        self.assertIn("a list of names", self.finding("replaces = { init = true }"))

    def test_an_unknown_field_type_is_named(self):
        found = self.finding('field_types = { size = "nubmer|nil" }')
        self.assertIn("thing.lua:2: unknown field type 'nubmer'", found)


class Reloading(GameTest):
    def test_attachments_hold_and_joined_hooks_follow_an_edit(self):
        self.write("game.lua", GAME)
        base = "return { gravity = 0, on_ask = function(self) self.word = '%s' end }"
        self.write("entities/base.lua", base % "old")
        self.write("entities/arm.lua", 'return { extends = "base", on_ask = function() end }')
        script = """
        function room:enter()
          local parent = self:spawn("base", { x = 100, y = 100, name = "parent", vx = 60 })
          self:spawn("arm", { name = "arm" }):attach(parent, { x = 12 })
        end
        function room:update()
          local arm = self:get("arm")
          arm:on_ask()
          print(arm.word, arm.x - self:get("parent").x)
        end"""
        self.write("rooms/hall.lua", room(script))
        running = self.watch()
        self.save(running, "entities/base.lua", base % "new")
        running.wait_ticks(5)
        self.assertEqual(set(running.printed), {"old\t12", "new\t12"})


class TopDown(GameTest):
    def check(self, edition, fields, test):
        self.write("game.lua", f'return {{ corbel = "{edition}", start = "hall" }}')
        self.write("entities/player.lua", f'return {{ extends = "topdown", {fields} }}')
        self.write("tests/hurt.lua", f"return function(t) local player = t.player {test} end")
        self.corbel("test", "game")

    def test_an_enemys_touch_does_not_stop_time_for_ever(self):
        test = """t.room:spawn("patroller", { x = player.x + 20, y = player.y, facing = -1 })
            t:wait(100) t:hold("right", 400) t:ok(player.x > 200)"""
        for edition in ("0.1", "0.2"):
            self.check(edition, "", test)

    def test_a_dead_player_does_not_walk(self):
        test = 'player:hurt { damage = 9 } t:hold("right", 20) t:equal(player.x, 40)'
        self.check("0.2", "hp = 9", test)


class Extends(GameTest):
    def test_a_list_can_be_emptied_and_an_object_keeps_its_methods(self):
        self.write(
            "vector.lua",
            """local methods = { __index = { sum = function(v) return v.x + v.y end } }
            return function(x, y) return setmetatable({ x = x, y = y }, methods) end""",
        )
        self.write("entities/a.lua", 'return { drops = { "coin" }, aim = require("vector")(1, 2) }')
        self.write(
            "entities/b.lua", 'return { extends = "a", drops = {}, aim = require("vector")(3, 4) }'
        )
        enter = 'local b = self:spawn("b", { x = 99, y = 99 }) print(#b.drops, b.aim:sum())'
        self.write("rooms/hall.lua", room(f"function room:enter() {enter} end"))
        self.assertEqual(self.corbel("game", "--headless", "--ticks", 1).stdout, "0\t7\n")
