"""The 32 colours of all the art. A pixel is an index into COLOURS; 0 is transparent."""

COLOURS = [None]
LETTERS = {".": 0}


def colour(letter, rgb):
    """Adds a colour, and the letter that stands for it in text drawings."""
    COLOURS.append(bytes.fromhex(rgb))
    LETTERS[letter] = len(COLOURS) - 1
    return LETTERS[letter]


INK = colour("k", "120e22")
NIGHT = colour("n", "1f1a38")
DUSK = colour("d", "2f2a52")
SLATE = colour("s", "47416e")
STONE = colour("S", "67618e")
ASH = colour("a", "938db2")
MIST = colour("m", "c6c2d9")
WHITE = colour("W", "f8f4ec")

PLUM = colour("p", "492850")
WINE = colour("w", "842c4e")
RED = colour("r", "d5363f")
ROSE = colour("R", "c4627e")
CORAL = colour("c", "ee8272")
PEACH = colour("P", "f9b384")
CREAM = colour("C", "fee4ac")
VIOLET = colour("v", "684680")
MAUVE = colour("V", "955a8c")

BARK = colour("b", "3e2832")
WOOD = colour("B", "70453a")
TAN = colour("t", "ad7246")
ORANGE = colour("o", "f08c2e")
GOLD = colour("g", "ffcc4a")

DEEP = colour("D", "142c3e")
PINE = colour("e", "1b4e52")
MOSS = colour("M", "2f7f56")
LEAF = colour("l", "68b450")
LIME = colour("L", "c2de6c")

NAVY = colour("N", "223a68")
BLUE = colour("u", "3766a8")
TEAL = colour("T", "22808e")
AQUA = colour("A", "45c4cc")
ICE = colour("i", "b0f4ec")
