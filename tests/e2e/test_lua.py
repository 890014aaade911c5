"""Ordinary Lua works: the standard library, published libraries, and what errors say."""

import re
import shutil
import subprocess
from pathlib import Path

from harness import ROOT, GameTest, room

DEBIAN = Path("/usr/share/lua")


class LuaTest(GameTest):
    def run_lua(self, body, status=0, ticks=1):
        self.write("rooms/hall.lua", room(f"function room:enter() {body}\nend"))
        return self.corbel("game", "--headless", "--ticks", ticks, status=status)

    def fault(self, body):
        return self.run_lua(body, status=1).stderr.splitlines()[0]


class StandardLibrary(LuaTest):
    maxDiff = None

    def test_it_does_what_the_lua_program_does(self):
        script = shutil.copy(ROOT / "tests/e2e/ordinary_lua.lua", self.game)
        wanted = subprocess.run(["lua5.4", script], capture_output=True, text=True, check=True)
        self.assertGreater(len(wanted.stdout.splitlines()), 1000)
        got = self.run_lua('require "ordinary_lua"')
        pairs = zip(got.stdout.splitlines(), wanted.stdout.splitlines(), strict=True)
        self.assertEqual([pair for pair in pairs if pair[0] != pair[1]], [])

    def test_objects_as_keys_have_one_order_in_every_run(self):
        body = """
            local names = { [print] = "print", [math.floor] = "floor", [string.rep] = "rep" }
            for name, value in pairs(self.vars) do names[value] = name end
            local junk = {}
            for index = 1, 40 do
              names[index % 2 == 0 and {} or function() return index end] = index
              junk = { junk[1] and ("x"):rep(1 << 20) .. index }
            end
            for _, name in pairs(names) do print(name) end"""
        self.write(
            "rooms/hall.lua",
            room(
                "room.vars = { d = {}, a = {}, c = {}, b = {} }\n"
                f"function room:enter() {body} end"
            ),
        )
        runs = [self.corbel("game", "--headless", "--ticks", 1) for _ in range(4)]
        self.assertEqual({(run.stdout, run.stderr) for run in runs}, {(runs[0].stdout, "")})
        self.assertEqual(runs[0].stdout.split()[3:], [*"abcd", *map(str, range(1, 41))])


class Libraries(LuaTest):
    def test_require_gives_its_arguments_and_searches_as_lua_does(self):
        for path in ("a/b.lua", "c/init.lua", "lib/d.lua", "lib/e/init.lua"):
            self.write(path, "#!/usr/bin/env lua\nprint(...) return {}")
        printed = self.run_lua("""
            require "a.b" require "c" require "lib.e"
            assert(require "d" == require "lib.d" and require "e" == require "lib.e.init")""")
        self.assertEqual(
            printed.stdout.split(),
            ["a.b", "a/b.lua", "c", "c/init.lua", "lib.e", "lib/e/init.lua", "d", "lib/d.lua"],
        )

    def test_globals_are_loose_in_lib_alone(self):
        self.write(
            "lib/old.lua",
            """
            local unpack = unpack or table.unpack
            assert(jit == nil and _G.love == nil and io == nil)
            Old = { first = function(list) return (unpack(list)), missing end }
            package.preload["old.part"] = function(name) return name end
            package.loaded[...] = Old""",
        )
        self.write("lib/old/spec.lua", 'describe("old", function() io.open("art/none.png") end)')
        printed = self.run_lua("""
            print(require "old" == rawget(_G, "Old"), require("old").first { 7 })
            print((require "old.part"), (pcall(function() return jit end)))""")
        self.assertEqual(printed.stdout, "true\t7\tnil\nold.part\tfalse\n")
        self.assertEqual(self.corbel("check", "game").stderr, "")
        self.corbel("pack", "game", "out")

    def test_libraries_may_require_each_other_and_the_standard_ones(self):
        self.write(
            "lib/hen.lua", 'local hen = {} package.loaded[...] = hen hen.egg = require "egg"'
        )
        self.write("lib/egg.lua", 'return { hen = require "hen", table = require "table" }')
        self.write("lib/table.lua", "return {}")
        self.run_lua(
            'local hen = require "hen" assert(hen.egg.hen == hen and hen.egg.table == table)'
        )

    def test_a_reload_runs_a_library_afresh_under_the_same_name(self):
        self.write("lib/once/init.lua", 'Once = Once or "first" print(..., Once)')
        self.write("rooms/hall.lua", room('function room:enter() require "once" end'))
        game = self.watch()
        self.save(game, "lib/once/init.lua", 'Once = Once or "second" print(..., Once)')
        self.assertEqual(game.printed, ["once\tfirst", "once\tsecond"])

    def test_debians_libraries_work_as_they_are(self):
        shutil.copytree(DEBIAN / "5.4/pl", self.game / "lib/pl")
        for name in ("5.4/dkjson.lua", "5.3/inspect.lua", "5.3/binaryheap.lua"):
            shutil.copy(DEBIAN / name, self.game / "lib")
        self.write("lib/stand_ins.lua", "io, package.loaded.debug = {}, {}")
        self.write(
            "uses.lua",
            """
            local json, inspect = require "dkjson", require "inspect"
            print(json.encode((json.decode('{"a":[1,2.5,"\\\\u00e9"]}'))))
            local loop = { 1, { x = 2 }, [{}] = true }
            loop.loop = loop
            print(inspect(loop))
            local heap = require("binaryheap").minUnique()
            for cost, name in ipairs { "c", "a", "b" } do heap:insert(-cost, name) end
            heap:update("c", -9)
            print(heap:pop(), heap:pop(), heap:pop())
            local Animal = require("pl.class")()
            function Animal:_init(name) self.name = name end
            print(require("pl.class")(Animal)("cat").name)
            require "lib.stand_ins"
            local List, Set, tablex = require "pl.List", require "pl.Set", require "pl.tablex"
            print(List { 3, 1, 2 }:sorted():map("*", 2), Set { 1, 2 } * Set { 2, 3 })
            print(tablex.deepcompare(tablex.deepcopy { a = { 1 } }, { a = { 1 } }))
            print(require("pl.stringx").split("a b  c"))
            print(require("pl.pretty").write({ 1, a = 2 }, ""))
            print(require("pl.OrderedMap") { { z = 1 }, { a = 2 } })
            print(require("pl.seq").sum(require("pl.seq").range(1, 4)))""",
        )
        plain = self.game.joinpath("uses.lua").read_text().replace('require "lib.stand_ins"', "")
        wanted = subprocess.run(
            ["lua5.4", "-e", 'package.path = "lib/?.lua"', "-e", plain],
            cwd=self.game,
            capture_output=True,
            text=True,
            check=True,
        )
        got = self.run_lua('require "uses"')
        self.assertEqual((got.stdout, got.stderr), (wanted.stdout, ""))
        self.assertEqual(self.corbel("check", "game").stderr, "")


