"""The player as a game changes him: added and replaced states, live tuning, and saves."""

from harness import GameTest, room

GAME = 'return {\n  start = "hall",\n  player = { %s },\n}\n'
KIND = 'return {\n  extends = "player",\n  states = {\n    %s,\n  },\n}\n'
STOMP = """stomp = {
      from = "in_air",
      when = function(self) return self.intent.y > 0 end,
      update = function(self)
        self.vy = 400
        return self.grounded and "land" or nil
      end,
    }"""

SLOPE = """<map orientation="orthogonal" width="50" height="20" tilewidth="16" tileheight="16">
<objectgroup name="collision">
  <object id="1" x="0" y="288" width="800" height="32"/>
  <object id="2" type="one_way" x="%d" y="288"><polyline points="0,0 %d,-200 %d,-200"/></object>
</objectgroup>
<objectgroup name="things"><object id="3" name="player" x="%d" y="288"><point/></object></objectgroup>
</map>"""


def states(trace):
    """The states that he went through, without repeats."""
    names = [line["player"]["state"] for line in trace]
    return [name for name, before in zip(names, [None, *names]) if name != before]


class States(GameTest):
    def test_an_added_state_starts_only_out_of_those_it_names(self):
        self.write("entities/player.lua", KIND % STOMP)
        trace = self.play("2 down\n15 jump\n1 down\n30")
        self.assertEqual(states(trace), ["crouch_idle", "jump", "in_air", "stomp", "land", "idle"])

    def test_an_added_state_is_an_ability(self):
        self.write("entities/player.lua", KIND % STOMP)
        self.write("game.lua", GAME % "abilities = { stomp = false }")
        self.assertEqual(states(self.play("15 jump\n5 down")), ["jump", "in_air"])

    def test_the_press_that_starts_a_state_does_nothing_else(self):
        self.write("entities/player.lua", KIND % """parry = {
          when = function() return corbel.input.pressed("attack") end,
          update = function(self)
            if corbel.input.pressed("attack") then print("seen again") end
            return self:state_time() > 0.05 and "idle" or nil
          end,
        }""")
        self.assertEqual(states(self.play("2\n1 attack\n20")), ["idle", "parry", "idle"])
        self.write("game.lua", 'return { corbel = "0.2", start = "hall" }')
        self.write("input.txt", "2\n1 attack\n20")
        self.assertEqual(self.corbel("game", "--headless", "--input", "game/input.txt").stdout, "")

    def test_a_replaced_jump_keeps_its_rules(self):
        self.write("entities/player.lua", KIND % """jump = {
          enter = function(self) self.vy = -400 end,
          update = function() return "in_air" end,
        }""")
        trace = self.play("1 jump\n3\n1 jump\n90")
        self.assertEqual(states(trace), ["jump", "in_air", "land", "idle"])
        self.assertEqual(min(line["player"]["y"] for line in trace), 256 - 99)

    def test_a_replaced_death_still_respawns(self):
        self.write("entities/player.lua", KIND % "dead = {}")
        hit = "function room:update() if corbel.tick() == 5 then self.player:hurt { damage = 100 } end end"
        self.write("rooms/hall.lua", room(hit))
        self.assertEqual(states(self.play("120")), ["idle", "dead", "idle"])

    def test_the_kinds_own_size_and_health_win(self):
        self.write("entities/player.lua", 'return { extends = "player", h = 40, hp = 3 }')
        trace = self.play("1\n1 down\n1")
        self.assertEqual([line["player"]["h"] for line in trace], [40, 13, 40])
        self.assertEqual(trace[0]["player"]["hp"], 3)

    def test_a_sprite_with_no_clips_will_do(self):
        self.write("entities/player.lua", 'return { extends = "player", sprite = "kit:tiles.png" }')
        self.assertIn("wall_slide", states(self.play("10 right dash\n60 left\n40 left jump")))

    def test_check_finds_a_misspelt_state_and_key(self):
        self.write("entities/player.lua", KIND % STOMP.replace("in_air", "in_ari"))
        self.write("game.lua", GAME % "run_sped = 1, abilities = { stmop = false }")
        errors = self.corbel("check", "game", status=1).stderr
        self.assertIn("player.lua:5: unknown state 'in_ari'; did you mean 'in_air'?", errors)
        self.assertIn("game.lua:3: unknown player setting 'run_sped'", errors)
        self.assertIn("game.lua:3: unknown ability 'stmop'; did you mean 'stomp'?", errors)


