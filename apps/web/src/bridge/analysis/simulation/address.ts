import { err, ok, type Result } from "@parlor/core";
import { type BySide, type ConventionCard, STANDARD_CARDS } from "@parlor/core/bridge";
import type { Ranking } from "@parlor/games/bridge";
import { SIDES, type TypedQuestion } from "@parlor/games/bridge/frontend";
import { linkTo } from "../../../app/route.ts";
import { formatCardQuery, parseCardQuery } from "../../conventions/address.ts";

export type Kind = TypedQuestion["kind"];

/** A link names them as the commands name their flags. */
const TEXTS = [
  "hand",
  "dealer",
  "vulnerable",
  "auction",
  "try",
  "seat",
  "where",
  "n",
  "seed",
  "deal",
  "led",
  "reached",
] as const;

export type TextName = (typeof TEXTS)[number];

/** A question as the form holds it. A text that is empty has been left out. */
export interface Form extends Readonly<Record<TextName, string>> {
  readonly kind: Kind;
  readonly cards: BySide<ConventionCard>;
  readonly silentOpponents: boolean;
  readonly scoring: Ranking;
}

export const linkToForm = (kind: Kind): string => `${linkTo("bridge", "analysis")}/${kind}`;

export function linkToQuestion(form: Partial<Form> & Pick<Form, "kind">): string {
  const query = new URLSearchParams();
  for (const side of SIDES) if (form.cards) query.set(side, formatCardQuery(form.cards[side]));
  for (const name of TEXTS) if (form[name]) query.set(name, form[name]);
  if (form.silentOpponents) query.set("silent-opponents", "yes");
  // It comes last, so that a link that is cut short cannot pass for another question.
  query.set("scoring", form.scoring ?? "imps");
  return `${linkToForm(form.kind)}?${query}`;
}

function cardIn(query: string | null): Result<ConventionCard, string> {
  return query === null ? ok(STANDARD_CARDS.sayc) : parseCardQuery(query);
}

export interface LinkedForm {
  readonly form: Form;
  /** A link with a question may have been damaged on its way. The failure is a clause. */
  readonly state: Result<"blank" | "asked", string>;
}

export function parseForm(kind: Kind, text: string, usual: Form["cards"]): LinkedForm {
  const query = new URLSearchParams(text);
  const [NS, EW] = [cardIn(query.get("NS")), cardIn(query.get("EW"))];
  const get = (name: TextName): string => query.get(name) ?? "";
  const form: Form = {
    kind,
    hand: get("hand"),
    dealer: get("dealer") || "S",
    vulnerable: get("vulnerable") || "None",
    auction: get("auction"),
    try: get("try"),
    seat: get("seat"),
    where: get("where"),
    n: get("n"),
    seed: get("seed"),
    deal: get("deal"),
    led: get("led"),
    reached: get("reached"),
    cards: text && NS.ok && EW.ok ? { NS: NS.value, EW: EW.value } : usual,
    silentOpponents: query.has("silent-opponents"),
    scoring: query.get("scoring") === "matchpoints" ? "matchpoints" : "imps",
  };
  if (!text) return { form, state: ok("blank") };
  if (!NS.ok || !EW.ok) return { form, state: err("a convention card in this link is damaged") };
  const isCut = query.has("NS") && !query.has("scoring");
  return { form, state: isCut ? err("this link has been cut short") : ok("asked") };
}

export const typedFrom = ({ n, seed, ...form }: Form): TypedQuestion => ({
  ...form,
  layouts: n.trim() ? Number(n.replaceAll(",", "")) : undefined,
  seed: seed || undefined,
});
