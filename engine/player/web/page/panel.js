// All that the page says to the player. Whatever comes from the game is set as text.

function showProgress(fraction) {
  const percent = Math.round(100 * Math.min(fraction, 1));
  element("loading").setAttribute("aria-valuenow", percent);
  element("loading").firstChild.style.width = `${percent}%`;
}

function showMessage(message) {
  element("loading").hidden = true;
  element("message").textContent = message;
}

function showGame({ canStop }) {
  element("panel").hidden = true;
  element("tools").hidden = false;
  element("stop").hidden = !canStop;
}

// Each download is { label, name, bytes }.
function showEnd(message, details, downloads = []) {
  showMessage(message);
  element("details").textContent = details;
  element("details").hidden = !details;
  for (const { label, name, bytes } of downloads) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    const link = { href, download: name, textContent: label };
    element("again").before(Object.assign(document.createElement("a"), link));
  }
  element("again").onclick = () => location.reload();
  element("tools").hidden = true;
  element("actions").hidden = element("panel").hidden = false;
}

function showNotice(text) {
  const notice = element("notice");
  notice.firstChild.textContent = text;
  notice.lastChild.onclick = () => (notice.hidden = true);
  notice.hidden = false;
}
