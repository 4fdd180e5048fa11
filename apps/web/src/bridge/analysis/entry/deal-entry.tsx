import "./deal-entry.css";
import { type Card, highCardPoints, SEATS, type Seat } from "@parlor/core/bridge";
import {
  afterTap,
  dealEntered,
  entryOf,
  formatShared,
  HAND_SIZE,
  SEAT_NAMES,
  seatsFrom,
} from "@parlor/games/bridge/frontend";
import { sentence } from "@parlor/games/frontend";
import { formatHand } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { nullable, string } from "valibot";
import { go } from "../../../app/route.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { ToolLink } from "../../../ui/page/toolbar.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { START } from "../address.ts";
import { ENTERED, openFile, takeEntered } from "../files/open-file.ts";
import { Layout } from "../layout.tsx";
import { useRemembered } from "../use-remembered.ts";
import { CardPicker } from "./card-picker.tsx";
import { ConditionFields } from "./condition-fields.tsx";
import { BLANK_FORM, type DealForm, formOfRecord, formShape, recordOfForm } from "./deal-form.ts";

const HINTS = { N: "as in A5.63.AKQ987.A97", E: "", S: "", W: "" };

/** `edited` is the id of a deal that was entered before. If that has gone, the form is blank. */
export function DealEntry({ edited }: { edited: string | null }): VNode | null {
  const kept = useLoaded(
    async () => (edited ? openFile({ kind: "file", id: edited }) : null),
    edited,
  );
  if (edited && !kept) return null;
  const boards = kept?.ok ? kept.value?.boards : null;
  const board = boards?.name === ENTERED ? boards.listed[0] : null;
  return board ? (
    <Form first={formOfRecord(board.record)} edited={edited} />
  ) : (
    <Form first={BLANK_FORM} edited={null} />
  );
}

function Form({ first, edited }: { first: DealForm; edited: string | null }): VNode {
  const [form, setForm] = useRemembered("form", formShape, () => first);
  /** Once the form is cleared, what is entered is another deal. */
  const [replaced, setReplaced] = useRemembered("replaced", nullable(string()), () => edited);
  const isKeeping = useRef(false);
  const [seat, setSeat] = useState<Seat>("N");
  const [refusal, setRefusal] = useState<{ by: "pack" | "form"; text: string } | null>(null);
  /** A hand is not faulted while it is being typed: a 1 may be half of a 10. */
  const [typing, setTyping] = useState<Seat | null>(null);
  const entry = entryOf(form.hands);

  function change(next: typeof form): void {
    setRefusal(null);
    setForm(next);
  }

  function tap(card: Card): void {
    const hands = afterTap(form.hands, seat, card);
    if (!hands.ok) {
      setRefusal({ by: "pack", text: sentence(hands.error) });
      return;
    }
    change({ ...form, hands: hands.value });
    const after = entryOf(hands.value).hands;
    setSeat(seatsFrom(seat).find((one) => after[one].length < HAND_SIZE) ?? seat);
  }

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    setTyping(null);
    const deal = dealEntered(entry);
    if (!deal.ok) return setRefusal({ by: "form", text: sentence(deal.error) });
    // A double click must not keep the deal twice.
    if (isKeeping.current) return;
    isKeeping.current = true;
    go(await takeEntered(formatShared(recordOfForm(form, deal.value)), replaced));
  }

  return (
    <Layout tools={<ToolLink icon="open" label="Open" href={START} />}>
      <form class="study-entry stack" onSubmit={onSubmit}>
        <section class="panel stack">
          <h2>{replaced ? "Edit the deal" : "Enter a deal"}</h2>
          <fieldset class="study-seats">
            <legend class="soft">Choose a hand, then tap its cards.</legend>
            {SEATS.map((one) => (
              <label key={one} data-seat={one}>
                <input
                  type="radio"
                  class="tile-radio"
                  name="seat"
                  checked={one === seat}
                  onChange={() => setSeat(one)}
                />
                {SEAT_NAMES[one]} <small>{entry.hands[one].length} of 13</small>
              </label>
            ))}
          </fieldset>
          <CardPicker hands={entry.hands} seat={seat} onTap={tap} />
          <p class={refusal?.by === "pack" ? "fault" : "soft"} role="status">
            {refusal?.by === "pack" && refusal.text}
            {refusal?.by !== "pack" &&
              (entry.filled
                ? `${SEAT_NAMES[entry.filled]} has the rest of the pack.`
                : "Three hands are enough. Four short hands make an ending.")}
          </p>
        </section>
        <section class="panel stack" aria-label="Hands and conditions">
          <p class="soft">Or type each hand, from spades to clubs, with a dash for a void.</p>
          {SEATS.map((one) => {
            const fault = one === typing ? null : entry.faults[one];
            return (
              <div key={one} class="study-typed">
                <label for={`hand-${one}`}>{SEAT_NAMES[one]}'s hand</label>
                <input
                  id={`hand-${one}`}
                  class="field"
                  value={form.hands[one]}
                  placeholder={one === entry.filled ? formatHand(entry.hands[one]) : HINTS[one]}
                  autocapitalize="characters"
                  autocomplete="off"
                  spellcheck={false}
                  aria-invalid={fault !== null}
                  aria-describedby={`hand-${one}-note`}
                  onFocus={() => setSeat(one)}
                  onBlur={() => setTyping(null)}
                  onInput={({ currentTarget }) => {
                    setTyping(one);
                    change({ ...form, hands: { ...form.hands, [one]: currentTarget.value } });
                  }}
                />
                <span id={`hand-${one}-note`} class={fault ? "fault" : "soft"}>
                  {fault ? sentence(fault) : `${highCardPoints(entry.hands[one])} HCP`}
                </span>
              </div>
            );
          })}
          <ConditionFields form={form} onChange={change} />
          <p class="fault" role="alert">
            {refusal?.by === "form" && refusal.text}
          </p>
          <p class="row">
            <button type="submit" class="button primary">
              Analyse
            </button>
            <Button
              label="Clear"
              onUse={() => {
                change(BLANK_FORM);
                setReplaced(null);
                setSeat("N");
              }}
            />
          </p>
        </section>
      </form>
    </Layout>
  );
}
