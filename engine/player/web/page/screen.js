// The picture and fullscreen. The player chooses a whole scale in the screen's own pixels, and the
// browser stretches the picture to it.

// The picture's size before its transform, as in page.css. It is a whole number of the screen's
// pixels at the usual ratios, and so large that rounding does not show at any other.
const PICTURE_SIDE = 4800;

class GameScreen {
  fullscreen = false;
  #context = element("picture").getContext("2d", { alpha: false });
  #place = "";
  #asking = false;

  constructor() {
    document.addEventListener("fullscreenchange", () => {
      this.fullscreen = Boolean(document.fullscreenElement);
    });
    for (const press of ["keydown", "click"]) addEventListener(press, () => this.#obey());
    element("fullscreen").hidden = !document.fullscreenEnabled;
    element("fullscreen").onclick = () => this.setFullscreen(!document.fullscreenElement);
  }

  // The margin forgives the rounding in a size that is really a whole number of pixels.
  get width() {
    return Math.floor(element("canvas").getBoundingClientRect().width * devicePixelRatio + 0.05);
  }

  get height() {
    return Math.floor(element("canvas").getBoundingClientRect().height * devicePixelRatio + 0.05);
  }

  show(image, ...box) {
    const picture = this.#context.canvas;
    if (picture.width !== image.width || picture.height !== image.height) {
      Object.assign(picture, { width: image.width, height: image.height });
    }
    this.#context.putImageData(image, 0, 0);
    // A browser rounds an element's box, but not its transform.
    const [left, top, width, height] = box.map((pixels) => pixels / devicePixelRatio);
    const place = `matrix(${width / PICTURE_SIDE}, 0, 0, ${height / PICTURE_SIDE}, ${left}, ${top})`;
    if (place !== this.#place) {
      picture.style.transform = this.#place = place;
      picture.hidden = false;
    }
  }

  setFullscreen(wanted) {
    this.fullscreen = wanted && Boolean(document.fullscreenEnabled);
    this.#obey();
  }

  async #obey() {
    if (this.#asking || this.fullscreen === Boolean(document.fullscreenElement)) return;
    if (this.fullscreen && !navigator.userActivation?.isActive) return;
    this.#asking = true;
    const root = document.documentElement;
    await (this.fullscreen ? root.requestFullscreen() : document.exitFullscreen()).catch(() => {
      this.fullscreen = Boolean(document.fullscreenElement);
    });
    this.#asking = false;
  }
}
