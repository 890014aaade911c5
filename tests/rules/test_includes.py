"""Each engine folder includes only lower ones, and one each sees the system, Lua and SDL."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CORE = {"os", "base", "input", "store", "physics", "camera", "gfx", "audio", "level", "assets"}
# Lowest first. Every folder may also include os/, standard C and the libraries in PORTABLE.
MAY_INCLUDE = {
    "os": set(),
    "base": set(),
    "input": {"base"},
    "store": {"base", "input"},
    "physics": {"base"},
    "nav": {"base", "physics"},
    "camera": {"base"},
    "gfx": {"base"},
    "audio": {"base"},
    "level": {"base", "physics", "gfx"},
    "assets": {"base", "physics", "gfx", "audio", "level"},
    "scene": CORE,
    "script": CORE | {"nav", "scene", "Lua"},
    "platform": {"os", "base", "input", "gfx", "audio", "SDL"},
    "session": CORE | {"scene", "script"},
    "player": CORE | {"scene", "script", "platform", "session"},
    "devtools": CORE | {"scene", "script", "platform", "session", "player"},
    "cli": CORE | {"scene", "script", "platform", "session", "devtools", "player"},
}
# C11, less signal.h and threads.h, which do not work on every system.
STANDARD_C = """assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp
    stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string tgmath time
    uchar wchar wctype""".split()
# Libraries that are built for every system, and the compiler's own headers.
PORTABLE = re.compile(r"(archive\w*|cjson/cJSON|expat|zlib|zstd\w*|stb_\w+|\w+intrin|sanitizer/\w+)\.h")
# Standard calls that treat paths or line ends differently on Windows, and the macros that make
# standard headers declare POSIX.
UNPORTABLE = re.compile(r"(?<![\w.>])(?:(?:fopen|freopen|rename|remove|system)(?=\()|_\w+_SOURCE\b)")
COMMENT_OR_LITERAL = re.compile(r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)


def owner(header):
    """The layer, guarded library or "system" that a header belongs to; None if all may use it."""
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
    if header.removesuffix(".h") in STANDARD_C or PORTABLE.fullmatch(header):
        return None
    return "system"


def violations(layer, text, read_header):
    """Also follows the engine's headers, so that none carries a guarded one out of its layer."""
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


def system_violations(text):
    """For a file in one of os/'s folders, which implement its headers for one system each."""
    return [h for h in INCLUDE.findall(text) if owner(h) not in ("os", "system", None)]


def unportable_names(text):
    return UNPORTABLE.findall(COMMENT_OR_LITERAL.sub("", text))


def read_engine_header(header):
    return (ROOT / "engine" / header).read_text()


class IncludeRules(unittest.TestCase):
    def test_every_folder_has_a_rule(self):
        folders = {path.name for path in (ROOT / "engine").iterdir() if path.is_dir()}
        self.assertEqual(folders - set(MAY_INCLUDE), set())

    def test_the_rules_point_only_downward(self):
        lower = {"Lua", "SDL"}
        for layer, allowed in MAY_INCLUDE.items():
            self.assertEqual(allowed - lower, set(), layer)
            lower.add(layer)

    def test_one_folder_each_sees_lua_and_sdl(self):
        for library, layer in [("Lua", "script"), ("SDL", "platform")]:
            self.assertEqual([name for name in MAY_INCLUDE if library in MAY_INCLUDE[name]], [layer])

    def test_the_engine_keeps_them(self):
        sources = sorted((ROOT / "engine").rglob("*.[ch]"))
        self.assertTrue(sources)
        for source in sources:
            place = source.relative_to(ROOT)
            with self.subTest(str(place)):
                text = source.read_text()
                if source.parent.parent == ROOT / "engine/os":
                    self.assertEqual(system_violations(text), [])
                else:
                    self.assertEqual(violations(place.parts[1], text, read_engine_header), [])
                    self.assertEqual(unportable_names(text), [], "call os/ instead")

    def test_core_tests_see_neither_lua_nor_sdl(self):
        for source in sorted((ROOT / "tests/core").rglob("*.[ch]")):
            with self.subTest(str(source.relative_to(ROOT))):
                owners = {owner(header) for header in INCLUDE.findall(source.read_text())}
                self.assertEqual(owners & {"Lua", "SDL", "script", "platform", "session", "cli"}, set())

    def test_a_breach_is_found(self):
        headers = {"script/state.h": "#include <lua.h>", "os/leaky.h": "#include <windows.h>"}
        for layer, text, expected in [
            ("camera", '#include "physics/body.h"', "physics/body.h"),
            ("gfx", "#  include <SDL2/SDL.h>", "SDL2/SDL.h"),
            ("gfx", '#include "../level/level.h"', "../level/level.h"),
            ("cli", '#include "script/state.h"', "lua.h"),
            ("scene", "#include <lauxlib.h>", "lauxlib.h"),
            ("assets", '#include "script/state.h"', "script/state.h"),
            ("os", '#include "base/error.h"', "base/error.h"),
            ("base", "#include <stdio.h>\n#include <sys/stat.h>", "sys/stat.h"),
            ("cli", '#include "unistd.h"', "unistd.h"),
            ("script", "#include <signal.h>", "signal.h"),
            ("store", '#include "os/leaky.h"', "windows.h"),
        ]:
            self.assertEqual(violations(layer, text, headers.get), [expected])
        text = '#include <unistd.h>\n#include "base/path.h"'
        self.assertEqual(system_violations(text), ["base/path.h"])

    def test_an_unportable_name_is_found(self):
        text = '#define _GNU_SOURCE\nfopen(a, "rename()"); disk_remove(a); // remove(a)'
        self.assertEqual(unportable_names(text), ["_GNU_SOURCE", "fopen"])


if __name__ == "__main__":
    unittest.main()
