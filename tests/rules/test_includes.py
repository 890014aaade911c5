"""Each folder of the engine includes only the layers below it, and only one sees Lua or SDL."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CORE = {"os", "base", "input", "store", "physics", "camera", "gfx", "audio", "level", "assets"}
MAY_INCLUDE = {
    "os": set(),
    "base": set(),
    "input": {"base"},
    "store": {"base", "input"},
    "physics": {"base"},
    "camera": {"base"},
    "gfx": {"base"},
    "audio": {"base"},
    "level": {"base", "physics", "gfx"},
    "assets": {"base", "physics", "gfx", "audio", "level"},
    "script": CORE | {"Lua"},
    "platform": {"os", "base", "input", "gfx", "audio", "SDL"},
    "session": CORE | {"script"},
    "player": CORE | {"script", "platform", "session"},
    "devtools": CORE | {"script", "platform", "session", "player"},
    "cli": CORE | {"script", "platform", "session", "devtools", "player"},
}
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)


def owner(header):
    """The layer or guarded library that a header belongs to; None for any other."""
    name = header.rpartition("/")[2]
    folder = header.partition("/")[0]
    if folder == "..":
        return "a path that goes round the rules"
    if folder in MAY_INCLUDE:
        return folder
    if name.startswith("SDL"):
        return "SDL"
    if name in ("lua.h", "lauxlib.h", "lualib.h", "luaconf.h"):
        return "Lua"
    return None


def violations(layer, text, read_header):
    """Also follows the engine's headers, so that none carries Lua or SDL out of its layer."""
    allowed = MAY_INCLUDE[layer] | {layer, "os", None}
    found, seen = [], set()
    waiting = INCLUDE.findall(text)
    while waiting:
        header = waiting.pop()
        if header in seen:
            continue
        seen.add(header)
        if owner(header) not in allowed:
            found.append(header)
        elif owner(header) in MAY_INCLUDE:
            waiting += INCLUDE.findall(read_header(header))
    return found


def read_engine_header(header):
    return (ROOT / "engine" / header).read_text()


class IncludeRules(unittest.TestCase):
    def test_every_folder_has_a_rule(self):
        folders = {path.name for path in (ROOT / "engine").iterdir() if path.is_dir()}
        self.assertEqual(folders - set(MAY_INCLUDE), set())

    def test_the_engine_keeps_them(self):
        sources = sorted((ROOT / "engine").rglob("*.[ch]"))
        self.assertTrue(sources)
        for source in sources:
            place = source.relative_to(ROOT)
            with self.subTest(str(place)):
                found = violations(place.parts[1], source.read_text(), read_engine_header)
                self.assertEqual(found, [])

    def test_core_tests_see_neither_lua_nor_sdl(self):
        for source in sorted((ROOT / "tests/core").rglob("*.[ch]")):
            with self.subTest(str(source.relative_to(ROOT))):
                owners = {owner(header) for header in INCLUDE.findall(source.read_text())}
                self.assertEqual(owners & {"Lua", "SDL", "script", "platform", "session", "cli"}, set())

    def test_a_breach_is_found(self):
        headers = {"script/state.h": "#include <lua.h>"}
        for layer, text, expected in [
            ("camera", '#include "physics/body.h"', "physics/body.h"),
            ("gfx", "#  include <SDL2/SDL.h>", "SDL2/SDL.h"),
            ("gfx", '#include "../level/level.h"', "../level/level.h"),
            ("cli", '#include "script/state.h"', "lua.h"),
        ]:
            self.assertEqual(violations(layer, text, headers.get), [expected])


if __name__ == "__main__":
    unittest.main()
