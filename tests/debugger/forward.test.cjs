const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { CORBEL, Editor, HALL, atTick } = require("./editor.cjs");

test("a breakpoint moves down to code, and shows the stack and the variables", async (t) => {
  const editor = await Editor.open(t);
  assert.ok(editor.capabilities.supportsStepBack);
  const [placed] = await editor.breakAt({ comment: { condition: "tick == 5" } });
  assert.deepEqual([placed.verified, placed.line], [true, editor.line("call")]);
  const stop = await editor.start();
  assert.deepEqual([stop.reason, stop.hitBreakpointIds], ["breakpoint", [placed.id]]);
  await editor.assertAt(stop, "call", 5);
  assert.deepEqual((await editor.send("threads")).threads, [{ id: 1, name: "game" }]);
  const [top, below] = editor.frames;
  assert.deepEqual([top.name, top.presentationHint], ["room.update", undefined]);
  assert.deepEqual([below.presentationHint, fs.existsSync(below.source.path)], ["subtle", true]);

  const locals = await editor.scope("Locals");
  assert.deepEqual([Object.keys(locals), locals.tick.value], [["self", "tick"], "5"]);
  assert.equal((await editor.children(locals.self)).stats.value, "{ score = 0 }");
  assert.equal((await editor.scope("Upvalues")).STEP.value, "3");
  const player = await editor.children((await editor.scope("Game")).player);
  assert.deepEqual([player.x.value, player.grounded.value], [await editor.value("player.x"), "true"]);
  assert.equal(await editor.value("double(tick) + STEP"), "13");
  assert.equal(await editor.value("'\\xff', 1"), '"\ufffd", 1');
  const expression = "{ string.byte(('a'):rep(300), 1, -1) }";
  const list = await editor.send("evaluate", { expression, context: "hover" });
  const page = await editor.children(list, { filter: "indexed", start: 200, count: 2 });
  assert.deepEqual([list.indexedVariables, Object.keys(page)], [300, ["[201]", "[202]"]]);
  await assert.rejects(editor.value("nonsense.x"), /unknown global 'nonsense'/);
  await assert.rejects(editor.value("while true do end"), /ran for too long/);
  await editor.assertAt(await editor.move("next"), "add", 5);
  await editor.finish("terminate");
});

test("steps go in, over and out, and wait with a cutscene", async (t) => {
  const editor = await Editor.open(t);
  await editor.breakAt({ call: atTick(2), scene: {} });
  await editor.start();
  await editor.assertAt(await editor.move("stepIn"), "double", 2);
  assert.equal(await editor.value("tick", 1), "2");
  await editor.assertAt(await editor.move("stepOut"), "add", 2);
  await editor.assertAt(await editor.move("continue"), "scene", 70);
  assert.ok(editor.frames.at(-1).source.path.endsWith("runtime/world.lua"));
  await editor.assertAt(await editor.move("next"), "wait", 70);
  await editor.assertAt(await editor.move("next"), "waited", 82);
  await editor.assertAt(await editor.move("stepBack"), "wait", 70);
});

test("the game stops at its entry, while it loads, and when paused", async (t) => {
  const editor = await Editor.open(t);
  await editor.breakAt({ enter: {} });
  const entry = await editor.start(["--headless"], { stopOnEntry: true });
  assert.deepEqual([entry.reason, entry.file], ["entry", "game.lua"]);
  await editor.assertAt(await editor.move("continue"), "enter", 0);
  await assert.rejects(editor.send("stepBack"), /only a tick/);
  await editor.breakAt({});
  await editor.send("continue");
  await assert.rejects(editor.send("stackTrace"), /notStopped/);
  assert.equal((await editor.move("pause")).reason, "pause");
  await editor.send("disconnect");
  assert.equal(await editor.ended, 0);
});

test("prints and log messages reach the console once, and in order", async (t) => {
  const editor = await Editor.open(t);
  const log = { logMessage: "at {tick}: {self.stats}" };
  await editor.breakAt({ score: log });
  await editor.breakAt({ hurt: {} }, "entities/trap.lua");
  editor.edit("entities/trap.lua", "== 40 then", '== 40 then print("ouch")');
  await editor.start(["--headless", "--ticks", "50"]);
  assert.equal(editor.output, "at 25: { score = 0 }\nscored\t25\nouch\n");
  await editor.move("stepBack");
  await editor.move("continue");
  assert.equal(await editor.finish(), 0);
  assert.match(editor.output, /25\nouch\nat 50: { score = 50 }\nscored\t50\n$/);
});

test("a crash report stops at its error, with the locals alive, and goes back", async (t) => {
  const editor = await Editor.open(t);
  editor.edit(HALL, "said = said + 1", "said = said + self.missing");
  const crash = ["--headless", "--ticks", "200", "--record", "crash.rec"];
  assert.equal(spawnSync(CORBEL, [editor.game, ...crash], editor.options).status, 1);
  await editor.send("setExceptionBreakpoints", { filters: ["error"] });
  const stop = await editor.start(["--headless"], { recording: "crash.rec" });
  assert.equal(stop.reason, "exception");
  await editor.assertAt(stop, "waited", 82);
  assert.match((await editor.send("exceptionInfo")).description, /hall.lua:\d+: .*'missing'/);
  assert.equal((await editor.scope("Locals")).said.value, "1");
  await editor.assertAt(await editor.move("stepBack"), "waited", 82);
  await editor.assertAt(await editor.move("stepBack"), "wait", 70);
  assert.equal((await editor.move("continue")).reason, "exception");
  assert.equal(await editor.finish(), 1);
});

