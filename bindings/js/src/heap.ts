// The module has no libc, so that clang alone builds it. This takes the place of malloc.

const ALIGNMENT = 16;

function aligned(size: number): number {
  return Math.max(1, Math.ceil(size / ALIGNMENT)) * ALIGNMENT;
}

/** Bin n holds the gaps of at least 2^n bytes and less than twice that. */
function binOf(size: number): number {
  return 31 - Math.clz32(size);
}

/** Hands out a range of addresses that can grow at its end. Neighbouring gaps are joined. */
export class Heap {
  readonly #bins = Array.from({ length: 32 }, (): number[] => []);
  readonly #gaps = new Map<number, { size: number; place: number }>();
  readonly #startsByEnd = new Map<number, number>();
  readonly #reach: (end: number) => boolean;
  #top: number;

  /** `reach` makes the addresses below `end` usable, or says that it cannot. */
  constructor(start: number, reach: (end: number) => boolean) {
    this.#top = aligned(start);
    this.#reach = reach;
  }

  /** Returns 0 if there is no room. */
  allocate(wanted: number): number {
    const size = aligned(wanted);
    for (let bin = binOf(size); bin < this.#bins.length; bin++) {
      const start = this.#bins[bin].at(-1) ?? 0;
      if ((this.#gaps.get(start)?.size ?? 0) >= size) {
        const rest = this.#takeGap(start) - size;
        if (rest > 0) this.#addGap(start + size, rest);
        return start;
      }
    }
    if (!this.#reach(this.#top + size)) return 0;
    this.#top += size;
    return this.#top - size;
  }

  free(address: number, size: number): void {
    const start = this.#startsByEnd.get(address) ?? address;
    let end = address + aligned(size);
    this.#takeGap(start);
    end += this.#takeGap(end);
    if (end === this.#top) this.#top = start;
    else this.#addGap(start, end - start);
  }

  #addGap(start: number, size: number): void {
    this.#gaps.set(start, { size, place: this.#bins[binOf(size)].push(start) - 1 });
    this.#startsByEnd.set(start + size, start);
  }

  /** Returns the size of the gap that began there, or 0. */
  #takeGap(start: number): number {
    const gap = this.#gaps.get(start);
    if (!gap) return 0;
    const bin = this.#bins[binOf(gap.size)];
    const last = bin[bin.length - 1];
    const moved = this.#gaps.get(last);
    if (moved) moved.place = gap.place;
    bin[gap.place] = last;
    bin.pop();
    this.#gaps.delete(start);
    this.#startsByEnd.delete(start + gap.size);
    return gap.size;
  }
}
