import { nextToPlay, sideOf } from "@parlor/core/bridge";
import {
  describeMeaning,
  describeStop,
  lineOf,
  nameCard,
  SEAT_NAMES,
  type StudiedCall,
  type Study,
  showCall,
  showCard,
  showCards,
  showTotal,
} from "@parlor/games/bridge/frontend";
import { counted } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { SuitText } from "../../parts/suit.tsx";
import type { Values } from "../solving/use-values.ts";
import type { BoardProps } from "./props.ts";

interface Remark {
  readonly text: string;
  readonly tone?: "chief" | "costly" | "quoted" | "soft";
}

const quoted = (text: string): Remark => ({ text, tone: "quoted" });

function onCall({ call, seat, notes, meaning }: StudiedCall, { conventionCards }: Study): Remark[] {
  const card = nameCard(conventionCards[sideOf(seat)]);
  const byCard = meaning ? [{ text: `${card}: ${describeMeaning(meaning)}` }] : [];
  const text = `${SEAT_NAMES[seat]}: ${call ? showCall(call) : "no call"}.`;
  return [{ text, tone: "chief" }, ...notes.map(quoted), ...byCard];
}

function onAuction({ study, position }: BoardProps): Remark[] {
  const call = study.calls[position.callsMade - 1];
  const said = call ? onCall(call, study) : [{ text: `${SEAT_NAMES[study.dealer]} deals.` }];
  const isStuck =
    position.callsMade === study.calls.length && Object.values(study.deal).every(Boolean);
  const advice = "There is no contract. Choose one in the double-dummy table to play the cards.";
  return isStuck ? [...said, { text: advice, tone: "chief" }] : said;
}

function onLastCard({ study, position }: BoardProps, { review }: Values): Remark[] {
  const index = position.cardsMade - 1;
  const notes =
    index < 0 ? study.calls.at(-1)?.notes : index < position.shared && study.cardNotes[index];
  const said = (notes || []).map(quoted);
  const mistake = review?.mistakes.find((one) => one.index === index);
  if (!mistake) return said;
  const { seat, card, cost, better } = mistake;
  const text = `${SEAT_NAMES[seat]}'s ${showCard(card)} cost ${counted(cost, "trick")}. Better: ${showCards(better)}.`;
  return [{ text, tone: "costly" }, ...said];
}

function onPlay(view: BoardProps, values: Values): Remark[] {
  const { study, cursor, position } = view;
  const { play, cardsMade } = position;
  if (!play) return onAuction(view);
  const total =
    values.cardResults?.find(({ cost }) => cost === 0)?.total ?? values.review?.values[cardsMade];
  const figure = total === undefined ? null : showTotal(study, play.contract, total);
  const turn = `${SEAT_NAMES[nextToPlay(play.trick)]} to ${play.trick.cards.length > 0 ? "play" : "lead"}.`;
  const chief =
    play.tricks.length === study.size
      ? `The play is over.${figure ? ` Declarer took ${figure}.` : ""}`
      : `${turn}${figure ? ` With best play declarer takes ${figure}.` : ""}`;

  const isAtEnd = !cursor.trial && cursor.step === position.lastStep && total !== undefined;
  const line = isAtEnd ? lineOf(study.record) : null;
  const stop = line && total !== undefined ? describeStop(line, study.facts, total) : null;
  const legend =
    "A card's number is declarer's total if it is played; green is best. Tap one to try it.";
  const asides = [stop, cardsMade === 0 && values.cardResults ? legend : null];
  return [
    { text: chief, tone: "chief" },
    ...onLastCard(view, values),
    ...asides.flatMap((text): Remark[] => (text ? [{ text, tone: "soft" }] : [])),
  ];
}

/** What has just happened, and what it was worth. */
export const Commentary = ({ values, ...view }: BoardProps & { values: Values }): VNode => (
  <div class="study-commentary" role="status" aria-label="Commentary">
    {onPlay(view, values).map(({ text, tone }, place) => (
      <p key={place} class={tone}>
        <SuitText text={text} />
      </p>
    ))}
  </div>
);
