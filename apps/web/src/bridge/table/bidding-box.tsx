import { bidOf, type Call, isBid, type Level, levelOf, STRAINS } from "@parlor/core/bridge";
import { LEVELS, showCall } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../../ui/use-keys.ts";
import { walkButtons } from "../parts/arrows.ts";
import { speakCall } from "../parts/auction.tsx";
import { SuitText } from "../parts/suit.tsx";
import { focusOn, focusOnTyped, useKeyboardFocus } from "./use-keyboard-focus.ts";

interface BiddingBoxProps {
  /** Empty while others call. */
  readonly calls: readonly Call[];
  readonly hinted: Call | null;
  /** The call that a finger has tapped once. */
  readonly lifted: Call | null;
  readonly isGuarded: boolean;
  onLift(call: Call | null): void;
  onPoint(call: Call | null): void;
  onCall(call: Call): void;
}

const buttonOf = (call: Call): string => `.bidding-box [data-call="${call}"]:enabled`;

/** A row of levels, and under it the bids at one of them. Give it a new key for each turn. */
export function BiddingBox(props: BiddingBoxProps): VNode {
  const { calls, hinted, lifted, isGuarded, onLift, onPoint, onCall } = props;
  const levels = LEVELS.filter((one) => calls.some((call) => isBid(call) && levelOf(call) === one));
  const [chosen, setChosen] = useState<{ level: number; hinted: Call | null } | null>(null);
  const hintedLevel = hinted && isBid(hinted) ? levelOf(hinted) : null;
  const wanted = chosen?.hinted === hinted ? chosen.level : hintedLevel;
  const level = levels.find((one) => one === wanted) ?? levels[0] ?? 1;
  const doubling = calls.includes("XX") ? "XX" : "X";
  const isFinger = useRef(false);
  const typedLevel = useRef<Level | undefined>(undefined);
  useKeyboardFocus(buttonOf(hinted ?? "P"), calls.length > 0);

  function chooseLevel(next: number): void {
    setChosen({ level: next, hinted });
    onLift(null);
  }

  function choose(call: Call, { detail: clicks }: MouseEvent): void {
    if (isGuarded && isFinger.current && clicks > 0 && lifted !== call) onLift(call);
    else onCall(call);
  }

  useKeys((key) => {
    if (calls.length === 0) return false;
    if (key.startsWith("arrow")) return focusOn(buttonOf(hinted ?? "P"));
    const typed = LEVELS.find((one) => String(one) === key);
    const strain = STRAINS.find((one) => one[0]?.toLowerCase() === key);
    const bid = strain && bidOf(typedLevel.current ?? level, strain);
    typedLevel.current = typed;
    if (typed) {
      chooseLevel(typed);
      return focusOnTyped(`.bidding-box [data-level="${typed}"]:enabled`);
    }
    const call = key === "p" ? "P" : key === "x" ? doubling : bid;
    return call !== undefined && focusOnTyped(buttonOf(call));
  });

  const callButton = (call: Call): VNode => (
    <button
      key={call}
      type="button"
      class={`box-call ${call === hinted ? "marked" : ""} ${call === lifted ? "lifted" : ""}`}
      data-call={call}
      data-repeats={call === lifted || undefined}
      disabled={!calls.includes(call)}
      onPointerDown={({ pointerType }) => {
        isFinger.current = pointerType === "touch";
      }}
      onPointerMove={({ pointerType }) =>
        pointerType === "mouse" && calls.includes(call) && onPoint(call)
      }
      onPointerLeave={() => onPoint(null)}
      onFocus={() => onPoint(call)}
      onBlur={() => onPoint(null)}
      onClick={(event) => choose(call, event)}
    >
      <span aria-hidden="true">
        <SuitText text={showCall(call)} />
      </span>
      <span class="unseen">{speakCall(call)}</span>
    </button>
  );

  return (
    <fieldset class="bidding-box" aria-label="Bidding box" onKeyDown={walkButtons}>
      <div>
        {LEVELS.map((one) => (
          <button
            key={one}
            type="button"
            class="box-level"
            data-level={one}
            disabled={!levels.includes(one)}
            aria-label={`Level ${one}`}
            aria-pressed={levels.length > 0 && one === level}
            onClick={() => chooseLevel(one)}
          >
            {one}
          </button>
        ))}
      </div>
      <div>
        {callButton("P")}
        {callButton(doubling)}
        {STRAINS.map((strain) => callButton(bidOf(level, strain)))}
      </div>
    </fieldset>
  );
}
