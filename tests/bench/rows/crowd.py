"""Many bodies on one map: bare, turned by a script, with state machines, and coming and going."""

from measure import SOURCES, checksum, growth, median, versus

WARM_UP, TICKS = 60, 300
USUAL, LARGE, CHURN = 1000, 10000, 100


def in_corbel(bench, kind, count, *flags, replaced=0, every=1, speed=60):
    def job():
        setup = (f'return {{ kind = "{kind}", count = {count}, replaced_each_tick = {replaced}, '
                 f"speed = {speed}, every = {every}, ticks = {WARM_UP + TICKS} }}")
        game = bench.folder("crowd", SOURCES / "crowd/corbel", {"setup.lua": setup})
        run = bench.play(game, "--ticks", WARM_UP + TICKS + 2, *flags)
        return {**run, "whole": sum(run["ticks"][WARM_UP:WARM_UP + TICKS])}

    return job


def in_love(bench):
    command = ["love", SOURCES / "crowd/love", USUAL, WARM_UP, TICKS]
    return bench.has("love") and (lambda: bench.run(*command))


def in_godot(bench, kind):
    project = bench.folder("godot", SOURCES / "crowd/godot")
    command = ["godot3-server", "--fixed-fps", 60, kind, USUAL, WARM_UP, TICKS]
    return bench.has("godot3-server") and (lambda: bench.run(*command, cwd=project))


def in_luajit(bench):
    command = ["luajit", SOURCES / "crowd/luajit/walkers.lua", USUAL, WARM_UP, TICKS]
    return bench.has("luajit") and (lambda: bench.run(*command))


def in_phaser(bench):
    phaser = bench.build.parent / "bench-peers/node_modules/phaser"
    if not phaser.exists():
        bench.skipped.add("phaser")
        return None
    command = ["node", SOURCES / "crowd/phaser/walkers.cjs", phaser, USUAL, WARM_UP, TICKS]
    return bench.has("node") and (lambda: bench.run(*command))


def each(runs, count=USUAL, key="whole"):
    return median(runs, lambda run: run[key] / TICKS / count)


def bodies(bench):
    plain, many, turned, love = bench.in_turns(
        in_corbel(bench, "body", USUAL, "--turn"),
        in_corbel(bench, "body", LARGE, "--turn"),
        in_corbel(bench, "turner", USUAL),
        in_love(bench),
    )
    # Godot takes several seconds a run, and no target rests on this one.
    (godot,) = bench.in_turns(in_godot(bench, "turner"), rounds=1)
    ours = checksum(plain + turned)
    yield versus("Bodies, per body and step", "ns", each(plain), "love.physics",
                 each(love, key="stepping"), ">= 25", (ours, checksum(love)))
    yield growth("Bodies, 10,000", "ns", each(many, LARGE), "1,000", each(plain),
                 checksums=(checksum(many),))
    yield versus("Bodies turned at walls by a script", "ns", each(turned), "love.physics",
                 each(love), ">= 5", (ours, checksum(love)))
    yield versus("Bodies turned at walls by a script", "ns", each(turned), "Godot", each(godot),
                 checksums=(ours, checksum(godot)))


def scripted(bench):
    usual, godot, many = bench.in_turns(
        in_corbel(bench, "walker", USUAL),
        in_godot(bench, "walker"),
        in_corbel(bench, "walker", LARGE),
    )
    yield versus("Scripted, per entity and tick", "ns", each(usual), "Godot", each(godot), ">= 40",
                 (checksum(usual), checksum(godot[:1])))
    yield growth("Scripted, 10,000", "ns", each(many, LARGE), "1,000", each(usual),
                 checksums=(checksum(many),))


def peers(bench):
    # The crowd drops straight down at first, since each engine clips a corner in its own way.
    walker, kit, luajit, phaser = bench.in_turns(
        in_corbel(bench, "walker", USUAL, speed=0),
        in_corbel(bench, "patroller", USUAL, speed=0),
        in_luajit(bench),
        in_phaser(bench),
    )
    same, own = (checksum(walker + luajit + phaser),), (checksum(kit),)
    yield growth("The kit's patroller, per entity and tick", "ns", each(kit), "the walker",
                 each(walker), "<= 2.5", own)
    yield versus("The walker", "ns", each(walker), "Phaser", each(phaser), ">= 2.5", same)
    yield versus("The kit's patroller", "ns", each(kit), "Phaser's walker", each(phaser), "", own)
    if luajit:
        yield growth("The walker", "ns", each(walker), "LuaJIT", each(luajit), "<= 3.5", same)
        yield growth("The kit's patroller", "ns", each(kit), "LuaJIT's walker", each(luajit), "",
                     own)


def cost_of_replacing(run):
    """Even ticks replace walkers and odd ticks do not, so the difference is the replacing."""
    ticks = run["ticks"][WARM_UP:WARM_UP + TICKS]
    return (sum(ticks[1::2]) - sum(ticks[::2])) / (TICKS / 2 * CHURN)


def spawning(bench):
    usual, many, steady, churning = bench.in_turns(
        *(in_corbel(bench, "walker", count, replaced=count // 100) for count in (USUAL, LARGE)),
        in_corbel(bench, "walker", USUAL),
        in_corbel(bench, "walker", USUAL, replaced=CHURN, every=2),
    )
    yield growth("A spawn and a removal", "ns", median(churning, cost_of_replacing),
                 "a walker's tick", each(steady), "<= 7", (checksum(churning),))
    for name, unit, read in (
        ("Spawning 10,000, each", "ns", lambda run: run["ticks"][0]),
        ("Removing 10,000, each", "ns", lambda run: run["ticks"][-1]),
        ("10,000 with 1% replaced each tick, each", "ns", lambda run: run["whole"] / TICKS),
        ("Memory of 10,000, each", "B", "memory"),
    ):
        yield growth(name, unit, median(many, read) / LARGE, "1,000", median(usual, read) / USUAL,
                     checksums=(checksum(many), checksum(usual)))
