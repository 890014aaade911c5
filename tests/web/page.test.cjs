// The web page, used as a player would use it. tests/players/test_web.py runs this.
const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { ROOT, chromium, launchOptions, listen, serve } = require("./browser.cjs");

const CORBEL = process.env.CORBEL ?? path.join(ROOT, "build/release/bin/corbel");
const PATIENCE = 120_000; // milliseconds; only a hang gets near it
const HOSTILE_TITLE = `</title></h1><script>window.ran = 1</script> &amp; {{size}} $& "é游" <!--`;
const ENDLESS = {
  loop: "while true do end",
  caught: "while true do pcall(function() for _ = 1, math.huge do end end) end",
  tail_call: "local function again() return again() end again()",
  slow_turns: "while true do local _ = ('x'):rep(1 << 20) end",
  pattern: "print(('a'):rep(60):find(('a-'):rep(30) .. 'b'))",
  move: "table.move({}, 1, 1 << 60, 1)",
};
const FAULTS = {
  ...ENDLESS,
  hoard: "local all = {} for i = 1, 1000 do all[i] = ('x'):rep(1 << 10):rep(1 << 10) end",
  deep: "local function down() return (('x'):gsub('x', down)) end down()",
};

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "corbel-web-"));
const game = path.join(scratch, "plain-game");
let server, browser, plain, hostile;

function pack(name, title) {
  const [folder, out] = [path.join(scratch, `${name}-game`), path.join(scratch, name)];
  const write = (file, text) => fs.writeFileSync(path.join(folder, file), text);
  fs.cpSync(path.join(__dirname, "game"), folder, { recursive: true });
  fs.copyFileSync(path.join(ROOT, "content/demo/audio/explore.ogg"), `${folder}/tone.ogg`);
  write("title.lua", `return { text = [==[${title}]==] }`);
  write("schöne Eingabe.txt", "5 right\n5 jump\n");
  for (const [room, code] of Object.entries(FAULTS)) {
    // The check before packing plays each room for a moment, with no input.
    const update = `function() if corbel.input.held("jump") then ${code} end end`;
    write(`rooms/${room}.lua`, `return { tiles = "P\\n#", update = ${update} }`);
  }
  execFileSync(CORBEL, ["pack", folder, out, "--for", "web"]);
  return out;
}

before(async () => {
  const launching = chromium.launch(launchOptions());
  plain = pack("plain", "Page test");
  hostile = pack("hostile", HOSTILE_TITLE);
  [server, browser] = await Promise.all([serve(), launching]);
});

after(async () => {
  await browser?.close();
  server?.close();
  fs.rmSync(scratch, { recursive: true });
});

// A page in a profile of its own, with nothing stored.
async function newPage(t, options) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  t.after(() => context.close());
  return listen(await context.newPage());
}

async function until(condition, describe) {
  for (const deadline = Date.now() + PATIENCE; !(await condition()); ) {
    if (Date.now() > deadline) assert.fail(describe());
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

// Waits for a line that starts with `start`, and returns it.
async function printed(page, start) {
  const find = () => page.printed.find((line) => line.startsWith(start));
  await until(find, () => `never printed "${start}"; errors: ${page.errors.join("\n")}`);
  return find();
}

async function start(page, folder = plain, flags = []) {
  await page.goto(server.url(folder, flags));
  page.printed = [];
  return printed(page, "started");
}

async function press(page, key, line) {
  await page.keyboard.press(key);
  await printed(page, line);
}

async function runHeadless(page, flags) {
  await page.goto(server.url(plain, ["--headless", ...flags]));
  return page.evaluate(() => corbel.finished);
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(label).click()]);
  return file.path();
}

const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

test("the zip has the page at its top, and the notices", () => {
  const names = execFileSync("cmake", ["-E", "tar", "tf", `${plain}.zip`], { encoding: "utf8" });
  assert.match(names, /^index\.html$/m);
  assert.match(names, /^NOTICES\.txt$/m);
  assert.match(fs.readFileSync(`${plain}/NOTICES.txt`, "utf8"), /Emscripten Authors\nPermission/);
});

