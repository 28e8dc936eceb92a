import { extended } from './extended';

/** A binary heap of whole numbers, least key first. */
export class Queue {
  size = 0;
  private keys = new Float64Array(64);
  private values = new Int32Array(64);

  push(value: number, key: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, values } = this;
    let slot = this.size++;
    while (slot > 0 && keys[(slot - 1) >> 1] >= key) {
      const parent = (slot - 1) >> 1;
      keys[slot] = keys[parent];
      values[slot] = values[parent];
      slot = parent;
    }
    keys[slot] = key;
    values[slot] = value;
  }

  pop(): number {
    const { keys, values } = this;
    const least = values[0];
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      keys[slot] = keys[child];
      values[slot] = values[child];
      slot = child;
    }
    keys[slot] = keys[last];
    values[slot] = values[last];
    return least;
  }

  private grow(): void {
    this.keys = extended(this.keys, this.size * 2);
    this.values = extended(this.values, this.size * 2);
  }
}