test("an error does not stop the game once its filter is off", async (t) => {
  const editor = await Editor.open(t);
  editor.edit(HALL, "number * 2", "number * nil");
  await editor.send("setExceptionBreakpoints", { filters: [] });
  await editor.launch();
  assert.equal(await editor.finish("configurationDone"), 1);
  assert.match(editor.output, /hall.lua:\d+: attempt to perform arithmetic/);
});

test("a launch without debugging passes its breakpoints", async (t) => {
  const editor = await Editor.open(t);
  await editor.breakAt({ first: {} });
  await editor.launch(["--headless", "--ticks", "3"], { noDebug: true });
  assert.equal(await editor.finish("configurationDone"), 0);
});

test("looking, writing and going back leave every hash as it was", async (t) => {
  const editor = await Editor.open(t);
  const flags = (trace) => ["--headless", "--ticks", "150", "--trace", trace];
  execFileSync(CORBEL, [editor.game, ...flags("plain")], editor.options);
  await editor.breakAt({ score: { condition: "math.random(2) > 0" } });
  await editor.start(flags("debugged"));
  await editor.watch("self.stats.score", { frameId: editor.frames[0].id });
  for (const command of ["stepIn", "next", "continue", "stepBack", "reverseContinue", "stepOut"]) {
    await editor.value("room.total = -1; player:hurt({ damage = 1 }); room:spawn('trap')");
    assert.notEqual(await editor.value("room.total"), "-1");
    await editor.move(command);
  }
  await editor.breakAt({});
  await editor.send("setDataBreakpoints", { breakpoints: [] });
  assert.equal(await editor.finish(), 0);
  const read = (name) => fs.readFileSync(path.join(editor.scratch, name), "utf8");
  assert.equal(read("debugged"), read("plain"));
});

test("each malformed message gets an error reply, and the next is served", async (t) => {
  const editor = await Editor.open(t);
  let replies = "";
  editor.process.stdout.on("data", (data) => (replies += data));
  const framed = (text) => `Content-Length: ${text.length}\r\n\r\n${text}`;
  const bodies = ["{", "", "[1]", '{"type":"request"}', "[".repeat(5000)];
  const headers = ["Content-Length: x", "Content-Length: -1", "Content-Length: 99999999999", "\0"];
  const messages = [...bodies.map(framed), ...headers.map((header) => `${header}\r\n\r\n`)];
  editor.process.stdin.write(messages.join(""));
  await editor.send("threads");
  assert.equal(replies.match(/"success":false/g).length, messages.length);

  await assert.rejects(editor.send("fly"), /'fly' is not supported/);
  await assert.rejects(editor.send("next"), /no game is running/);
  await assert.rejects(editor.send("launch"), /needs "game"/);
  await assert.rejects(editor.send("launch", { game: "nowhere" }), /nowhere/);
  await assert.rejects(editor.launch(["--headles"]), /--headles/);
  await assert.rejects(editor.launch([1]), /list of strings/);
  await assert.rejects(editor.send("setBreakpoints", { source: 3 }), /needs a source/);
  const source = { path: editor.path(HALL) };
  const odd = await editor.send("setBreakpoints", { source, breakpoints: [{ line: 1e12 }, null] });
  assert.deepEqual(odd.breakpoints.map((placed) => placed.verified), [false, false]);
  await editor.breakAt({ first: { condition: "1 +" } });
  assert.match((await editor.start()).text, /the condition failed/);
  for (const number of [-(2 ** 31), 9999]) {
    await assert.rejects(editor.send("scopes", { frameId: number }), /no frame/);
    await assert.rejects(editor.send("variables", { variablesReference: number }), /there is no/);
    await assert.rejects(editor.send("source", { sourceReference: number }), /no source/);
  }
  const watched = await editor.send("setDataBreakpoints", { breakpoints: [{ dataId: "x" }] });
  assert.equal(watched.breakpoints[0].verified, false);
});

// nvim-dap counts its requests from 0, leaves out empty arguments, and launches with its whole
// configuration.
test("requests in the form that Neovim sends are answered", async (t) => {
  const editor = await Editor.open(t);
  let replies = "";
  editor.process.stdout.on("data", (data) => (replies += data));
  const configuration = { type: "corbel", request: "launch", name: "Debug the game" };
  const line = editor.line("first");
  const source = { name: "hall.lua", path: editor.path(HALL) };
  const requests = [
    ["launch", { ...configuration, game: editor.game, args: ["--headless"] }],
    ["setBreakpoints", { source, breakpoints: [{ line }], lines: [line] }],
    ["setExceptionBreakpoints", { filters: ["error"] }],
    ["configurationDone"],
  ];
  const stopped = editor.event("stopped");
  for (const [seq, [command, args]] of requests.entries()) {
    const text = JSON.stringify({ seq, type: "request", command, arguments: args });
    editor.process.stdin.write(`Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`);
  }
  assert.equal((await stopped).reason, "breakpoint");
  assert.match(replies, /"request_seq":0\b/);
  assert.equal(replies.match(/"success":true/g).length, requests.length);
});

test("a new game's launch file starts the adapter that the extension names", async (t) => {
  const editor = await Editor.open(t);
  execFileSync(CORBEL, ["new", "made"], editor.options);
  const vsix = path.resolve(CORBEL, "../../share/corbel/corbel.vsix");
  execFileSync("python3", ["-m", "zipfile", "-e", vsix, "."], editor.options);
  const read = (name) => JSON.parse(fs.readFileSync(path.join(editor.scratch, name)));
  const [launch] = read("made/.vscode/launch.json").configurations;
  assert.equal(launch.type, read("extension/package.json").contributes.debuggers[0].type);
  const game = launch.game.replace("${workspaceFolder}", path.join(editor.scratch, "made"));
  await editor.send("launch", { ...launch, game, args: ["--headless", "--ticks", "5"] });
  assert.equal(await editor.finish("configurationDone"), 0);
});
