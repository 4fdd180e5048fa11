import { BIDS, SIDE_NAMES, showCall, VULNERABILITIES } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { DoublingDropdown, Dropdown, fieldsOf, SeatDropdown } from "../../dropdown.tsx";
import type { DealForm } from "./deal-form.ts";

const WHO_IS_VULNERABLE = { None: "Nobody", ...SIDE_NAMES, All: "Both" } as const;

export const showWho = (who: DealForm["vulnerable"]): string => WHO_IS_VULNERABLE[who];
const showBid = (bid: DealForm["bid"]): string => (bid ? showCall(bid) : "Choose later");

export function ConditionFields(props: { form: DealForm; onChange(form: DealForm): void }): VNode {
  const field = fieldsOf(props.form, props.onChange);
  return (
    <div class="study-conditions">
      <SeatDropdown label="Dealer" {...field("dealer")} />
      <Dropdown
        label="Vulnerable"
        among={VULNERABILITIES}
        show={showWho}
        {...field("vulnerable")}
      />
      <Dropdown label="Contract" among={["", ...BIDS]} show={showBid} {...field("bid")} />
      {props.form.bid && <SeatDropdown label="Declarer" {...field("declarer")} />}
      {props.form.bid && <DoublingDropdown {...field("doubling")} />}
    </div>
  );
}
