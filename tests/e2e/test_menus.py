"""Quit in the ready menus, which a run that began in a web page leaves out."""

from harness import GameTest


class Quit(GameTest):
    def ticks_played(self, line, presses, header=""):
        self.write("game.lua", f'return {{ corbel = "0.2", start = "hall", {line} = true }}')
        script = "".join(f"1 {action}\n1\n" for action in presses.split())
        return len(self.play(f"{header}2\n{script}50\n"))

    def test_the_last_row_quits_unless_the_run_began_where_it_could_not(self):
        for line, presses in (("title_screen", "up jump"), ("pause_menu", "pause up jump")):
            self.assertLess(self.ticks_played(line, presses), 10)
            self.assertGreater(
                self.ticks_played(line, presses, "setting kit_hides_quit true\n"), 50
            )
