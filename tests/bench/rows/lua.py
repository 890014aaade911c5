"""What the engine's changes to Lua cost a script."""

from collections.abc import Iterator

from measure import Bench, Figure, checksum, growth, median

KEYS, WALKS = 1000, 50
ROOM = f"""
local list, set = {{}}, {{}}
for index = 1, {KEYS} do
  list[index], set["key" .. index * 7919 % 10007] = index, index
end

return {{ tiles = "#P#\\n###", update = function()
  local sum = 0
  for _ = 1, {WALKS} do
    for _, value in WALK do
      sum = sum + value
    end
  end
  if corbel.tick() == 1 then
    print("checksum " .. sum)
  end
end }}
"""


def pairs(bench: Bench) -> Iterator[Figure]:
    def job(name: str, walk: str):
        files = {"game.lua": 'return { start = "a" }', "rooms/a.lua": ROOM.replace("WALK", walk)}
        game = bench.folder(name, files=files)
        return lambda: bench.play(game, "--ticks", 60)

    def per_key(runs: list[dict]) -> float:
        return median(runs, lambda run: median(run["ticks"], float)) / (KEYS * WALKS)

    by_pairs, by_ipairs = bench.in_turns(job("pairs", "pairs(set)"), job("ipairs", "ipairs(list)"))
    yield growth(
        "pairs over 1,000 string keys, each",
        "ns",
        per_key(by_pairs),
        "ipairs",
        per_key(by_ipairs),
        "<= 5",
        (checksum(by_pairs + by_ipairs),),
    )
