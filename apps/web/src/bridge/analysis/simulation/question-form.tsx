import { SEATS } from "@parlor/core/bridge";
import type { SimulationFault } from "@parlor/games/bridge";
import {
  readQuestion,
  SEAT_NAMES,
  USUAL_LAYOUTS,
  USUAL_SEED,
  VULNERABILITIES,
  withSuggestions,
} from "@parlor/games/bridge/frontend";
import { sentence } from "@parlor/games/frontend";
import { parseAuction, parseSeat, parseVulnerability } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go } from "../../../app/route.ts";
import { Checkbox } from "../../../ui/controls/checkbox.tsx";
import { Choice } from "../../../ui/controls/radio-group.tsx";
import { Heading } from "../../../ui/page/heading.tsx";
import { SideCards } from "../../conventions/card-dropdown.tsx";
import { Dropdown, SeatDropdown } from "../../dropdown.tsx";
import { AuctionGrid } from "../../parts/auction.tsx";
import { SuitText } from "../../parts/suit.tsx";
import { showWho } from "../entry/condition-fields.tsx";
import { type Form, linkToQuestion, type TextName, typedFrom } from "./address.ts";
import { TextField } from "./text-field.tsx";

const KIND_NAMES = { leads: "Which lead?", contracts: "Which contract?" } as const;

interface QuestionFormProps {
  readonly first: Form;
  readonly fault: SimulationFault | null;
  /** There is no answer above it. */
  readonly isAlone?: boolean;
}

export function QuestionForm({ first, fault: given, isAlone }: QuestionFormProps): VNode {
  const [form, setForm] = useState(first);
  const [fault, setFault] = useState(given);
  const element = useRef<HTMLFormElement>(null);
  const change = (changes: Partial<Form>): void => setForm((now) => ({ ...now, ...changes }));
  const isLeads = form.kind === "leads";
  const seat = parseSeat(form.dealer);
  const dealer = seat.ok ? seat.value : "S";
  const sides = parseVulnerability(form.vulnerable);
  const vulnerable = sides.ok ? sides.value : "None";
  const auction = parseAuction(form.auction, dealer);
  const holder = parseSeat(form.seat);

  useLayoutEffect(() => {
    const field = element.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
  }, [fault]);

  function onSubmit(event: Event): void {
    event.preventDefault();
    const shown = { ...form, dealer, vulnerable, seat: holder.ok ? holder.value : "" };
    const typed = withSuggestions(typedFrom(shown));
    const question = readQuestion(typed);
    const own =
      typed.kind === "leads" ? { try: "", seat: "", reached: "" } : { try: typed.try, led: "" };
    if (question.ok) go(linkToQuestion({ ...shown, ...own, scoring: first.scoring }));
    else setFault(question.error);
  }

  const text = (name: TextName, label: string, hint: string): VNode => (
    <TextField
      label={label}
      hint={hint}
      value={form[name]}
      fault={fault?.field === (name === "n" ? "layouts" : name) ? fault.message : null}
      onInput={(value) => change({ [name]: value })}
    />
  );
  const hasField = fault?.field && !["dealer", "vulnerable", "seat"].includes(fault.field);

  return (
    <form ref={element} class="panel stack simulation-form screen-only" onSubmit={onSubmit}>
      {isAlone ? <Heading>Try it on many layouts</Heading> : <h3>Change the question</h3>}
      {fault && !hasField && (
        <p class="simulation-fault" role="alert">
          <SuitText text={sentence(fault.message)} />
        </p>
      )}
      <Choice
        legend="Question"
        values={["leads", "contracts"]}
        names={KIND_NAMES}
        value={form.kind}
        onChoose={(kind) => change({ kind })}
      />
      {text(
        "hand",
        isLeads ? "The leader's hand" : "Your hand",
        "From spades down, such as KJ72.Q4.T953.986",
      )}
      <div class="simulation-choices">
        <SeatDropdown label="Dealer" value={dealer} onChoose={(one) => change({ dealer: one })} />
        <Dropdown
          label="Vulnerable"
          among={VULNERABILITIES}
          show={showWho}
          value={vulnerable}
          onChoose={(one) => change({ vulnerable: one })}
        />
      </div>
      {text(
        "auction",
        "Auction",
        isLeads
          ? "Every call from the dealer's on, such as 1NT P 3NT AP"
          : "Every call up to your turn, such as 1NT P",
      )}
      {auction.ok && auction.value.calls.length > 0 && (
        <AuctionGrid auction={auction.value} vulnerable={vulnerable} isAwaiting />
      )}
      {!isLeads &&
        text(
          "try",
          "Contracts to try",
          "Such as 2NT by N, 4SX by E, pass. Leave it empty for the likely ones",
        )}
      <div class="simulation-choices simulation-cards">
        <SideCards cards={form.cards} onChoose={(cards) => change({ cards })} />
      </div>
      {text(
        "where",
        "What else you know",
        "Optional. A dealer condition, such as hearts(north) >= 4",
      )}
      <details>
        <summary>More options</summary>
        <div class="stack">
          {text(
            "n",
            "Layouts",
            `${USUAL_LAYOUTS} unless given. Four times as many halve the error`,
          )}
          {text("seed", "Seed", `Any text; “${USUAL_SEED}” unless given`)}
          {text("deal", "The real deal", "Optional. As PBN writes it, starting N:")}
          {isLeads
            ? text("led", "The card led", "Optional. Such as S2")
            : text("reached", "The contract reached", "Optional. Such as 3NT by N")}
          {!isLeads && (
            <Checkbox
              label="The opponents were bound to pass"
              isOn={form.silentOpponents}
              onChange={(silentOpponents) => change({ silentOpponents })}
            />
          )}
          {!isLeads && (
            <Dropdown
              label="Your seat"
              among={["", ...SEATS]}
              show={(one) => (one ? SEAT_NAMES[one] : "Whoever acts next")}
              value={holder.ok ? holder.value : ""}
              onChoose={(one) => change({ seat: one })}
            />
          )}
        </div>
      </details>
      <p>
        <button type="submit" class="button primary">
          Simulate
        </button>
      </p>
    </form>
  );
}
