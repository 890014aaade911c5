"""corbel.can_quit, on a desktop. tests/web has the browser's answer."""

from harness import GameTest, room


class CanQuit(GameTest):
    def test_draw_is_told_that_it_can(self):
        self.write("rooms/hall.lua", room("function room:draw() print(corbel.can_quit()) end"))
        flags = ["--headless", "--ticks", 1, "--screenshot", "last.png"]
        self.assertEqual(self.corbel("run", self.game, *flags).stdout, "true\n")

    def test_a_tick_may_not_ask(self):
        self.write("rooms/hall.lua", room("function room:update() corbel.can_quit() end"))
        result = self.corbel("run", self.game, "--headless", "--ticks", 1, status=1)
        self.assertRegex(result.stderr, r"hall.lua:2: .*only draw may ask")
