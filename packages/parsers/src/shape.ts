import { err, ok, type Result, type Vocabulary } from "@parlor/core";
import * as v from "valibot";

/** Where outside data departs from the shape it should have. */
export interface Misfit {
  readonly path: readonly (string | number)[];
  readonly found: string;
  readonly expected: string;
}

/** Checks outside data, and gives it a type. */
export type Shape<Value> = (data: unknown) => Result<Value, Misfit>;

/** What a game's save must hold. */
export interface Shapes<T extends Vocabulary> {
  readonly options: Shape<T["options"]>;
  readonly move: Shape<T["move"]>;
  readonly dialogue?: Shape<T["dialogue"]>;
}

export const wholeNumber = (least: number, most: number = Infinity): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export function shapeOf<Value>(schema: v.GenericSchema<unknown, Value>): Shape<Value> {
  return (data) => {
    const checked = v.safeParse(schema, data, { abortEarly: true });
    if (checked.success) return ok(checked.output);
    const [issue] = checked.issues;
    const path = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)));
    return err({
      path,
      found: issue.received,
      expected:
        issue.type === "check" ? issue.message : (issue.expected ?? `a valid ${issue.type}`),
    });
  };
}

export function describeMisfit({ path, found, expected }: Misfit): string {
  const name = path.map((key) => (typeof key === "number" ? `item ${key + 1}` : `"${key}"`));
  const subject = name.toReversed().join(" of ") || "it";
  if (found === "undefined") return `${subject} is missing`;
  if (expected === "never") return `${subject} does not belong`;
  return `${subject} should be ${expected}, not ${found.slice(0, 40).replaceAll("\n", " ")}`;
}
