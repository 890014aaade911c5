// Loads the player, and runs it through the functions of player/web/main.c.

const GAME_FOLDER = "/data/game";
const HEADLESS_SLICE_MILLISECONDS = 100;
const ERROR_LINES_SHOWN = 60;

const page = {
  screen: new GameScreen(),
  stopped: false,
  farewell: "The game has ended.",
  offered: [],
  offerFile: (path) => page.offered.push(path),
};
const errorLines = [];
let player;

// Splits at spaces, as a shell does. Quotes keep a path with spaces together.
function splitFlags(text) {
  const words = text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

function printError(line) {
  console.error(line);
  // That advice names a path inside the page. The panel offers the file instead.
  if (!line.startsWith("to see it again")) errorLines.push(line);
  if (errorLines.length > ERROR_LINES_SHOWN) errorLines.shift();
}

async function loadPlayer() {
  let received = 0;
  const onBytes = (size) => showProgress((received += size) / document.body.dataset.downloadSize);
  const [wasmBinary, data] = await Promise.all([
    download("player.wasm", onBytes),
    download("game.data", onBytes),
    loadScript("player.js"),
  ]);
  const canvas = element("canvas");
  player = await createPlayer({ wasmBinary, page, canvas, printErr: printError });
  await unpack(data, player.FS);
  player.FS.chdir(GAME_FOLDER);
}

async function openSaves() {
  const [own, folder] = [player._web_own_save_folder(), player._web_save_folder()].map((text) =>
    player.UTF8ToString(text),
  );
  if (!folder) return null;
  const path = folder.startsWith("/") ? folder : `${GAME_FOLDER}/${folder}`;
  const saves = new SaveFolder(player.FS, path, (cause) => {
    console.warn(`Saves cannot be kept: ${cause}`);
    showNotice(
      "This browser is not keeping the game's saves, so your progress will be lost when the page " +
        "closes. It may be blocking storage for this site, or be out of space.",
    );
  });
  const name = folder === own ? own : `${own} --save-dir ${folder}`;
  saves.claim(name, () => {
    page.stopped = true;
    page.farewell = "The game has been opened in another tab.";
  });
  await saves.open(name);
  return saves;
}

// A timer would be slowed down in a hidden tab, and a message is not.
function nextTask() {
  const channel = new MessageChannel();
  channel.port2.postMessage(null);
  return new Promise((resolve) => (channel.port1.onmessage = resolve));
}

// Both of these return whether there is more to play.
async function playSlice() {
  await nextTask();
  const end = performance.now() + HEADLESS_SLICE_MILLISECONDS;
  while (performance.now() < end) {
    if (page.stopped || !player._web_step()) return false;
  }
  return true;
}

async function playFrame() {
  await new Promise(requestAnimationFrame);
  return !page.stopped && (document.hidden || player._web_step());
}

// Returns the exit status.
async function play(flags) {
  const saves = await openSaves();
  const headless = player._web_is_headless();
  let status;
  const close = () => {
    page.stopped = true;
    status ??= player._web_close();
    return saves?.keep();
  };
  player._web_open();
  element("stop").onclick = () => (page.stopped = true);
  // Closing the tab saves, as closing a window does. Coming back to it starts from that save.
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  if (headless) showMessage(`Running ${flags.join(" ")}`);
  else showGame({ canStop: page.offered.length > 0 });
  try {
    while (await (headless ? playSlice() : playFrame())) saves?.keep();
  } catch (crash) {
    removeEventListener("pagehide", close);
    throw crash;
  }
  await close();
  return status;
}

function listDownloads() {
  const offer = (path, label) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    return { name, label: label ?? `Download ${name}`, bytes: player.FS.readFile(path) };
  };
  const written = (path) => player.FS.analyzePath(path).object?.isFolder === false;
  const report = player.UTF8ToString(player._web_report());
  return [
    ...(report ? [offer(report, "Download the recording")] : []),
    ...page.offered.filter(written).map((path) => offer(path)),
  ];
}

function explainLoadFailure(error) {
  if (location.protocol === "file:") {
    return "A browser cannot load this game from a folder. Put it on a web server.";
  }
  return error instanceof ReferenceError || /CompileError/.test(error)
    ? "The game could not be loaded. This browser may be too old for it."
    : "The game could not be loaded. Check your connection and try again.";
}

async function main() {
  watchControls(() => player?.SDL2?.audioContext);
  focus();
  try {
    await loadPlayer();
  } catch (error) {
    console.error(error);
    showEnd(explainLoadFailure(error), error.message);
    return 1;
  }
  try {
    const flags = splitFlags(new URLSearchParams(location.search).get("args") ?? "");
    player.callMain([...flags]);
    const status = player._web_has_run() ? await play(flags) : player._web_parse_status();
    const failed = status !== 0 && errorLines.length > 0;
    const message = failed ? "The game stopped because of an error." : page.farewell;
    showEnd(message, failed ? errorLines.join("\n") : "", listDownloads());
    return status;
  } catch (error) {
    console.error(error);
    player.SDL2?.audioContext?.close();
    showEnd("The game crashed.", [...errorLines, error.stack ?? error].join("\n"));
    return 1;
  }
}

// For tests that drive the page.
window.corbel = {
  finished: main(),
  readFile: (path) => player.FS.readFile(path),
  memoryBytes: () => player.HEAPU8.length,
};