class OneWaySlopes(GameTest):
    def test_a_running_jump_up_one_stays_on_top_of_it(self):
        self.write("rooms/hall.lua", 'return { map = "hall.tmx" }')
        for way, start, foot, sign in (("right", 40, 100, 1), ("left", 760, 700, -1)):
            for run in (200, 260):
                self.write("hall.tmx", SLOPE % (foot, sign * run, sign * 700, start))
                for wait in (30, 37, 45):
                    trace = self.play(f"{wait} {way}\n25 {way} jump\n120 {way}")
                    self.assertEqual(trace[-1]["player"]["y"], 88, (way, run, wait))


class Live(GameTest):
    def test_tuning_set_in_play_outlasts_a_reload(self):
        game = 'return { corbel = "0.2", start = "hall", player = { jump_speed = %d } }'
        self.write("game.lua", game % 200)
        self.write("rooms/hall.lua", room("""
          function room:enter() self.player:set_tuning { run_speed = 50 } end
          function room:update() print(self.player.tuning.run_speed, self.player.tuning.jump_speed) end"""))
        running = self.launch(self.game, "--headless", "--watch", "--trace", "-")
        running.wait_ticks(2)
        self.save(running, "game.lua", game % 300)
        self.assertEqual(running.printed[-1], "50\t300")

    def test_new_tuning_takes_effect_in_place(self):
        (self.scratch / "input.txt").write_text("100000 right")
        self.write("game.lua", GAME % "run_speed = 10")
        game = self.watch("--input", "input.txt")
        game.wait(lambda: game.trace[-1]["player"]["x"] > 42)
        self.save(game, "game.lua", GAME % "run_speed = 20, h = 30")
        player = game.trace[-1]["player"]
        self.assertEqual((player["state"], player["vx"], player["h"]), ("move", 20, 30))
        self.assertGreater(player["x"], 42)

    def test_a_reload_on_a_wall_neither_drops_him_nor_leaves_him_weightless(self):
        (self.scratch / "input.txt").write_text("10 left\n30 grab up\n100000 grab")
        game = self.watch("--input", "input.txt")
        game.wait_ticks(45)
        y = game.trace[-1]["player"]["y"]
        self.save(game, "game.lua", GAME % "gravity = 2000")
        self.assertEqual(game.trace[-1]["player"]["y"], y)
        self.save(game, "game.lua", GAME % "abilities = { wall_grab = false }")
        game.wait(lambda: game.trace[-1]["player"]["y"] == 256)


class Saves(GameTest):
    def test_the_next_run_starts_at_the_checkpoint_with_what_he_gained(self):
        self.write("game.lua", GAME % "abilities = { dash = false }")
        self.write("rooms/hall.lua", room("""
            function room:enter()
              self:spawn("pickup", { x = 100, y = 256, ability = "dash" })
              self:spawn("checkpoint", { x = 160, y = 256 })
            end"""))
        self.assertNotIn("dash", states(self.play("1 dash\n60 right", "--save-dir", "saves")))
        trace = self.play("1\n1 dash", "--save-dir", "saves")
        self.assertEqual((trace[0]["player"]["x"], states(trace)), (160, ["idle", "dash"]))

    def test_a_change_of_weapons_is_saved_until_the_save_is_reset_or_the_weapon_is_gone(self):
        def run(code, weapons="axe = { { damage = 1 } }"):
            self.write("game.lua", f'return {{ start = "hall", weapons = {{ {weapons} }} }}')
            self.write("rooms/hall.lua", room(f"""
                function room:enter() print(table.unpack(self.player.weapons)) end
                function room:update() {code} end"""))
            return self.corbel("game", "--headless", "--ticks", 1, "--save-dir", "saves").stdout.split()

        swap = 'self.player.weapons = { false, "axe" }'
        self.assertEqual(run(swap), ["sword", "cleave"])
        self.assertEqual(run("corbel.save.reset()"), ["false", "axe"])
        self.assertEqual(run(swap), ["sword", "cleave"])
        self.assertEqual(run("", weapons=""), ["sword", "cleave"])
