// Plays the editor's part: Microsoft's own client, on a scratch copy of game/.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const ROOT = path.resolve(__dirname, "../..");
// tools/install-debug-client puts it there.
const { DebugClient } = require(
  path.join(ROOT, "build/debug-client/node_modules/@vscode/debugadapter-testsupport"),
);
const CORBEL = process.env.CORBEL ?? path.join(ROOT, "build/release/bin/corbel");
const PATIENCE = 120000; // milliseconds; only a hang gets near it
const HALL = "rooms/hall.lua";

class Editor {
  static async open(test, environment = {}) {
    const editor = new Editor();
    editor.scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "corbel-debug-")));
    editor.game = path.join(editor.scratch, "game");
    fs.cpSync(path.join(__dirname, "game"), editor.game, { recursive: true });
    const home = { HOME: editor.scratch, TMPDIR: editor.scratch, XDG_DATA_HOME: editor.scratch };
    editor.options = { cwd: editor.scratch, env: { ...process.env, ...home, ...environment } };
    editor.client = new DebugClient(CORBEL, "debug", "corbel", editor.options, true);
    editor.output = "";
    editor.client.on("output", (event) => (editor.output += event.body.output));
    await editor.client.start();
    editor.process = editor.client._adapterProcess;
    editor.ended = new Promise((resolve) => editor.process.on("exit", resolve));
    test.after(async () => {
      editor.process.stdin.end();
      const status = await editor.ended;
      fs.rmSync(editor.scratch, { recursive: true });
      assert.equal(status, 0, editor.output);
    });
    const initialized = editor.event("initialized");
    editor.capabilities = (await editor.client.initializeRequest()).body;
    await initialized;
    return editor;
  }

  event(name) {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`no ${name} event came; the output was\n${this.output}`));
      const timer = setTimeout(fail, PATIENCE).unref();
      this.client.once(name, (event) => {
        clearTimeout(timer);
        resolve(event.body);
      });
    });
  }

  async send(command, args = {}) {
    return (await this.client.send(command, { threadId: 1, ...args })).body;
  }

  path(file) {
    return path.join(this.game, file);
  }

  edit(file, from, to) {
    const text = fs.readFileSync(this.path(file), "utf8");
    assert.ok(text.includes(from));
    fs.writeFileSync(this.path(file), text.replace(from, to));
  }

  line(name, file = HALL) {
    const lines = fs.readFileSync(this.path(file), "utf8").split("\n");
    return lines.findIndex((line) => line.endsWith(`-- @${name}`)) + 1;
  }

  // `marks` is such as { first: { condition: "tick == 3" } }.
  async breakAt(marks, file = HALL) {
    const breakpoints = Object.entries(marks).map(([name, options]) => ({
      line: this.line(name, file),
      ...options,
    }));
    const source = { path: this.path(file) };
    return (await this.send("setBreakpoints", { source, breakpoints })).breakpoints;
  }

  async watch(name, { condition, ...args } = {}) {
    const { dataId } = await this.send("dataBreakpointInfo", { name, ...args });
    const wanted = [{ dataId, condition }];
    const { breakpoints } = await this.send("setDataBreakpoints", { breakpoints: wanted });
    assert.ok(breakpoints[0].verified);
  }

  async launch(args = ["--headless"], more = {}) {
    await this.send("launch", { game: this.game, args, ...more });
  }

  async start(args, more) {
    await this.launch(args, more);
    return this.move("configurationDone");
  }

  // Sends a request that lets the game go, and describes the next stop.
  async move(command) {
    const [stop] = await Promise.all([this.event("stopped"), this.send(command)]);
    this.frames = (await this.send("stackTrace")).stackFrames;
    const [top] = this.frames;
    return { ...stop, line: top.line, file: path.relative(this.game, top.source.path) };
  }

  // Returns the game's exit status.
  async finish(command = "continue") {
    const [exit] = await Promise.all([
      this.event("exited"),
      this.event("terminated"),
      this.send(command),
    ]);
    return exit.exitCode;
  }

  async value(expression, frame = 0) {
    const frameId = this.frames?.[frame].id;
    return (await this.send("evaluate", { expression, frameId, context: "watch" })).result;
  }

  async children({ variablesReference }, args = {}) {
    const { variables } = await this.send("variables", { variablesReference, ...args });
    return Object.fromEntries(variables.map((variable) => [variable.name, variable]));
  }

  async scope(name, frame = 0) {
    const { scopes } = await this.send("scopes", { frameId: this.frames[frame].id });
    return this.children(scopes.find((scope) => scope.name === name));
  }

  async assertAt(stop, name, tick, file = HALL) {
    const found = [stop.file, stop.line, await this.value("corbel.tick()")];
    assert.deepEqual(found, [file, this.line(name, file), String(tick)]);
  }
}

const atTick = (tick) => ({ condition: `corbel.tick() == ${tick}` });

module.exports = { CORBEL, Editor, HALL, atTick };
