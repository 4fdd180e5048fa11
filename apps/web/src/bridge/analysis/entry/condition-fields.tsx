import { SEATS } from "@parlor/core/bridge";
import {
  BIDS,
  SEAT_NAMES,
  SIDE_NAMES,
  showCall,
  VULNERABILITIES,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { Dropdown } from "../../dropdown.tsx";
import { type DealForm, DOUBLINGS } from "./deal-form.ts";

const WHO_IS_VULNERABLE = { None: "Nobody", ...SIDE_NAMES, All: "Both" } as const;
const DOUBLING_NAMES = { "": "No", X: "Doubled", XX: "Redoubled" } as const;

interface ConditionFieldsProps {
  readonly form: DealForm;
  onChange(form: DealForm): void;
}

export const ConditionFields = ({ form, onChange }: ConditionFieldsProps): VNode => (
  <div class="study-conditions">
    <Dropdown
      label="Dealer"
      value={form.dealer}
      among={SEATS}
      show={(seat) => SEAT_NAMES[seat]}
      onChoose={(dealer) => onChange({ ...form, dealer })}
    />
    <Dropdown
      label="Vulnerable"
      value={form.vulnerable}
      among={VULNERABILITIES}
      show={(who) => WHO_IS_VULNERABLE[who]}
      onChoose={(vulnerable) => onChange({ ...form, vulnerable })}
    />
    <Dropdown<DealForm["bid"]>
      label="Contract"
      value={form.bid}
      among={["", ...BIDS]}
      show={(bid) => (bid ? showCall(bid) : "Choose later")}
      onChoose={(bid) => onChange({ ...form, bid })}
    />
    {form.bid && (
      <>
        <Dropdown
          label="Declarer"
          value={form.declarer}
          among={SEATS}
          show={(seat) => SEAT_NAMES[seat]}
          onChoose={(declarer) => onChange({ ...form, declarer })}
        />
        <Dropdown
          label="Doubled"
          value={form.doubling}
          among={DOUBLINGS}
          show={(doubling) => DOUBLING_NAMES[doubling]}
          onChoose={(doubling) => onChange({ ...form, doubling })}
        />
      </>
    )}
  </div>
);
