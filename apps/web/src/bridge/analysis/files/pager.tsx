import type { VNode } from "preact";
import { Button } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/select.tsx";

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
  const numbers = Array.from({ length: pages }, (_, one) => one);
  const spanOf = (one: number): string => `${one * size + 1}–${Math.min(total, (one + 1) * size)}`;
  return (
    <div class="row study-pager screen-only" data-repeats>
      <Button label="Earlier" isAvailable={page > 0} onUse={() => onTurn(page - 1)} />
      <Select aria-label="Page" among={numbers} value={page} show={spanOf} onChoose={onTurn} />
      <Button label="Later" isAvailable={page + 1 < pages} onUse={() => onTurn(page + 1)} />
    </div>
  );
}
