"""A reload reaches objects that have metatables, and leaves unchanged libraries running."""

import shutil
from pathlib import Path

from harness import GameTest, room

PENLIGHT = Path("/usr/share/lua/5.4/pl")

# Each defines Animal and Cat, `new` and `is_animal`.
STYLES = {
    "by_hand": """
        local Animal = {} Animal.__index = Animal
        local Cat = setmetatable({}, Animal) Cat.__index = Cat
        local function new() return setmetatable({}, Cat) end
        local function is_animal(cat) return getmetatable(getmetatable(cat)) == Animal end""",
    "prototypes": """
        local Animal = {}
        local Cat = setmetatable({ legs = function() return 4 end }, { __index = Animal })
        local function new() return setmetatable({}, { __index = Cat }) end
        local function is_animal(cat) return getmetatable(cat).__index == Cat end""",
    "extended": """
        local Animal = require("object"):extend()
        local Cat = Animal:extend()
        local function new() return Cat() end
        local function is_animal(cat) return cat:is(Animal) and cat:is(Cat) end""",
    "with_a_dictionary": """
        local Animal = require("dictionary")()
        local Cat = require("dictionary")(Animal)
        local function new() return Cat.new() end
        local function is_animal(cat) return cat.class == Cat and cat.class.super == Animal end""",
    "penlight": """
        local Animal = require("pl.class")()
        function Animal:speak() return "WORD" end -- a subclass copies its methods as it is made
        local Cat = require("pl.class")(Animal)
        local function new() return Cat() end
        local function is_animal(cat) return cat:is_a(Animal) and Cat:class_of(cat) end""",
}
ENDING = """
    function Animal:speak() return "WORD" end
    return { new = new, is_animal = is_animal }"""

OBJECT = """
local Object = {} Object.__index = Object
function Object:__call() return setmetatable({}, self) end
function Object:extend()
  local class = { __call = self.__call, super = self }
  class.__index = class
  return setmetatable(class, self)
end
function Object:is(class)
  local above = getmetatable(self)
  return above ~= nil and (above == class or Object.is(above, class))
end
return Object"""

DICTIONARY = """
return function(super)
  local methods = setmetatable({}, super and super.__methods)
  methods.__index = methods
  local class = { __methods = methods, super = super }
  function class.new() return setmetatable({ class = class }, methods) end
  return setmetatable(class, { __newindex = methods })
end"""

TWEENS = """
local tweens = { running = {} }
function tweens.add(target) table.insert(tweens.running, target) end
function tweens.update() for _, target in ipairs(tweens.running) do target.n = target.n + 1 end end
return tweens"""


class Classes(GameTest):
    def test_instances_take_up_new_methods_in_every_style(self):
        shutil.copytree(PENLIGHT, self.game / "lib/pl")
        self.write("lib/object.lua", OBJECT)
        self.write("lib/dictionary.lua", DICTIONARY)
        for name, text in STYLES.items():
            self.write(f"{name}.lua", (text + ENDING).replace("WORD", "purr"))
        self.write(
            "rooms/hall.lua",
            room(
                """
            function room:update()
              for name in ("NAMES"):gmatch("%S+") do
                self.vars[name] = self.vars[name] or require(name).new()
                print(name, self.vars[name]:speak(), require(name).is_animal(self.vars[name]))
              end
            end""".replace("NAMES", " ".join(STYLES))
            ),
        )
        game = self.watch()
        for name, text in STYLES.items():
            self.save(game, f"{name}.lua", (text + ENDING).replace("WORD", "hiss"))
            game.wait_printed(f"{name}\thiss\ttrue")
        self.save(game, "lib/object.lua", OBJECT + " -- edited")
        self.assertEqual([line for line in game.printed if not line.endswith("true")], [])

    def test_objects_in_closures_coroutines_and_keys_follow_and_keep_their_own_class(self):
        script = """
            local A, B = {}, {}
            A.__index, B.__index = A, B
            function A:name() return "a@" end
            function B:name() return "b@" end
            local current = A
            function room:enter()
              local held = setmetatable({}, A)
              current = B
              self.vars.get = function() return held end
              self.vars.next = coroutine.wrap(function()
                local inside = setmetatable({}, B)
                while true do coroutine.yield(inside:name()) end
              end)
              self.vars.counts = { [A] = 7 }
            end
            function room:update()
              print(self.vars.get():name(), self.vars.next(), self.vars.counts[A], current ~= nil)
            end"""
        self.write("rooms/hall.lua", room(script.replace("@", "1")))
        game = self.watch()
        for version in (2, 3):
            self.save(game, "rooms/hall.lua", room(script.replace("@", str(version))))
            game.wait_printed(f"a{version}\tb{version}\t7\ttrue")

    def test_objects_that_change_places_in_a_kept_table_keep_their_classes(self):
        script = """
            local bag = corbel.keep("bag", { items = {} })
            local Sword, Shield = {}, {}
            function Sword:name() return "sword@" end
            function Shield:name() return "shield@" end
            local function new(class) return setmetatable({}, { __index = class }) end
            function room:enter() bag.items = { new(Sword), new(Shield) } end
            function room:update()
              if @ == 2 and not bag.swapped then
                bag.items, bag.swapped = { bag.items[2], bag.items[1] }, true
              end
              print(bag.items[1]:name(), bag.items[2]:name())
            end"""
        self.write("rooms/hall.lua", room(script.replace("@", "1")))
        game = self.watch()
        for version in (2, 3):
            self.save(game, "rooms/hall.lua", room(script.replace("@", str(version))))
            self.assertEqual(game.printed[-1], f"shield{version}\tsword{version}")


class Libraries(GameTest):
    def test_a_librarys_handler_outlasts_a_reload(self):
        self.write("lib/echo.lua", 'corbel.on("say", print)')
        script = 'require "echo" function room:update() corbel.emit("say", "%s") end'
        self.write("rooms/hall.lua", room(script % "old"))
        game = self.watch()
        self.save(game, "rooms/hall.lua", room(script % "new"))
        game.wait_printed("new")

    def test_a_tween_goes_on_after_a_save(self):
        script = """
            local tweens = require "tweens"
            function room:enter() self.vars.n = 0 tweens.add(self.vars) end
            function room:update() tweens.update() self.vars.m = (self.vars.m or 0) + 1
              print(@, self.vars.n == self.vars.m) end"""
        self.write("lib/tweens.lua", TWEENS)
        self.write("rooms/hall.lua", room(script.replace("@", "1")))
        game = self.watch()
        self.save(game, "rooms/hall.lua", room(script.replace("@", "2")))
        game.wait_printed("2\ttrue")

    def test_one_runs_again_only_if_it_or_what_it_requires_changed(self):
        self.write("lib/top.lua", 'require "middle" print "top" Top = 1')
        self.write("lib/middle.lua", 'require "bottom" print "middle"')
        self.write(
            "lib/bottom.lua", 'print "bottom" package.preload.part = function() return 2 end'
        )
        self.write("lib/aside.lua", 'print "aside"')
        script = 'require "top" require "aside" assert(Top + require "part" == 3)'
        self.write("rooms/hall.lua", room(script))
        game = self.watch()
        self.save(game, "rooms/hall.lua", room(script + " print 'hall'"))
        self.save(game, "lib/middle.lua", 'require "bottom" print "new middle"')
        self.assertEqual(
            game.printed, ["bottom", "middle", "top", "aside", "hall", "new middle", "top", "hall"]
        )
