import { type ElectionView, SEATS } from "@parlor/core/election";
import { candidateName } from "@parlor/games/election/frontend";
import type { VNode } from "preact";

export const Legend = ({ view }: { view: ElectionView }): VNode => (
  <p class="election-key">
    {SEATS.map((seat) => (
      <span key={seat}>
        <span class={`election-swatch election-${seat}`} /> {candidateName(view, seat)}
      </span>
    ))}
    <span>Pale: a close race</span>
    {!view.result && <span>★ Changes sides</span>}
    <span>●● Districts: 1 elector each</span>
  </p>
);
