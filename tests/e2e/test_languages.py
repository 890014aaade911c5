"""corbel.text and corbel.data: what they give, their faults, and changes to their files."""

import json
import textwrap

from harness import ROOT, GameTest, room

GAME = 'return { corbel = "0.2", start = "hall" }'


class WordsTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("game.lua", GAME)

    def language(self, code, texts):
        self.write(f"lang/{code}.json", json.dumps(texts, indent=1, ensure_ascii=False))

    def run_lua(self, body, status=0):
        self.write("rooms/hall.lua", room(f"function room:enter()\n{textwrap.dedent(body)}\nend"))
        return self.corbel("game", "--headless", "--ticks", 1, status=status)

    def printed(self, body):
        return self.run_lua(body).stdout.splitlines()

    def problems(self):
        result = self.corbel("check", "game", status=1)
        return result.stdout + result.stderr


class Languages(WordsTest):
    def test_keys_fall_back_through_the_region_and_the_default(self):
        self.language("en", {"a": "A", "b": "B", "group": {"c": "C"}})
        self.language("pt", {"a": "pt A", "b": "pt B"})
        self.language("pt-BR", {"a": "BR A"})
        result = self.run_lua("""
            corbel.settings.set("language", "pt-BR")
            for _, key in ipairs { "a", "b", "group.c", "none" } do print(corbel.text(key)) end
        """)
        self.assertEqual(result.stdout.splitlines(), ["BR A", "pt B", "C", "none"])
        self.assertIn("no text has the key 'none'", result.stderr)

    def test_the_kits_words_stay_english_beside_a_default_that_translates_them(self):
        self.write("game.lua", 'return { corbel = "0.2", start = "hall", language = "fr" }')
        self.language("fr", {"hi": "Salut", "kit.skip": "{control} : passer"})
        self.language("en", {"hi": "Hi"})
        lua = (
            'corbel.settings.set("language", "en") print(corbel.text("kit.skip", { control = 1 }))'
        )
        self.assertIn("skip", self.printed(lua)[0])
        self.corbel("check", "game")

    def test_values_stay_text(self):
        self.language("en", {"hi": "{{{a}}} [{b}] 100% {c} {"})
        self.assertEqual(
            self.printed("""
            print(corbel.text("hi", { a = "{b} %1 {gold:x} {{", b = 3.0, c = false }))
            print(corbel.text("hi", { a = corbel.format("{gold:x}"), b = 1.5 }))
        """),
            ["{{b} %1 {gold:x} {{} [3] 100% false {", "{x} [1.5] 100% {c} {"],
        )

    def test_plural_forms(self):
        forms = {form: form for form in ("zero", "one", "two", "few", "many", "other")}
        expected = {
            "en": "other one other other other other other other",
            "fr": "one one other other other other other one",
            "ru": "many one few many many one few other",
            "pl": "many one few many many many few other",
            "cs": "other one few other other other other many",
            "ar": "zero one two few many many many other",
            "ja": "other other other other other other other other",
        }
        for code in expected:
            self.language(code, {"n": forms})
        lines = self.printed("""
            for _, language in ipairs(corbel.languages()) do
              corbel.settings.set("language", language.code)
              local line = language.code
              for _, count in ipairs { 0, 1, 2, 5, 12, 21, 22, 1.5 } do
                line = line .. " " .. corbel.text("n", { count = count })
              end
              print(line)
            end
        """)
        self.assertEqual(dict(line.split(" ", 1) for line in lines), expected)

    def test_check_lists_what_a_language_lacks(self):
        self.language("en", {"a": "A {name}", "b": "B", "n": {"one": "x", "other": "y"}})
        self.language("ru", {"a": "{nmae} 龘", "n": {"one": "x", "other": "y"}, "extra": "x"})
        self.write("rooms/hall.lua", room('function room:draw() corbel.text("bb") end'))
        found = self.problems()
        for line in (
            "ru.json:1: the key 'b' is missing",
            "ru.json:2: 'a' takes {nmae}",
            "ru.json:2: 'a' has characters that the font lacks: 龘",
            "ru.json:4: 'n' lacks the plural form 'many'",
            "ru.json:7: 'extra' is missing from lang/en.json",
            "hall.lua:2: lang/en.json has no key 'bb'",
        ):
            self.assertIn(line, found)

    def test_the_kits_words_are_translated_and_check_warns_of_the_rest(self):
        self.write("game.lua", GAME.replace("}", ", pause_menu = true }"))
        self.language("en", {})
        self.language("fr", {"kit": {"skip": "{control} : passer"}})
        self.assertEqual(
            self.printed("""
            print(corbel.text("kit.skip", { control = "X" }))
            corbel.settings.set("language", "fr")
            print(corbel.text("kit.skip", { control = "X" }))
        """),
            ["X: skip", "X : passer"],
        )
        warning = self.corbel("check", "game").stderr
        self.assertRegex(warning, "fr.json: warning: .* not translated: .*kit.menu.paused")
        self.assertNotIn("kit.skip", warning)

    def test_a_language_renames_controls(self):
        self.language("en", {})
        self.language("fr", {"kit.control.Space": "Barre d'espace"})
        script = """
            function room:update()
              corbel.settings.set("language", LANGUAGE)
            end
            function room:draw()
              print(corbel.input.label("jump"), corbel.input.label("key:X"))
              print((corbel.draw.button("jump") - corbel.draw.measure(corbel.input.label("jump"))))
            end"""
        for code, label in ("en", "Space"), ("fr", "Barre d'espace"):
            self.write("rooms/hall.lua", room(script.replace("LANGUAGE", f'"{code}"')))
            shot = self.scratch / "shot.png"
            result = self.corbel("game", "--headless", "--ticks", 2, "--screenshot", shot)
            self.assertEqual(result.stdout.splitlines()[-2:], [f"{label}\tX", "6"])
        self.corbel("check", "game")

    def test_a_language_brings_its_font(self):
        self.write(
            "wide.fnt",
            'common lineHeight=30 base=20\npage id=0 file="wide.png"\n'
            "char id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=40 page=0\n",
        )
        self.write("wide.png", (ROOT / "content/kit/orb.png").read_bytes())
        self.language("en", {"a": "A"})
        self.language("de", {"@font": {"file": "wide.fnt", "prefer": True}, "a": "A"})
        self.assertEqual(
            self.printed("""
            for _, code in ipairs { "en", "de", "en" } do
              corbel.settings.set("language", code)
              print(corbel.draw.measure("AA") > 40)
            end
        """),
            ["false", "true", "false"],
        )

    def test_a_change_of_language_replays_and_survives_a_reload(self):
        self.language("en", {"a": "one"})
        self.language("fr", {"a": "un"})
        self.write(
            "rooms/hall.lua",
            room("""
            function room:update()
              if corbel.tick() == 3 then corbel.settings.adjust("language", 1) end
              if self.vars.word ~= corbel.text("a") then print(corbel.text("a")) end
              self.vars.word = corbel.text("a")
            end
        """),
        )
        flags = ["game", "--headless", "--save-dir", "saves"]
        self.assertEqual(self.corbel(*flags, "--ticks", 5, "--record", "a.rec").stdout, "one\nun\n")
        self.assertEqual(self.corbel(*flags, "--input", "a.rec").stdout, "one\nun\n")
        running = self.watch()
        running.wait_printed("un")
        self.write("lang/fr.json", '{\n"a": 5}')
        running.wait_error("fr.json:2: 'a' must be a text in quotes")
        self.save(running, "lang/fr.json", '{"a": "une"}')
        running.wait_printed("une")
        self.assertEqual(running.printed, ["one", "un", "une"])

    def test_a_game_of_edition_0_1_may_keep_anything_in_lang(self):
        self.write("game.lua", 'return { start = "hall" }')
        self.write("lang/en.json", "not JSON")
        self.assertEqual(self.corbel("check", "game").stderr, "")
        self.play("5")


