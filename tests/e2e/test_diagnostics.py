"""What corbel check finds by reading scripts, and the lines that it and a run blame."""

import re
import shutil
import textwrap

from harness import ROOT, GameTest, room


class Marked(GameTest):
    """In these files, a line that ends `--! text` must get one report with that text, and no other any."""

    def check(self, files):
        expected = {}
        for name, text in files.items():
            self.write(name, textwrap.dedent(text))
            for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
                if "--! " in line:
                    expected[f"{name}:{number}"] = line.split("--! ")[1]
        stderr = self.corbel("check", "game", status=int(bool(expected))).stderr
        found = [line.removeprefix("game/").split(": ", 1) for line in stderr.splitlines()
                 if ": warning: " not in line]
        self.assertEqual(sorted(place for place, _ in found), sorted(expected), stderr)
        for place, message in found:
            self.assertIn(expected[place], message)


class Globals(Marked):
    def test_each_is_found_with_what_was_meant(self):
        self.check({"lib.lua": """
            local lib, speed = {}, 1
            function lib:move(dt)
              slef.x = dt --! unknown global 'slef'; did you mean 'self'?
              pritn(dt) --! did you mean 'print'?
              sped = 2 --! assignment to undeclared global 'sped'; did you mean 'speed'?
              speed, total = 1, { --! undeclared global 'total'; make it local
              }
              function helper() end --! undeclared global 'helper'
              _G.score = 1 --! undeclared global 'score'
              pcall(missing) --! 'missing'
              later() --! declared later, at line 16
              return os.time() --! 'os' is not available
            end
            function lib.stop() self.vx = 0 end --! declare the function with ':'
            local function later() end
            return lib"""})

    def test_a_local_ends_with_its_scope(self):
        self.check({"lib.lua": """
            return function(...)
              local a = a --! 'a'
              do local b end
              print(b) --! 'b'
              for c = 1, c do end --! 'c'
              for _, d in pairs {} do end
              print { [d] = 1, d = 2 } --! 'd'
              repeat local e until e
              print(-e) --! 'e'
              if ... then local f elseif f then end --! 'f'
              local g = function() return g end --! 'g'
              do local _ENV = {} end
              print(h) --! 'h'
              while function(i) end do print(i) end --! 'i'
              return unpack or table.unpack --! 'unpack'
            end"""})

    def test_a_file_that_fails_to_load_has_each_fault_once(self):
        self.check({"rooms/hall.lua": """
            local room = {}
            function rom:enter() end --! did you mean 'room'?
            function room:exit() one() end --! 'one'
            two() --! 'two'
            return room"""})

    def test_any_line_ending_and_any_size_of_function(self):
        constants = ", ".join(f'"c{n}"' for n in range(300))
        lines = ["return function()", f"print {{ {constants} }}", "lost() --! 'lost'", f"{'n' * 50} = 1 --! 'nnn", "end"]
        self.check({f"lib{n}.lua": ending.join(lines) for n, ending in enumerate(("\n", "\r\n", "\r"))})

    def test_legal_lua_gets_no_report(self):
        self.check({
            "lib.lua": r"""
                local unpack, lib = table.unpack or unpack, { a = { b = {} } }
                if _VERSION == "Lua 5.1" then setfenv(1, {}) end
                rawset(_G, "early", 1)
                function lib.a.b:method(x, ...)
                  local c <const>, d <close> = 0x1p-4 // 1e+2 << 1 >> .5 ~ ~x, nil;;
                  local function again(n) return n > 0 and again(n - 1) or self, c, d end
                  for i = 1, 2 do
                    if i then goto continue elseif x then break else local _ = i end
                    ::continue:: print "nothing here" print [==[ ]] nor = here ]==]
                  end
                  repeat local done = function() end until done
                  --[[ nor() ]] print('it\'s', "a\z
                    b\\", #lib, ....."x", x < c, x.y.z, x:y "z" { key = 1; [x] = x, x == 1 })
                  ;(x or print)(early, late, spelt)
                  print = print
                  return function() return self, x end;
                end
                function lib.start()
                  rawset(_G, "late", 1)
                  for name, value in pairs { spelt = 1 } do rawset(_G, name, value) end
                  if rawget(_G, "jit") then jit.off() end
                  return pcall(function() return optional end), (load or loadstring)("")
                end
                function lib.inside(_ENV) free = other return function() return more end end
                function lib.boxed() local _ENV <const> = { n = 1 } return n, _ENV.m end
                return lib""",
            "own.lua": "_ENV = { n = 1 }\nreturn function() m = n end",
        })

    def test_the_engines_own_scripts_get_no_report(self):
        for path in (ROOT / "scripts").glob("[kr]*/**/*.lua"):
            name = "-".join(path.relative_to(ROOT).parts)
            self.write(name, f"return function(...) {path.read_text()} end")
        stderr = self.corbel("check", "game", status=1).stderr
        # They may require what a game may not.
        self.assertIn("private to the engine", stderr)
        self.assertNotRegex(stderr, "global '|not available|has no|unknown method")
        self.assertNotRegex(stderr, "did you mean.*private")

    def test_play_says_the_same(self):
        for body in ("slef.x = 1", "local count; cuont = {\n}", "os.exit()"):
            self.write("rooms/hall.lua", room(f"function room:update() {body} end"))
            checked = self.corbel("check", "game", status=1).stderr.strip()
            played = self.corbel("game", "--headless", "--ticks", 1, status=1).stderr.splitlines()[0]
            self.assertRegex(played, r"^game/rooms/hall.lua:[23]: ")
            self.assertEqual(played.split(": ", 1)[1], checked.split(": ", 1)[1])


