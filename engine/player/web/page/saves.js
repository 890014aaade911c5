// Keeps a folder of the player's file system in IndexedDB. Each game has a database of its own,
// since a host such as itch.io serves all of its games from one origin.
class SaveFolder {
  // `onLoss` is called with the cause when the browser will not keep the files.
  constructor(fileSystem, folder, onLoss) {
    Object.assign(this, { fileSystem, folder, onLoss, database: null });
  }

  async open(name) {
    try {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      const database = await SaveFolder.result(opening);
      const store = database.transaction("files").objectStore("files");
      const requests = [store.getAllKeys(), store.getAll()];
      const [names, contents] = await Promise.all(requests.map(SaveFolder.result));
      names.forEach((file, i) => writeFile(this.fileSystem, `${this.folder}/${file}`, contents[i]));
      // Set last: a game that could not read its saves must not write over them.
      this.database = database;
      this.kept = this.stamps();
    } catch (error) {
      this.onLoss(error);
    }
  }

  // Two tabs would write over each other's progress, so the newer one takes the saves, and the
  // older one stops keeping them and calls `onTaken`.
  claim(name, onTaken) {
    const held = navigator.locks?.request(name, { steal: true }, () => new Promise(() => {}));
    held?.catch((error) => {
      if (error.name !== "AbortError" || !this.database) return;
      this.database = null;
      onTaken();
    });
  }

  static result(request) {
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  // For each file, a text that changes when the file is written.
  stamps() {
    const stamp = (name) => {
      const { ino, size, mtime } = this.fileSystem.stat(`${this.folder}/${name}`);
      return [name, `${ino} ${size} ${mtime.getTime()}`];
    };
    return new Map(filesIn(this.fileSystem, this.folder).map(stamp));
  }

  // Stores what has changed since the last call. It never fails, and is cheap when nothing has.
  async keep() {
    if (!this.database) return;
    const [before, now] = [this.kept, this.stamps()];
    const names = new Set([...before.keys(), ...now.keys()]);
    const changed = [...names].filter((name) => before.get(name) !== now.get(name));
    this.kept = now;
    if (changed.length > 0) this.storing = this.store(changed, now).catch(this.onLoss);
    await this.storing;
  }

  store(changed, present) {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction("files", "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      const store = transaction.objectStore("files");
      for (const name of changed) {
        if (present.has(name)) store.put(this.fileSystem.readFile(`${this.folder}/${name}`), name);
        else store.delete(name);
      }
      // Without this, a write made as the tab closes would wait for a page that is gone.
      transaction.commit();
    });
  }
}
