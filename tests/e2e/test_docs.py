"""The manual: its examples run, its links lead somewhere, and its reference is the real API."""

import re
import shutil
import sys

from harness import CORBEL_TESTING, ROOT, GameTest, room

sys.path.insert(0, str(ROOT / "tools"))
import make_reference  # noqa: E402

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Files that a page's examples name but do not show.
FIXTURES = ROOT / "tests/e2e/docs_fixtures"
# A data file that a page shows, under a line that names it.
DATA_FILE = r"^`((?:lang|data)/[\w.-]+)`:\n\n```\w+\n(.*?)^```"

LIST_THE_API = """
local function list(owner, functions)
  for name, value in pairs(functions) do
    if type(value) == "function" then print(owner .. " " .. name) end
    if owner == "corbel" and type(value) == "table" then list("corbel." .. name, value) end
  end
end

return function(t)
  local cutscenes = { show = function(_, scene) list("corbel.Scene", scene) end }
  t:start({ cutscenes = cutscenes }, { corbel = require("runtime.editions").NEWEST })
  t.room:play("show")
  t:wait(2)
  list("corbel", corbel)
  list("corbel.Test", t)
  list("corbel.Entity", require("runtime.entities").shared)
  list("corbel.Room", require("runtime.rooms").methods)
  list("corbel.Game", require("runtime.game").methods)
  for name in pairs(require "kit.public") do list(name, require(name)) end
end
"""


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Reference(GameTest):
    def test_it_is_up_to_date(self):
        self.assertTrue(make_reference.REFERENCE.read_text() == make_reference.render(),
                        "run tools/make_reference.py")

    def test_every_entry_is_described_and_says_what_it_returns(self):
        for section in make_reference.read_api().values():
            for name, _, text in section.fields:
                self.assertTrue(name == "[string]" or text.endswith("."), f"{section.name} {name}")
            for signature, text in section.functions.values():
                self.assertRegex(text, r'\."?$', signature)
                if not signature.endswith(")") or "): (" in signature:
                    self.assertRegex(text, "[Rr]eturns", signature)

    def test_the_declarations_are_the_bindings(self):
        self.write("tests/api.lua", LIST_THE_API)
        lines = self.corbel("test", "game", program=CORBEL_TESTING).stdout.splitlines()
        real = {tuple(line.split()) for line in lines if re.fullmatch(r"(corbel|kit)\S* \w+", line)}
        api = make_reference.read_api()
        declared = set()
        for owner in {owner for owner, _ in real} & set(api):
            for section in (api[owner], api.get(api[owner].parent)):
                declared |= {(owner, name) for name in section.functions} if section else set()
        self.assertGreater(len(real), 100)
        self.assertEqual(real, declared)
        for name, section in api.items():
            if section.functions and name.split(".")[-1].islower():
                self.assertIn(name, {owner for owner, _ in real})


class Pages(GameTest):
    def run_examples(self, page, blocks):
        shutil.rmtree(self.game)
        if (FIXTURES / page.stem).is_dir():
            shutil.copytree(FIXTURES / page.stem, self.game)
        if page.stem in ("tutorial", "menus"):
            self.corbel("new", "game")
        for name, data in re.findall(DATA_FILE, page.read_text(), re.M | re.S):
            self.write(name, data)
        for block in blocks:
            name = re.match(r"-- (\S+\.lua)", block)
            self.assertTrue(name, f"this example does not name its file:\n{block}")
            self.write(name[1], block)
        if not (self.game / "rooms").is_dir():
            self.write("rooms/hall.lua", room())
        rooms = sorted(path.stem for path in (self.game / "rooms").iterdir())
        if not (self.game / "game.lua").exists():
            self.write("game.lua", f'return {{ start = "{rooms[0]}" }}')
        self.assertEqual(self.corbel("check", "game").stderr, "")
        for name in rooms:
            self.play("10\n90 right\n20 right jump\n20 right attack\n120 right\n60 left",
                      "--room", name, "--screenshot", "shot.png")
        if (self.game / "tests").is_dir():
            self.corbel("test", "game")

    def test_every_example_runs(self):
        for page in PAGES:
            blocks = re.findall(r"^```lua\n(.*?)^```", page.read_text(), re.M | re.S)
            if blocks:
                with self.subTest(page=page.name):
                    self.game.mkdir(exist_ok=True)
                    self.run_examples(page, blocks)

    def test_the_settings_that_restore_0_1_move_the_player_and_the_camera_as_it_did(self):
        page = (ROOT / "docs/editions.md").read_text()
        restored = re.findall(r"^```lua\n(.*?)^```", page, re.M | re.S)[-1]
        self.write("rooms/hall.lua", room())

        def motion(game):
            self.write("game.lua", game)
            trace = self.play("60 right\n20 right jump\n8 dash\n30 left jump\n20 down\n40")
            return [(tick["player"], tick["camera"]) for tick in trace]

        old = motion('return { start = "hall" }')
        self.assertEqual(motion(restored), old)
        self.assertNotEqual(motion('return { corbel = "0.2", start = "hall" }'), old)

    def test_links_lead_somewhere_and_the_readme_lists_every_page(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text()):
                self.assertIn(anchor, anchors(page.parent / (target or page.name)), page.name)
        for page in PAGES[1:]:
            self.assertTrue(f"(docs/{page.name})" in PAGES[0].read_text(), page.name)
