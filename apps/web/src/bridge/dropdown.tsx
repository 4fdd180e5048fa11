import { type Contract, SEATS, type Seat } from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Select, type SelectProps } from "../ui/controls/select.tsx";

type Field<Value> = Pick<SelectProps<Value>, "value" | "onChoose">;

export const DOUBLINGS = ["", "X", "XX"] as const;
const DOUBLING_NAMES = { "": "No", X: "Doubled", XX: "Redoubled" } as const;

/** Ties controls to the fields of a record. */
export const fieldsOf =
  <Form,>(form: Form, onChange: (form: Form) => void) =>
  <Key extends keyof Form>(key: Key): Field<Form[Key]> => ({
    value: form[key],
    onChoose: (value) => onChange({ ...form, [key]: value }),
  });

export function Dropdown<const Value extends string | number>(
  props: SelectProps<Value> & { label: string },
): VNode {
  const { label, ...choice } = props;
  const id = useId();
  return (
    <div class="bridge-dropdown">
      <label for={id}>{label}</label>
      <Select id={id} {...choice} />
    </div>
  );
}

export const SeatDropdown = (props: Field<Seat> & { label: string }): VNode => (
  <Dropdown among={SEATS} show={(seat) => SEAT_NAMES[seat]} {...props} />
);

export const DoublingDropdown = (props: Field<Contract["doubling"]>): VNode => (
  <Dropdown label="Doubled" among={DOUBLINGS} show={(one) => DOUBLING_NAMES[one]} {...props} />
);