class Data(WordsTest):
    def test_values_and_line_endings(self):
        self.write(
            "a.json", '\ufeff{"k\\"1": "2", "n": [9007199254740993, 1.0, null, true],\r\n"[1]": -3}'
        )
        self.write("a.txt", "\ufeffa\r\nb\rc\n")
        self.assertEqual(
            self.printed("""
            local data = corbel.data.json("a.json")
            print(data['k"1'], data["[1]"], table.unpack(data.n, 1, 4))
            data.n = nil
            print(corbel.data.json("a.json").n[2], corbel.data.text("a.txt") == "a\\nb\\nc\\n")
        """),
            ["2\t-3\t9007199254740993\t1.0\tnil\ttrue", "1.0\ttrue"],
        )

    def test_faults_have_their_line_in_play_and_in_check(self):
        for contents, message in (
            ('{\n"a": 1,\n}', "a.json:3: malformed JSON"),
            ('{"a": 1,\n"a": 2}', "a.json:2: the key 'a' is given on line 1 already"),
            (b'[\n"caf\xe9"]', "a.json:2: this is not UTF-8"),
            ('[\n"a\\u0000b"]', "a.json:2: a string cannot hold"),
            ("[1e999]", "a.json:1: the number is too large"),
        ):
            with self.subTest(message):
                self.write("a.json", contents)
                self.assertIn(message, self.run_lua('corbel.data.json("a.json")', 1).stderr)
                self.assertIn(message, self.problems())

    def test_a_path_outside_the_game_is_refused(self):
        outside = self.scratch / "outside.txt"
        outside.write_text("1")
        (self.game / "link.txt").symlink_to(outside)
        for path in (
            "../outside.txt",
            "rooms/../../outside.txt",
            "..\\outside.txt",
            str(outside),
            "link.txt",
            "LINK.txt",
        ):
            with self.subTest(path):
                result = self.run_lua(f"corbel.data.text({json.dumps(path)})", 1)
                self.assertIn("is outside the game's folder", result.stderr)

    def test_the_last_good_version_stays(self):
        self.write("a.json", "[1]")
        self.write(
            "rooms/hall.lua",
            room("""
            function room:update()
              local value = corbel.data.json("a.json")[1]
              if self.vars.value ~= value then print(value) end
              self.vars.value = value
            end
        """),
        )
        running = self.watch()
        self.write("a.json", "[\n2,]")
        running.wait_error("a.json:2: malformed JSON")
        running.wait_ticks(3)
        self.save(running, "a.json", "[3]")
        running.wait_printed("3")
        self.assertEqual(running.printed, ["1", "3"])

    def test_a_pack_has_the_data_and_the_languages(self):
        self.write("data/a.txt", "packed")
        self.language("en", {"a": "words"})
        self.run_lua('print(corbel.data.text("data/a.txt"), corbel.text("a"))')
        self.corbel("pack", "game", "out")
        result = self.corbel("--headless", "--ticks", 1, program=self.scratch / "out/game")
        self.assertEqual(result.stdout, "packed\twords\n")
