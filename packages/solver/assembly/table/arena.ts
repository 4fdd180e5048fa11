// All of the table's memory. It is handed out in order, and given back all at once.

const PAGE_BITS = 16;
const START: usize = (__heap_base + 63) & ~63;

let top: usize = START;
let peak: usize = 0;
let limit: usize = 0;

export function setLimit(bytes: usize): void {
  limit = bytes;
}

export function tableBytes(): usize {
  return top - START;
}

export function peakBytes(): usize {
  return peak;
}

export function releaseAll(): void {
  top = START;
}

/** 0 if the limit is reached, or the machine has no more to give. */
export function allocate(bytes: usize): usize {
  const end = top + bytes;
  if (end > limit) return 0;
  const lacking = i32((end - 1) >> PAGE_BITS) + 1 - memory.size();
  if (lacking > 0) {
    const allowed = i32(limit >> PAGE_BITS) - memory.size();
    // It grows by half, as V8 collects garbage the more often the more memory its modules have asked for.
    if (memory.grow(max(lacking, min(memory.size() >> 1, allowed))) < 0) return 0;
  }
  const start = top;
  top = end;
  peak = max(peak, top);
  return start;
}
