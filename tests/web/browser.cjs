// Headless Chromium, and a server on 127.0.0.1 that gives it packs. It sends no special headers.
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");

const ROOT = path.resolve(__dirname, "../..");
const { chromium } = require(path.join(ROOT, "build/web-tests/node_modules/playwright-core"));

// These keep Chromium off the network.
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

function findChromium() {
  const places = process.env.PATH.split(path.delimiter).map((dir) => path.join(dir, "chromium"));
  const found = places.find(fs.existsSync);
  if (!found) throw new Error("chromium is not on the PATH");
  return found;
}

const launchOptions = () => ({ executablePath: findChromium(), args: FLAGS });

// Returns { url(folder, flags), close() }. Only folders that were given to `url` are served.
async function serve() {
  const folders = [];
  const server = http.createServer((request, response) => {
    const [, number, name] = new URL(request.url, "http://127.0.0.1").pathname.split("/");
    fs.readFile(path.join(folders[number] ?? "/dev/null", name ?? ""), (error, bytes) => {
      const type = name?.endsWith(".html") ? "text/html" : "application/octet-stream";
      response.writeHead(error ? 404 : 200, { "Content-Type": type }).end(bytes);
    });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url(folder, flags = []) {
      if (!folders.includes(folder)) folders.push(folder);
      const text = flags.map((flag) => (/\s/.test(flag) ? `"${flag}"` : flag)).join(" ");
      const query = text && `?args=${encodeURIComponent(text)}`;
      const origin = `http://127.0.0.1:${server.address().port}`;
      return `${origin}/${folders.indexOf(folder)}/index.html${query}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

// Gathers what the page prints, in `page.printed` and `page.errors`.
function listen(page) {
  Object.assign(page, { printed: [], errors: [] });
  page.on("console", (message) => {
    if (message.type() === "log") page.printed.push(message.text());
    if (message.type() === "error") page.errors.push(message.text());
  });
  page.on("pageerror", (error) => page.errors.push(error.stack));
  return page;
}

module.exports = { ROOT, chromium, launchOptions, listen, serve };