class Errors(LuaTest):
    def test_an_error_object_shows_its_text(self):
        raised = "error(setmetatable({}, { __tostring = function() %s end }))"
        self.assertEqual(
            self.fault(raised % 'return "no quest"'), "game/rooms/hall.lua:2: no quest"
        )
        self.assertEqual(self.fault("error(404)"), "game/rooms/hall.lua:2: 404")
        for body in ("error('again')", "return {}", "while true do end", "coroutine.yield()"):
            self.assertRegex(self.fault(raised % body), "hall.lua:2: .*not text")
        self.write("tests/a.lua", "return function() %s end" % (raised % 'return "in a test"'))
        self.assertIn("a.lua:1: in a test", self.corbel("test", "game", status=1).stderr)

    def test_a_long_path_is_given_whole(self):
        tail = "/underground_temple/guardians/behaviours/ranged_attack_patterns"
        self.write(f"b{tail}.lua", "return 1")
        for text, cause in (
            ("local t return t.x", "attempt to index"),
            ("return pritn", "'print'"),
            ("corbel.on(1)", "event"),
            ("local = 1", "expected"),
            ("return function() error('later') end", "later"),
        ):
            self.write(f"a{tail}.lua", "\n" + text)
            fault = self.fault(f"require 'b{tail}' coroutine.wrap(require 'a{tail}')()")
            self.assertRegex(fault, f"^game/a{tail}.lua:2: .*{cause}")

    def test_suggestions_come_from_the_table_that_was_indexed(self):
        for call, meant in (
            ("corbel.read()", None),
            ("math.isnert()", None),
            ("self:telport()", None),
            ("self.player:spwan_all()", None),
            ("table.rad()", None),
            ("math.read()", "rad"),
            ("local draw = corbel.draw draw.txet()", "text"),
            ("('x'):uper()", "upper"),
            ("local all, i = { { open = print } }, 1 all[i].opne()", "open"),
            ("setmetatable({}, {}):spwan()", None),
            ("self.game:puase()", "pause"),
            ("local a = setmetatable({}, { __index = { bark = print } }) a:brak()", "bark"),
        ):
            with self.subTest(call):
                found = re.search("did you mean '(.*)'", self.fault(call))
                self.assertEqual(found and found[1], meant)

    def test_two_games_keep_their_own_reports(self):
        self.write("rooms/hall.lua", room("function room:update() error('first') end"))
        self.write("tests/a.lua", "return function(t) t:wait(2) end")
        other = shutil.copytree(self.game, self.scratch / "other/game")
        for command in (["--headless", "--ticks", 1], ["test"]):
            errors = [
                self.corbel(*command, cwd=game, status=1).stderr
                for game in (self.game, other, self.game)
            ]
            first, second, again = (re.search(r"--input (\S+)", text)[1] for text in errors)
            self.assertNotEqual(first, second)
            self.assertEqual(first, again)