class Newcomers(Marked):
    """Mistakes that come from knowing another engine, or from guessing where a key goes."""

    MISPLACED = {
        "entities/ring.lua": """
            return {
              drag = 4, --! nothing reads 'drag' here; move it into `body`
              tint = "#f00", --! move it into `look`
              mass = 2,
              load = function() end, --! a kind has `init`
              update = function(self)
                self:spawn("ring", { x = self.mass }) --! as in self.room:spawn(...)
              end,
            }""",
        "rooms/hall.lua": room("""
            room.tint = "#f00"
            function room:keypressed() end --! read corbel.input in `update`"""),
    }

    def setUp(self):
        super().setUp()
        self.write("game.lua", 'return { corbel = "0.2", start = "hall" }')

    def first_error_in_play(self, kind):
        self.write("rooms/hall.lua", room(f'function room:enter() self:spawn("{kind}") end'))
        return self.corbel("game", "--headless", "--ticks", 3, status=1).stderr.splitlines()[0]

    def test_a_key_or_a_call_in_the_wrong_place(self):
        self.check(self.MISPLACED)

    def test_a_game_of_edition_0_1_still_checks_clean(self):
        self.write("game.lua", 'return { start = "hall" }')
        self.check({name: text.replace("--! ", "-- ") for name, text in self.MISPLACED.items()})

    def test_each_message_says_what_to_write(self):
        self.check({"entities/ring.lua": """
            return {
              body = { gravity = 0 }, --! move it out of `body`
              light = { color = { 255, 128, 0 } }, --! must be from 0 to 1, not 255
              draw = function()
                love.graphics.print("a") --! are in `corbel`
                print(unpack {}) --! table.unpack
                print(os.clock()) --! corbel.tick()
                corbel.input.held("space") --! use one of left,
              end,
            }"""})

    def test_play_gives_the_same_advice(self):
        for body, advice in [('self:spawn("ring")', "as in self.room:spawn(...)"),
                             ("self:set_body { gravity = 0 }", "move it out of `body`")]:
            self.write("entities/ring.lua", f"return {{ update = function(self) {body} end }}")
            self.assertIn(advice, self.first_error_in_play("ring"))

    def test_an_enemys_fault_is_blamed_on_its_state_and_not_on_the_spawn(self):
        self.check({"entities/bat.lua": """
            return require("kit.enemies").kind {
              states = {
                move = {},
                idle = { { "landed", "move" } }, --! unknown condition 'landed'; use one of blocked,
              },
            }"""})
        self.assertRegex(self.first_error_in_play("bat"), "^game/entities/bat.lua:5: in state 'idle'")


