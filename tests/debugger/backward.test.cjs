const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { Editor, HALL, atTick } = require("./editor.cjs");

const CELLAR = "rooms/cellar.lua";

test("a step back passes over calls, and into the tick before", async (t) => {
  const editor = await Editor.open(t);
  await editor.breakAt({ add: atTick(61) });
  await editor.start();
  await editor.assertAt(await editor.move("stepBack"), "call", 61);
  await editor.assertAt(await editor.move("stepBack"), "first", 61);
  assert.equal((await editor.move("stepBack")).file, "entities/trap.lua");
  assert.equal(await editor.value("corbel.tick()"), "60");
  await editor.assertAt(await editor.move("continue"), "add", 61);
});

test("reverse continue finds the last breakpoint in another room, and then the start", async (t) => {
  const editor = await Editor.open(t);
  await editor.breakAt({ cellar: atTick(400) }, CELLAR);
  await editor.start();
  await editor.breakAt({ score: { condition: "tick < 110" } });
  await editor.assertAt(await editor.move("reverseContinue"), "score", 100);
  await editor.assertAt(await editor.move("reverseContinue"), "score", 75);
  await editor.breakAt({});
  const start = await editor.move("reverseContinue");
  assert.equal(start.reason, "entry");
  await editor.assertAt(start, "first", 1);
  await editor.assertAt(await editor.move("stepBack"), "first", 1);
  await editor.assertAt(await editor.move("continue"), "cellar", 400, CELLAR);
});

test("a data breakpoint stops on the line that wrote, in both directions", async (t) => {
  const editor = await Editor.open(t);
  await editor.breakAt({ first: atTick(60) });
  await editor.start();
  await editor.breakAt({});
  const { stats } = await editor.children((await editor.scope("Locals")).self);
  await editor.watch("score", { variablesReference: stats.variablesReference });
  const stop = await editor.move("continue");
  assert.deepEqual([stop.reason, stop.text], [
    "data breakpoint",
    "this line changed score from 100 to 150",
  ]);
  await editor.assertAt(stop, "score", 75);
  await editor.assertAt(await editor.move("reverseContinue"), "score", 50);
  assert.equal(await editor.value("self.stats.score"), "100");

  await editor.watch("player.hp");
  await editor.move("reverseContinue");
  assert.match(editor.frames[0].source.path, /kit\/damage.lua$/);
  const cause = editor.frames.find((frame) => !frame.presentationHint);
  assert.deepEqual([cause.name, cause.line], ["trap.update", editor.line("hurt", "entities/trap.lua")]);
  await editor.watch("trap.y");
  assert.match((await editor.move("reverseContinue")).text, /^physics changed y/);
  const { scopes } = await editor.send("scopes", { frameId: 1 });
  const local = { name: "dt", variablesReference: scopes[0].variablesReference };
  assert.equal((await editor.send("dataBreakpointInfo", local)).dataId, null);
});

test("a data breakpoint's condition sees the new value and the writer's locals", async (t) => {
  const editor = await Editor.open(t);
  await editor.breakAt({ first: atTick(2) });
  await editor.start();
  await editor.breakAt({});
  await editor.watch("room.stats.score", { condition: "self.stats.score == 200" });
  await editor.assertAt(await editor.move("continue"), "score", 100);
  await editor.watch("room.stats.score", { condition: "tick < 60" });
  await editor.assertAt(await editor.move("reverseContinue"), "score", 50);
  await editor.watch("room.stats.score", { condition: "tick + nil" });
  const failed = await editor.move("continue");
  await editor.assertAt(failed, "score", 75);
  assert.match(failed.text, /the condition failed/);
});

test("breakpoints follow a reload, and the past keeps its old code", async (t) => {
  const editor = await Editor.open(t);
  await editor.breakAt({ add: { condition: "tick == 3 or STEP == 4" } });
  const before = await editor.start(["--headless", "--watch"]);
  const oldText = fs.readFileSync(editor.path(HALL), "utf8");
  const moved = editor.event("breakpoint");
  editor.edit(HALL, "local STEP = 3", "\n\nlocal STEP = 4");
  assert.equal((await editor.move("continue")).line, before.line + 2);
  assert.equal((await moved).breakpoint.line, before.line + 2);
  const { hash } = await editor.scope("Game");

  assert.equal((await editor.move("reverseContinue")).line, before.line);
  assert.equal(await editor.value("tick, STEP"), "3, 3");
  const { source } = editor.frames[0];
  const { content } = await editor.send("source", { source, sourceReference: source.sourceReference });
  assert.equal(content, oldText);
  assert.equal((await editor.move("continue")).line, before.line + 2);
  assert.equal((await editor.scope("Game")).hash.value, hash.value);
});

function randomNumbers(seed) {
  return (count) => (seed = (seed * 48271) % 2147483647) % count;
}

// Each walk starts just before a cutscene's end or a change of room.
for (const [seed, tick] of [[1, 69], [2, 81], [3, 129]]) {
  test(`a random walk from tick ${tick} always finds the same line, locals and hash`, async (t) => {
    const editor = await Editor.open(t);
    const random = randomNumbers(seed * 7919);
    const keys = ["right", "left", "jump", "right jump"];
    const input = Array.from({ length: 40 }, () => `${1 + random(9)} ${keys[random(4)]}`);
    fs.writeFileSync(editor.path("input.txt"), input.join("\n") + "\n200 right\n");
    const describe = async (stop) => {
      const locals = Object.values(await editor.scope("Locals"));
      const game = await editor.scope("Game");
      const values = [...locals, game.tick, game.hash].map(({ name, value }) => `${name}=${value}`);
      return `${stop.file}:${stop.line} ${values}`;
    };
    await editor.breakAt({ add: atTick(tick) });
    const truth = [await describe(await editor.start(["--headless", "--input", "game/input.txt"]))];
    while (truth.length < 40) {
      truth.push(await describe(await editor.move("stepIn")));
    }
    await editor.assertAt(await editor.move("reverseContinue"), "add", tick);
    // A step in goes to the next line. A step over goes further, and a step back undoes either.
    const trail = [0];
    for (let move = 0; move < 50; move++) {
      const at = trail.at(-1);
      if (trail.length > 1 && (at > 25 || random(3) === 0)) {
        trail.pop();
        assert.equal(await describe(await editor.move("stepBack")), truth[trail.at(-1)]);
      } else if (random(2) === 0 || truth[at].includes("said=")) {
        trail.push(at + 1);
        assert.equal(await describe(await editor.move("stepIn")), truth[at + 1]);
      } else {
        trail.push(truth.indexOf(await describe(await editor.move("next")), at + 1));
        assert.ok(trail.at(-1) > at);
      }
    }
    // With no steps left to undo, each step back has to search for its line. From inside the
    // cutscene it would pass over the wait, to before the walk began.
    await editor.move("stepOut");
    for (let later = truth.length; later > 3 && !truth[later]?.includes("said="); ) {
      const earlier = truth.lastIndexOf(await describe(await editor.move("stepBack")), later - 1);
      assert.ok(earlier >= 0);
      later = earlier;
    }
  });
}
