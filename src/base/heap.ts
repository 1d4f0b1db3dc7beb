import { doubled } from "./growing.js";

/** A binary heap of whole numbers, least key first. */
export class Heap {
  size = 0;
  private keys = new Float64Array(64);
  private items = new Int32Array(64);

  /** The key of the item that `pop` would return. */
  leastKey(): number {
    return this.keys[0];
  }

  push(key: number, item: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, items } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[at] = keys[parent];
      items[at] = items[parent];
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): number {
    const { keys, items } = this;
    const least = items[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      // A sum, since a branch here is a toss-up that the processor cannot foresee.
      if (child + 1 < size) child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = items[size];
    return least;
  }

  private grow(): void {
    this.keys = doubled(this.keys);
    this.items = doubled(this.items);
  }
}
