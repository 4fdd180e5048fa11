import type { VNode } from "preact";

interface PagerProps {
  /** From 0. */
  readonly page: number;
  readonly size: number;
  readonly total: number;
  onTurn(page: number): void;
}

export function pageOf<Item>(items: readonly Item[], page: number, size: number): Item[] {
  return items.slice(page * size, (page + 1) * size);
}

export function Pager({ page, size, total, onTurn }: PagerProps): VNode | null {
  const pages = Math.ceil(total / size);
  if (pages < 2) return null;
  const turner = (label: string, to: number): VNode => {
    const isThere = to >= 0 && to < pages;
    return (
      <button
        type="button"
        class="button"
        aria-disabled={!isThere}
        onClick={() => isThere && onTurn(to)}
      >
        {label}
      </button>
    );
  };
  return (
    <div class="row study-pager screen-only">
      {turner("Earlier", page - 1)}
      <select
        class="field"
        aria-label="Page"
        value={page}
        onChange={({ currentTarget }) => onTurn(currentTarget.selectedIndex)}
      >
        {Array.from({ length: pages }, (_, one) => (
          <option key={one} value={one}>
            {one * size + 1}–{Math.min(total, (one + 1) * size)}
          </option>
        ))}
      </select>
      {turner("Later", page + 1)}
    </div>
  );
}