test("real keys play it, and a reload continues from the save and the settings", async (t) => {
  const page = await newPage(t);
  assert.equal(await start(page), "started with 0 jumps and 0 steps");
  assert.equal(await printed(page, "can quit"), "can quit: false, volume: 1");
  await press(page, "Space", "jump 1");
  await press(page, "ArrowDown", "can quit: false, volume: 0.5");
  await press(page, "ArrowRight", "step 1");
  assert.equal(await start(page), "started with 1 jumps and 1 steps");
  assert.equal(await printed(page, "can quit"), "can quit: false, volume: 0.5");
  assert.ok(await page.locator("#notice").isHidden());
  assert.deepEqual(page.errors, []);

  // Another game on the same origin.
  assert.equal(await start(page, hostile), "started with 0 jumps and 0 steps");
  assert.equal(await printed(page, "can quit"), "can quit: false, volume: 1");
  assert.equal(await start(page), "started with 1 jumps and 1 steps");
});

test("a second tab takes over the saves", async (t) => {
  const first = await newPage(t);
  await start(first);
  const second = listen(await first.context().newPage());
  await start(second);
  await press(second, "Space", "jump 1");
  await first.getByText("opened in another tab").waitFor();
  await first.close({ runBeforeUnload: true });
  assert.equal(await start(second), "started with 1 jumps and 0 steps");
});

test("blocked storage is reported, and the game still plays", async (t) => {
  // A sandboxed frame has no origin, so the browser itself refuses it any storage.
  const page = await newPage(t);
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    const more = { "content-security-policy": "sandbox allow-scripts" };
    const headers = { ...response.headers(), ...more, "access-control-allow-origin": "*" };
    await route.fulfill({ response, headers });
  });
  await start(page);
  await page.getByText("not keeping the game's saves").waitFor();
  await press(page, "Space", "jump 1");
});

