// How a solution's memory is laid out, and its limit. The stack comes first, and grows down towards
// address 0. Then come the shadow of files/shadow.c, the globals and the heap.

const mebibyte = 2 ** 20;

export const pageBytes = 4096;

/** As much as the command gives. It holds local arrays; the browser's own stack holds the calls. */
export const stackBytes = 256 * mebibyte;

export const shadowStart = stackBytes;

/** The shadow has one byte for every eight of the first 2 GiB. */
export const globalsStart = shadowStart + 256 * mebibyte;

/** How much of a new variable is given the filler. files/runtime.h has the same number. */
export const fillerBytes = 1024;

/** Just short of the addresses that JavaScript would read as negative. */
export const mostBytes = 2047 * mebibyte;

/** A little more than the command allows where a game states no limit. */
const mostFilledBytes = 1280 * mebibyte;

/** Looking at every page takes a while, so memory may grow by this much between two looks. */
const bytesBetweenLooks = 128 * mebibyte;

/** At least this many bytes have been written to. Memory that is only reserved does not count. */
function filledBytes({ buffer }: WebAssembly.Memory): number {
  const words = new Int32Array(buffer);
  let filled = 0;
  for (let at = 0; at < words.length; at += pageBytes / 4) {
    if (words[at] || words[at + 1] || words[at + 2]) filled += pageBytes;
  }
  return filled;
}

export class MemoryLimit {
  private readonly allowed: number;
  private nextLook = globalsStart + bytesBetweenLooks;

  /** Freed memory is never given back here, so a vector that doubles holds twice what it would. */
  constructor(megabytes = Infinity) {
    this.allowed = Math.min(2 * megabytes * mebibyte, mostFilledBytes);
  }

  /** No machine fills ten gigabytes in a second, so a short run needs no look. */
  isPassed(memory: WebAssembly.Memory, seconds: number): boolean {
    const mayBe = memory.buffer.byteLength > this.allowed && seconds * 1e10 > this.allowed;
    return mayBe && filledBytes(memory) > this.allowed;
  }

  /** Whether the memory has grown enough for another look. */
  isDue({ buffer }: WebAssembly.Memory): boolean {
    if (buffer.byteLength < this.nextLook) return false;
    this.nextLook = buffer.byteLength + bytesBetweenLooks;
    return true;
  }
}
