"""Real keys, the mouse, settings and sound in a real window."""

import array
import json
import math
import signal
import time
import wave
from pathlib import Path

from desktop import WindowTest
from harness import GameTest, room

ECHO = """
function room:update()
  for name in ("left right jump attack pause sneak"):gmatch("%S+") do
    if corbel.input.pressed(name) then print("+" .. name) end
    if corbel.input.released(name) then print("-" .. name) end
  end
  if corbel.input.pressed("up") then corbel.input.rebind("jump") end
  if corbel.input.pressed("down") then corbel.settings.adjust("volume", -0.25) end
end

local shown
function room:draw()
  local jump, volume = corbel.input.controls("jump")[1], corbel.settings.get("volume")
  local text = corbel.input.rebinding() and "press a key" or jump .. " " .. volume
  if text ~= shown then print(text) end
  shown = text
end
"""


class Controls(WindowTest):
    def setUp(self):
        super().setUp()
        self.write("game.lua", 'return { start = "hall", actions = { sneak = { "key:Q" } } }')
        self.write("rooms/hall.lua", room(ECHO))

    def test_keys_run_and_jump(self):
        game = self.open_window(self.game)
        game.wait(lambda: game.trace[-1]["player"]["grounded"])
        start = game.trace[-1]["player"]
        self.xdotool("keydown", "Right")
        game.wait(lambda: game.trace[-1]["player"]["x"] > start["x"] + 40, "him run")
        self.xdotool("keyup", "Right", "keydown", "space")
        game.wait(lambda: any(t["player"]["y"] < start["y"] - 25 for t in game.trace), "him jump")
        self.assertEqual(game.stop(), 0)
        self.assertEqual(game.errors, [])

    def test_brief_presses_the_mouse_and_the_games_own_action_are_seen(self):
        game = self.open_window(self.game)
        self.xdotool("key", "--delay", 0, "z", "q", "mousemove", 640, 400, "click", 1)
        for line in ("+jump", "-jump", "+sneak", "-sneak", "+attack", "-attack"):
            game.wait_printed(line)

    def test_losing_focus_lets_go(self):
        game = self.open_window(self.game)
        self.xdotool("keydown", "a")
        game.wait_printed("+left")
        self.xdotool("windowunmap", "--sync", self.window)
        game.wait_printed("-left")

    def test_rebinding_and_volume_are_kept_between_runs(self):
        game = self.open_window(self.game)
        self.xdotool("key", "Down", "Up")
        game.wait_printed("press a key")
        self.xdotool("key", "n")
        game.wait_printed("key:N 0.75")
        self.assertNotIn("+jump", game.printed)
        game.stop()

        game = self.open_window(self.game)
        game.wait_printed("key:N 0.75")
        self.xdotool("key", "space", "x")
        game.wait_printed("+attack")
        self.assertNotIn("+jump", game.printed)
        self.xdotool("key", "n")
        game.wait_printed("+jump")

    def test_a_tools_key_that_is_being_bound_does_nothing_else(self):
        game = self.open_window(self.game)
        for key, name in (("F5", "F5"), ("BackSpace", "Backspace")):
            self.xdotool("key", "Up")
            game.wait(lambda: game.printed[-1] == "press a key")
            self.xdotool("keydown", key)
            game.wait_printed(f"key:{name} 1")
            game.wait_ticks(10)
            self.xdotool("keyup", key)
        ticks = [line["tick"] for line in game.trace]
        self.assertEqual(ticks, list(range(1, len(ticks) + 1)))

    def test_escape_cancels_rebinding(self):
        game = self.open_window(self.game)
        self.xdotool("key", "Up")
        game.wait_printed("press a key")
        self.xdotool("key", "Escape")
        game.wait(lambda: game.printed[-1] == "key:Space 1")
        self.assertNotIn("+pause", game.printed)

    def test_a_run_with_rebinding_replays_for_a_player_with_other_settings(self):
        game = self.open_window(self.game, "--record", "run.rec")
        self.xdotool("key", "Down", "Up")
        game.wait_printed("press a key")
        self.xdotool("key", "n", "sleep", 0.1, "key", "n")
        game.wait_printed("-jump")
        game.process.send_signal(signal.SIGINT)
        self.assertEqual(game.process.wait(), 0)
        game.stop()
        replay = self.play((self.scratch / "run.rec").read_text())
        self.assertEqual([t["hash"] for t in replay], [t["hash"] for t in game.trace])

    def test_f11_is_remembered(self):
        game = self.open_window(self.game, "--save-dir", "saves")
        self.xdotool("key", "F11")
        settings = self.scratch / "saves/settings.json"
        game.wait(settings.exists, "the settings")
        self.assertIs(json.loads(settings.read_text())["fullscreen"], True)


