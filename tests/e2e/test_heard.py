"""What reaches the speaker, as SDL's disk audio driver writes it down."""

import array
import math
import wave

from harness import GameTest, room

RATE, PERIOD, LEVEL = 48000, 120, 0.25
TENTH = RATE // 10
HALL = """
function room:enter()
  self.vars.source = self:spawn("dummy", { x = 240, y = 256 })
end
function room:update()
  if corbel.tick() == 5 then
    corbel.audio.play("tone.wav", { loop = true, at = self.vars.source })
  end
end
"""
# Each test drives the game by saving this file again with other code in it.
GAME = 'return { corbel = "0.2", start = "hall", update = function(game) %s end }'


class Heard(GameTest):
    def setUp(self):
        super().setUp()
        # Four cycles, which start and end at the steepest point of the wave.
        tone = [round(32768 * LEVEL * math.sin(math.tau * i / PERIOD)) for i in range(4 * PERIOD)]
        with wave.open(str(self.game / "tone.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array.array("h", tone).tobytes())
        self.output = self.scratch / "heard.raw"
        self.env.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.output)
        )
        self.write("game.lua", GAME % "")
        self.write("rooms/hall.lua", room(HALL))
        self.running = self.launch(self.game, "--trace", "-")

    def latest(self):
        """The last tenth of a second, left and right."""
        data = self.output.read_bytes() if self.output.exists() else b""
        values = array.array("f", data[: len(data) // 8 * 8][-8 * TENTH :])
        return values[0::2], values[1::2]

    def wait_for(self, what, fits):
        """Waits until the loudness of each side is steady and fits, and returns the left side."""

        def heard():
            left, right = self.latest()
            if len(left) == TENTH and abs(max(left[:PERIOD]) - max(left[-PERIOD:])) < 1e-6:
                return fits(max(left), max(right)) and left

        return self.running.wait(heard, what)

    def do(self, lua):
        self.save(self.running, "game.lua", GAME % lua)

    def test_a_loop_joins_seamlessly_follows_its_entity_pauses_and_ends(self):
        def loud(left, right):
            return min(left, right) > 0.1

        def silent(left, right):
            return max(left, right) == 0

        left = self.wait_for("the loop", loud)
        # A sine obeys this at every frame, so a frame lost or doubled at one of ten joins shows.
        turn = 2 * math.cos(math.tau / PERIOD)
        worst = max(abs(a + c - turn * b) for a, b, c in zip(left, left[1:], left[2:]))
        self.assertLess(worst, 1e-4)
        self.do("game:pause(true)")
        self.wait_for("the pause", silent)
        self.do("game:pause(false) game.room.vars.source:teleport(560, 256)")
        self.wait_for("a faint sound on the right", lambda left, right: 0 < 3 * left < right < 0.15)
        self.do("for _, each in ipairs(game.room:all('dummy')) do each:remove() end")
        self.wait_for("the end of the loop", silent)

    def test_a_loop_that_a_failed_tick_stopped_plays_on(self):
        self.wait_for("the loop", lambda left, right: left > 0.1)
        self.write(
            "game.lua",
            GAME
            % """
            game.room.vars.source:remove()
            corbel.audio.play("tone.wav", { loop = true, pan = 1, volume = 2 })
            game.room:after(0, function() error("broken") end)
        """,
        )
        self.running.wait_error("broken")
        size = self.output.stat().st_size
        self.running.wait(lambda: self.output.stat().st_size > size + 16 * TENTH)
        left, right = self.latest()
        self.assertAlmostEqual(max(left), max(right), delta=0.01)
        self.assertGreater(max(left), 0.1)
