// The other half of browser.py. Each line of standard input asks for one run of a pack, in JSON,
// and each line of standard output answers.
const readline = require("node:readline");
const { chromium, launchOptions, listen, serve } = require("./browser.cjs");

// Runs in the page. Thousands of console messages would take longer to fetch than to make.
function gatherOutput() {
  window.printed = [];
  console.log = (line) => printed.push(`${line}\n`);
}

// Runs in the page.
async function awaitResults(names) {
  const status = await corbel.finished;
  const files = {};
  for (const name of status === 0 ? names : []) {
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([corbel.readFile(name)]));
    await new Promise((resolve) => (reader.onload = resolve));
    files[name] = reader.result.split(",")[1] ?? "";
  }
  return { status, files, stdout: printed.join(""), memory: corbel.memoryBytes() };
}

async function main() {
  const [server, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
  const page = listen(await browser.newPage());
  await page.addInitScript(gatherOutput);
  const devtools = await page.context().newCDPSession(page);
  const threadSeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find((metric) => metric.name === "ThreadTime").value;
  };
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { folder, flags, read } = JSON.parse(line);
    page.errors = [];
    // The thread's time counts from here. Chromium may restart it again when the page changes.
    await devtools.send("Performance.disable");
    await devtools.send("Performance.enable");
    await page.goto(server.url(folder, flags), { timeout: 0 });
    const results = await page.evaluate(awaitResults, read);
    const seconds = await threadSeconds();
    console.log(JSON.stringify({ ...results, seconds, stderr: page.errors.join("\n") }));
  }
  await browser.close();
  server.close();
}

main();