class Faults(WindowTest):
    def test_a_packed_game_plays_and_has_no_tools(self):
        self.write("rooms/hall.lua", room(ECHO.replace(" sneak", "")))
        self.corbel("pack", self.game, "out")
        game = self.open_window(program=self.scratch / "out/game")
        (self.scratch / "out/data/game/rooms/hall.lua").write_text("return {")
        self.xdotool("key", "grave", *(f"F{number}" for number in range(1, 11)), "z")
        game.wait_printed("-jump")
        game.wait_ticks(10)
        self.assertEqual(game.stop(), 0)
        self.assertEqual(game.errors, [])

    def test_any_window_size_plays_on(self):
        game = self.open_window(self.game)
        for size in ((1, 1), (1, 700), (479, 270), (1280, 800)):
            self.xdotool("windowsize", self.window, *size)
            game.wait_ticks(8)
        self.assertEqual(game.stop(), 0)
        self.assertEqual(game.errors, [])

    def test_no_sound_device_is_silence(self):
        self.env["SDL_AUDIODRIVER"] = "none"
        self.write("rooms/hall.lua", room('function room:update() corbel.audio.play("kit:sounds/hit.wav") end'))
        self.assertEqual(self.corbel(self.game, "--ticks", 40).stderr, "")

    def test_shown_or_hidden_it_sleeps_between_frames(self):
        game = self.open_window(self.game)

        def sleeps():
            status = Path(f"/proc/{game.process.pid}/status").read_text()
            return int(status.split("\nvoluntary_ctxt_switches:")[1].split()[0])

        for _ in ("shown", "hidden"):
            before = sleeps()
            game.wait(lambda: sleeps() > before + 20, "it sleep")
            game.wait_ticks(5)
            self.xdotool("windowunmap", self.window)


class NoDisplay(GameTest):
    def test_is_an_error_that_says_so(self):
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"):
            self.env.pop(name, None)
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"
        self.assertIn("cannot open a window", self.corbel(self.game, "--ticks", 1, status=1).stderr)


class Sound(WindowTest):
    """SDL's disk driver writes what would have been heard. Each sound here is one steady level."""

    def setUp(self):
        super().setUp()
        self.output = self.scratch / "heard.raw"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.output))

    def write_level(self, name, level, seconds=0.2):
        with wave.open(str(self.game / name), "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(array.array("h", [int(level * 32768)] * int(8000 * seconds)))

    def heard(self):
        data = self.output.read_bytes() if self.output.exists() else b""
        return array.array("f", data[: len(data) // 8 * 8])[::2]

    def wait_level(self, game, level):
        def is_heard():
            time.sleep(0.02)
            return any(math.isclose(v, level, abs_tol=1e-6) for v in set(self.heard()[-48000:]))

        game.wait(is_heard, f"the level {level}")

    def test_music_effects_reload_and_volume(self):
        self.write_level("music.wav", 0.25)
        self.write_level("ding.wav", 0.125)
        self.write("rooms/hall.lua", room("""
            room.music = "music.wav"
            function room:update()
              if corbel.input.pressed("up") then
                corbel.audio.play("ding.wav")
                corbel.audio.play("ding.wav")
              end
              if corbel.input.pressed("down") then corbel.settings.set("music_volume", 0.5) end
            end"""))
        game = self.open_window(self.game)
        self.wait_level(game, 0.25)
        self.xdotool("key", "Up")
        self.wait_level(game, 0.375)
        self.write_level("music.wav", -0.5)
        self.wait_level(game, -0.5)
        self.xdotool("key", "Down")
        self.wait_level(game, -0.125)

    def test_an_undone_tick_is_not_heard(self):
        self.write_level("lost.wav", -0.5)
        self.write_level("kept.wav", 0.5)
        script = """
            function room:update()
              if corbel.tick() == 20 then corbel.audio.play("%s.wav") %s end
            end"""
        self.write("rooms/hall.lua", room(script % ("lost", "error('oops')")))
        game = self.launch(self.game)
        game.wait_error("oops")
        self.write("rooms/hall.lua", room(script % ("kept", "")))
        self.wait_level(game, 0.5)
        self.assertEqual(min(self.heard()), 0)
