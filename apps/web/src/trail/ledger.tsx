import { rounded, type TrailView } from "@parlor/core/trail";
import { formatNumber, ledgerOf } from "@parlor/games/trail";
import type { VNode } from "preact";
import { SupplyIcon } from "./art/supply-icon.tsx";

export function Ledger({ now, before }: { now: TrailView; before: TrailView | undefined }): VNode {
  const amounts = rounded(now);
  const earlier = before?.hasSetOut ? rounded(before) : amounts;
  return (
    <ul class="trail-ledger" aria-label="What you have">
      {ledgerOf(now).map(({ supply, name, amount, isLow }) => {
        const change = amounts[supply] - earlier[supply];
        return (
          <li key={supply} class={isLow ? "low" : ""}>
            <SupplyIcon supply={supply} />
            <span class="trail-ledger-name">{isLow ? `${name} low` : name}</span>
            <strong>{amount}</strong>
            {change !== 0 && (
              <span key={amount} class={`trail-change ${change > 0 ? "gain" : "loss"}`}>
                {change > 0 ? "+" : "−"}
                {formatNumber(Math.abs(change))}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