class Names(Marked):
    def test_missing_functions(self):
        self.check({"rooms/hall.lua": room("""
            local director = require "kit.director"
            function room:enter()
              corbel.draw.txet("a", 0, 0) --! corbel.draw has no 'txet'; did you mean 'text'?
              corbel.drw.text("a", 0, 0) --! did you mean 'draw'?
              print(math.flor(1)) --! did you mean 'floor'?
              director.bos(true) --! did you mean 'boss'?
              self:spwan("dummy") --! did you mean 'spawn'?
              math.clamp, self.spawns = print, print
              function string.trim() end
              if table.move2 then table.move2() end
              self:spawns(math.clamp(), string.trim())
              pcall(function() director.newer() end)
            end"""), "other.lua": """
            local director = require "kit.director"
            return function(director, math) director.cut(math.flor()) end"""})

    def test_states_kinds_and_areas(self):
        self.check({
            "entities/bug.lua": """return { initial = "walk", states = { walk = { update = function(self, other)
                self.state = "wlak" --! did you mean 'walk'?
                if self.state == "fly" then end --! unknown state 'fly'
                if other.state == "fly" or self.state == "wa" .. "lk" then end
                end } } }""",
            "entities/bare.lua": """return {
                initial = "walk", --! the kind has no `states`
                width = 3, --! did you mean 'w'?
                bdoy = {}, --! did you mean 'body'?
                sprite = "kit:patroler.json", --! did you mean 'patroller.json'?
                }""",
            "entities/base.lua": 'return { initial = "fly", init = function(self) self:set_state("fly") end }',
            "entities/bird.lua": 'return { extends = "base", states = { fly = {} } }',
            "rooms/hall.lua": room("""
                room.areas = { west = { x = 0, y = 0, w = 480, h = 272 } }
                function room:enter()
                  self:spawn("bug", { state = "wakl" }) --! did you mean 'walk'?
                  self:spawn("bug", { state = "walk", memory = { state = "calm" } })
                  self:all("bgu") --! did you mean 'bug'?
                  corbel.camera.set("a", { area = "wets" }) --! did you mean 'west'?
                end"""),
        })

    def test_what_a_broken_game_file_declares_is_not_called_unknown(self):
        self.check({
            "game.lua": 'return { start = "hall" blends = { lazy = {} } } --! expected',
            "rooms/hall.lua": room("""
                room.cameras = { a = { blend = "lazy" },
                  b = { blend = "slwo" } } --! did you mean 'slow'?
                """),
        })

    PAIRS = """return { start = "hall", blend_pairs = {
        { from = "vista", to = "boss", blend = "slow" },
        { from = "any", to = "made", blend = "slow" },
        { from = "follow", to = "peak", blend = "slow" },
        { from = "vsita", %s
          to = "deth", blend = "slow" }, %s
        } }"""

    def test_cameras_in_blend_pairs(self):
        self.write("peak.tmx", """<map orientation="orthogonal" width="30" height="17" tilewidth="16" tileheight="16">
            <objectgroup><object id="1" type="camera" name="peak" x="200" y="99"/></objectgroup></map>""")
        self.write("rooms/peak.lua", 'return { map = "peak.tmx" }')
        self.write("rooms/cave.lua", room("room.cameras = { vista = {} }"))
        self.write("lib.lua", 'return function() corbel.camera.set("made", {}) end')
        faulty = self.PAIRS % ("--! unknown camera 'vsita'; did you mean 'vista'?", "--! did you mean 'death'?")
        self.check({"game.lua": faulty})
        self.check({"game.lua": faulty.replace("; did you mean 'vista'?", ""),
                    "rooms/cave.lua": "return { cameras = { vista = {} } } } --! expected"})
        shutil.copy(self.game / "rooms/hall.lua", self.game / "rooms/cave.lua")
        self.check({"game.lua": self.PAIRS % ("", ""),
                    "lib.lua": "return function(name) corbel.camera.set(name, {}) end"})


class Lines(Marked):
    def test_a_key_is_blamed_where_it_is_written_whatever_else_has_its_name(self):
        self.check({
            "game.lua": """
                local start = "hall"
                local tuning = {
                  jumsp = 2, --! 'jumps'
                }
                --[[
                  start = 1 ]]
                return {
                  vars = { start = 1, camera = { zoom = 1 } },
                  title = "a -- b", start = start .. "s", --! unknown room
                  player = tuning,
                  camera = { zoom = 0 }, --! zoom must be
                  blend_pairs = {
                    { blend = "slow" },
                    { blend = "slwo" }, --! 'slow'
                  },
                }""",
            "rooms/hall.lua": room("""
                local function zone(fields) return fields end
                function room:enter() local triggers = { b = { area = 1 } } end
                room.triggers = {
                  a = { x = 0, y = 0, w = 8, h = 8, enter = function() local b, area = 1, 2 end },
                  b = zone { x = 0, y = 0, w = 8, h = 8,
                    area = "nowhere" }, --! unknown area
                  ["c d"] = { x = 0, y = 0, h = 8 }, --! needs x, y, w and h
                }
                room.triggers.e = { x = 0, y = 0, w = 8, h = 8,
                  once = 1 } --! once must be
                function room:darw() end --! 'draw'
                """),
            "entities/bug.lua": """return { extends = "charger", states = { idle = { transitions = {
                { to = "move", when = function() end },
                { to = "mvoe", when = function() end }, --! 'move'
                } } } }""",
        })

    def test_a_bad_tile_is_blamed_on_its_row_however_the_text_is_written(self):
        for script, line in (
            ("return { tiles = [[\nP.\n#?]] }", 3),
            ("return { tiles = [[P.\r\n#?]] }", 2),
            ("local MAP = [[\n\nP.\n#?]]\n\nreturn { tiles = MAP }", 4),
            ('return {\ntiles = "P.\\n..\\n#?" }', 2),
            ('return {\ntiles = "" }', 2),
        ):
            self.write("rooms/hall.lua", script)
            for command in (["check"], ["--headless", "--ticks", 1]):
                stderr = self.corbel(*command, "game", status=1).stderr
                self.assertRegex(stderr, rf"^game/rooms/hall.lua:{line}: (its )?tiles")