test("storage that fails later is reported", async (t) => {
  const page = await newPage(t);
  await start(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  assert.ok(await page.locator("#notice").isHidden());
  await press(page, "Space", "jump 1");
  await page.getByText("not keeping the game's saves").waitFor();
});

test("a title stays text", async (t) => {
  const page = await newPage(t);
  await start(page, hostile);
  assert.equal(await page.locator("h1").textContent(), HOSTILE_TITLE);
  assert.equal(await page.title(), HOSTILE_TITLE);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test("an error shows its message, and its recording replays natively", async (t) => {
  const page = await newPage(t);
  await start(page);
  await page.keyboard.down("ArrowRight");
  await printed(page, "step 1");
  await frames(page, 5);
  await page.keyboard.press("KeyC");
  const recording = await download(page, "Download the recording");
  const [message] = (await page.locator("#details").innerText()).match(/<b>out of cheese.*/);
  assert.doesNotMatch(await page.locator("#details").innerText(), /--input/);
  const flags = ["run", game, "--headless", "--input", recording];
  const replay = spawnSync(CORBEL, flags, { encoding: "utf8", env: { TMPDIR: scratch } });
  assert.equal(replay.status, 1);
  assert.ok(replay.stderr.includes(message), replay.stderr);
});

test("run's flags work, and the files that they write can be downloaded", async (t) => {
  const page = await newPage(t);
  const input = ["--input", "schöne Eingabe.txt"];
  const outputs = { "--trace": "t.jsonl", "--screenshot": "s.png", "--record": "r.rec" };
  const flags = [...input, ...Object.entries(outputs).flat()];
  assert.equal(await runHeadless(page, flags), 0);
  await printed(page, "jump 1");
  execFileSync(CORBEL, ["run", ".", "--headless", ...flags], { cwd: game });
  for (const name of Object.values(outputs)) {
    const file = await download(page, `Download ${name}`);
    assert.ok(fs.readFileSync(file).equals(fs.readFileSync(path.join(game, name))), name);
  }

  for (const jumps of [0, 1]) {
    page.printed = [];
    assert.equal(await runHeadless(page, [...input, "--save-dir", "slot"]), 0);
    assert.match(await printed(page, "started"), new RegExp(`with ${jumps} jumps`));
  }
  assert.equal(await runHeadless(page, ["--tick", "1"]), 2);
  assert.match(await page.locator("#details").innerText(), /unknown flag '--tick'/);
});

test("a recording of live play can be stopped and fetched", async (t) => {
  const page = await newPage(t);
  await start(page, plain, ["--record", "live.rec"]);
  await press(page, "Space", "jump 1");
  await page.getByText("Stop and get the files").click();
  const flags = ["run", game, "--headless", "--input", await download(page, "Download live.rec")];
  assert.match(execFileSync(CORBEL, flags, { encoding: "utf8" }), /^jump 1$/m);
});

// Each of these takes seconds of real time, so they run side by side.
test("a script that runs away is stopped", { concurrency: true }, async (t) => {
  const context = (await newPage(t)).context();
  const expected = { hoard: /not enough memory: scripts may hold 96 MiB/, deep: /overflow/ };
  const check = (room) =>
    t.test(room, async () => {
      const page = await context.newPage();
      assert.equal(await runHeadless(page, ["--room", room, "--input", "schöne Eingabe.txt"]), 1);
      const details = await page.locator("#details").innerText();
      assert.match(details, expected[room] ?? /ran for too long/);
      assert.match(details, new RegExp(`rooms/${room}.lua:1`));
    });
  await Promise.all(Object.keys(FAULTS).map(check));
});

test("a file that cannot be loaded is named", async (t) => {
  const page = await newPage(t);
  const half = fs.readFileSync(`${plain}/game.data`).subarray(0, 5000);
  for (const [name, answer, details] of [
    ["player.js", { status: 404 }, /player\.js/],
    ["player.wasm", { status: 503 }, /player\.wasm: the server answered 503/],
    ["game.data", { body: half }, /game\.data: the file is damaged/],
  ]) {
    await page.route(`**/${name}`, (route) => route.fulfill(answer), { times: 1 });
    await page.goto(server.url(plain));
    await page.getByText("could not be loaded").waitFor();
    assert.match(await page.locator("#details").innerText(), details);
  }
});

// Runs in the page: the widths of the red and blue columns in a screenshot's first row of them.
async function columnWidths(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const colours = [0xff0000ff, 0xffff0000];
  const widths = [];
  for (let i = pixels.indexOf(colours[0]); colours.includes(pixels[i]); i++) {
    if (pixels[i] !== pixels[i - 1]) widths.push(0);
    widths[widths.length - 1]++;
  }
  return widths;
}

test("the scale is a whole number of the screen's pixels", async (t) => {
  for (const [deviceScaleFactor, width, height, scale] of [
    [1, 1111, 703, 2],
    [1.25, 1203, 701, 3],
    [2.625, 411, 300, 2],
  ]) {
    const page = await newPage(t, { deviceScaleFactor });
    await start(page);
    await page.setViewportSize({ width, height });
    await frames(page, 3);
    const widths = await page.evaluate(columnWidths, [...(await page.screenshot())]);
    assert.deepEqual(widths, Array(480).fill(scale), `at a ratio of ${deviceScaleFactor}`);
    await page.close();
  }
});

test("the button and F11 switch fullscreen", async (t) => {
  const page = await newPage(t);
  await start(page);
  await page.getByLabel("Fullscreen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("F11");
  await page.waitForFunction(() => !document.fullscreenElement);
  await page.keyboard.press("F11");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("in a frame, a click gives it the keys, and they do not scroll the page", async (t) => {
  const page = await newPage(t);
  const frame = `<iframe src="index.html" width="500" height="280"></iframe>`;
  fs.writeFileSync(`${plain}/host.html`, `<input>${frame}<div style="height: 5000px"></div>`);
  await page.goto(server.url(plain).replace("index", "host"));
  await printed(page, "started");
  await page.locator("input").click();
  await page.frameLocator("iframe").getByText("Click to play").waitFor();
  await page.mouse.click(250, 150);
  for (const key of ["ArrowDown", "PageDown", "End"]) await page.keyboard.press(key);
  await press(page, "Space", "jump 1");
  await frames(page, 5);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a gamepad plays it", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const standard = { id: "pad", index: 0, connected: true, mapping: "standard" };
    window.pad = { ...standard, buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [{ ...pad, timestamp: performance.now() }];
  });
  await start(page);
  await printed(page, "tick 10");
  await page.evaluate(() => (pad.buttons[0] = { pressed: true, value: 1 }));
  await printed(page, "jump 1");
  await page.evaluate(() => (pad.axes[0] = 1));
  await printed(page, "step 1");
});

test("sound plays after a press, and a hidden tab pauses both it and the game", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
      window.meter = this.context.createAnalyser();
      connect.call(this, meter);
      return connect.call(this, target);
    };
    window.isLoud = () => {
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      return meter.context.state === "running" && samples.some((value) => value !== 0);
    };
  });
  // Headless Chromium never hides a tab.
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await start(page);
  await press(page, "Space", "jump 1");
  await page.waitForFunction(() => window.meter && isLoud());

  await page.evaluate(setHidden, true);
  await page.waitForFunction(() => meter.context.state === "suspended");
  page.printed = [];
  await frames(page, 20);
  assert.deepEqual(page.printed, []);

  await page.evaluate(setHidden, false);
  await printed(page, "tick");
  await page.waitForFunction(() => isLoud());
});
