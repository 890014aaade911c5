// The walkers of crowd/corbel on Phaser's Arcade physics, with no renderer and no sprites: bare
// bodies that collide with one tilemap layer.
//
//   node walkers.cjs PHASER_FOLDER COUNT WARM_UP TICKS
const [folder, ...numbers] = process.argv.slice(2);
const [count, warmUp, ticks] = numbers.map(Number);
const TILE = 16, COLUMNS = 256, ROWS = 64;
const W = 12, H = 20, SPEED = 60, GRAVITY = 900, MAX_FALL = 600;

// Phaser looks at the browser as it loads. Nothing that is timed uses these.
const nothing = () => {};
const context = new Proxy({}, { get: () => () => ({ data: [] }), set: () => true });
globalThis.window = globalThis;
globalThis.navigator ??= { userAgent: "", appVersion: "" };
globalThis.Image = class {};
globalThis.HTMLCanvasElement = class {};
globalThis.document = {
  documentElement: {},
  createElement: () => ({ getContext: () => context, style: {} }),
};
const load = (name) => require(`${folder}/src/${name}`);
const World = load("physics/arcade/World");
const Body = load("physics/arcade/Body");
const Tilemap = load("tilemaps/Tilemap");
const parse = load("tilemaps/parsers/Parse2DArray");

function isSolid(x, y) {
  const k = x + 5 * Math.floor(y / 8);
  const border = x === 0 || x === COLUMNS - 1 || y === 0 || y === ROWS - 1;
  return border || (y % 8 === 7 && k % 32 < 24) || (y % 8 === 6 && k % 64 === 12);
}

const scene = {
  cameras: { main: { scrollX: 0, scrollY: 0 } },
  sys: {
    scale: { width: COLUMNS * TILE, height: ROWS * TILE },
    displayList: { add: nothing },
    queueDepthSort: nothing,
    game: {},
  },
};
const cells = Array.from({ length: ROWS }, (_, y) =>
  Array.from({ length: COLUMNS }, (_, x) => (isSolid(x, y) ? 1 : -1)));
const layer = new Tilemap(scene, parse("floors", cells, TILE, TILE, false)).createLayer(0, []);
layer.setCollision(1);
const world = new World(scene, { gravity: { y: GRAVITY }, useTree: false });

function floorAt(left, y) {
  const row = layer.layer.data[Math.floor(y / TILE)];
  return row[Math.floor(left / TILE)]?.collides || row[Math.floor((left + W - 1) / TILE)]?.collides;
}

const walk = {
  enter(self) {
    self.ticks = 0;
  },
  update(self) {
    const body = self.body;
    if (!body.blocked.down) return air;
    if (body.onWall() || !floorAt(body.x + self.facing * W, body.bottom)) self.facing *= -1;
    body.velocity.x = SPEED * self.facing;
    return ++self.ticks >= 120 && idle;
  },
};
const idle = {
  enter(self) {
    self.ticks = self.body.velocity.x = 0;
  },
  update: (self) => ++self.ticks >= 30 && walk,
};
const air = { enter: nothing, update: (self) => self.body.blocked.down && walk };

const crowd = Array.from({ length: count }, (_, i) => {
  const facing = Math.floor(i / 8) % 2 === 0 ? 1 : -1;
  const body = new Body(world).setSize(W, H).setMaxVelocityY(MAX_FALL);
  body.position.set(32 + ((37 * i) % 4000), 24 + 128 * (i % 8));
  world.add(body);
  return { body, facing, ticks: 0, state: air };
});
world.addCollider(crowd.map((self) => self.body), layer);

// The process's time would count V8's compiler and collector threads against Phaser.
const mainThreadNanoseconds = () =>
  Number(require("fs").readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0]);

let began;
for (let tick = 1; tick <= warmUp + ticks; tick++) {
  if (tick === warmUp + 1) began = mainThreadNanoseconds();
  for (const self of crowd) {
    const wanted = self.state.update(self);
    if (wanted) {
      self.state = wanted;
      wanted.enter(self);
    }
  }
  world.singleStep();
}
const whole = mainThreadNanoseconds() - began;

const mean = (read) => (crowd.reduce((sum, self) => sum + read(self.body), 0) / count).toFixed(1);
console.log(`checksum ${mean((body) => body.x + W / 2)},${mean((body) => body.bottom)}`);
console.log(JSON.stringify({ whole }));
