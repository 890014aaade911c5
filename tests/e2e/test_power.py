"""Lua's `^` is the engine's own, whichever Lua and C library the program was built with."""

from decimal import Decimal, localcontext

from harness import GameTest, room

# glibc rounds each of the first five the other way.
CASES = [(15, 3.5), (56, 3.2), (57, 7.7), (62, 8.3), (10, 23), (0.9, 1 / 60), (1.1, -3), (2, 0.5)]


class Power(GameTest):
    def test_it_rounds_correctly(self):
        lines = [f"show({base!r}, {exponent!r})" for base, exponent in CASES]
        script = 'local function show(x, y) print(("%a"):format(x ^ y)) end\n' + "\n".join(lines)
        self.write("rooms/hall.lua", room(script))
        printed = self.corbel(self.game, "--headless", "--ticks", 1).stdout.split()
        with localcontext() as context:
            context.prec = 60
            expected = [float(Decimal(base) ** Decimal(exponent)) for base, exponent in CASES]
        self.assertEqual([float.fromhex(text) for text in printed], expected)
