// Fetches the player and the game's files, and puts the files in the player's file system.

const element = (id) => document.getElementById(id);

// Calls `onBytes` with the size of each piece as it arrives.
async function download(name, onBytes) {
  try {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const counter = new TransformStream({
      transform(piece, stream) {
        onBytes(piece.length);
        stream.enqueue(piece);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw new Error(`${name}: ${error.message}`);
  }
}

function loadScript(name) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${name}: it could not be downloaded`));
    document.head.append(
      Object.assign(document.createElement("script"), { src: name, onload: resolve, onerror }),
    );
  });
}

// game.data is one zlib stream. Inside, each file is its path, a zero byte, its size in decimal, a
// zero byte, and its contents. cli/pack_web.c writes it.
async function unpack(compressed, fileSystem) {
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const unpacked = await new Response(stream).arrayBuffer().catch(() => {
    throw new Error("game.data: the file is damaged or incomplete");
  });
  const bytes = new Uint8Array(unpacked);
  const decoder = new TextDecoder();
  let place = 0;
  const take = (size) => bytes.subarray(place, (place += size));
  const takeText = () => decoder.decode(take(bytes.indexOf(0, place) + 1 - place)).slice(0, -1);
  while (place < bytes.length) {
    const path = takeText();
    writeFile(fileSystem, "/data/" + path, take(Number(takeText())));
  }
}

function writeFile(fileSystem, path, bytes) {
  fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fileSystem.writeFile(path, bytes, { canOwn: true });
}

// The names in a folder that are files. A missing folder has none.
function filesIn(fileSystem, folder) {
  if (!fileSystem.analyzePath(folder).object?.isFolder) return [];
  const isFile = (name) => fileSystem.isFile(fileSystem.stat(`${folder}/${name}`).mode);
  return fileSystem.readdir(folder).filter((name) => name !== ".." && isFile(name));
}
