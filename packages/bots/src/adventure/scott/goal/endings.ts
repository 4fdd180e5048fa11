// The ways in which a game's actions end it, each judged by what it does and says.

import type { ScottTables } from "@parlor/core/adventure";
import type { ScottAction, ScottDeed, ScottTest } from "@parlor/core/adventure/internal";
import { actionsAt, CERTAIN, chainOf, does } from "../actions.ts";
import { keyOf } from "../moves.ts";
import { type Tone, toneOf } from "./wording.ts";

export interface Ending {
  /** The action whose firing settles it. */
  readonly action: number;
  /** Those that are sure to be printed in the same turn. */
  readonly messages: readonly number[];
  readonly verdict: Tone;
}

export const messagesOf = (actions: readonly ScottAction[]): number[] =>
  actions.flatMap(({ effects }) =>
    effects.flatMap(({ deed, first }) => (deed === "message" ? [first] : [])),
  );

export const textOf = (tables: ScottTables, messages: readonly number[]): string =>
  messages.map((message) => tables.messages[message] ?? "").join(" ");

export const headsOf = ({ actions }: ScottTables): number[] =>
  actions.flatMap(({ verb, noun }, head) => (verb === 0 && noun === 0 ? [] : head));

/** An action, with those of its chain that always fire along with it. */
interface Firing {
  readonly ordinal: number;
  readonly head: ScottAction;
  readonly action: ScottAction;
  readonly together: readonly ScottAction[];
}

function firingsOf(tables: ScottTables): Firing[] {
  return headsOf(tables).flatMap((first) => {
    const chain = actionsAt(tables, chainOf(tables, first));
    const [head] = chain;
    const isSure = ({ conditions }: ScottAction, at: number): boolean =>
      at === 0 || conditions.length === 0;
    return chain.flatMap((action, own) => {
      const together = chain.filter((each, at) => at === own || isSure(each, at));
      const isOwn = own === 0 || !isSure(action, own);
      return head && isOwn ? { ordinal: first + own, head, action, together } : [];
    });
  });
}

const goesTo = (actions: readonly ScottAction[]): number[] =>
  actions.flatMap(({ effects }) =>
    effects.flatMap(({ deed, first }) => (deed === "goTo" ? first : [])),
  );

const CAUSES: Partial<Record<ScottTest, ScottDeed>> = { inRoom: "goTo", flag: "setFlag" };

/** Whether the actions bring about the one thing that this occurrence waits for. */
function setsOff(actions: readonly ScottAction[], { head, action }: Firing): boolean {
  const [condition, ...others] = action.conditions;
  if (head !== action || head.verb !== 0 || head.noun < CERTAIN || !condition || others.length > 0)
    return false;
  const cause = CAUSES[condition.test];
  return actions.some(({ effects }) =>
    effects.some(({ deed, first }) => deed === cause && first === condition.argument),
  );
}

export function endingsOf(tables: ScottTables): Ending[] {
  const limbo = tables.rooms.length - 1;
  const firings = firingsOf(tables);
  const ends = ({ together }: Firing): boolean => together.some((action) => does(action, "end"));
  const kills = ({ together }: Firing): boolean => together.some((action) => does(action, "die"));
  const isInLimbo = ({ together, head, action }: Firing): boolean =>
    goesTo(together).at(-1) === limbo ||
    [...head.conditions, ...action.conditions].some(
      ({ test, argument }) => test === "inRoom" && argument === limbo,
    );
  const quit = tables.verbs.words[tables.verbs.byKey[keyOf(tables, "quit")] ?? -1]?.head;
  const lastWords = ({ together }: Firing): number | undefined => messagesOf(together).at(-1);
  const deathNotices = new Set(
    firings.filter((each) => kills(each) || isInLimbo(each)).map(lastWords),
  );
  const finales = firings.filter(ends);

  return firings.flatMap((firing): Ending[] => {
    const { ordinal, head, together } = firing;
    const finale = ends(firing) ? firing : finales.find((each) => setsOff(together, each));
    if (!finale) return [];
    const messages = messagesOf(together);
    const rooms = [
      ...goesTo(together),
      ...firing.action.conditions.flatMap(({ test, argument }) =>
        test === "inRoom" && head.verb === 0 && messages.length === 0 ? argument : [],
      ),
    ];
    const text = [
      textOf(tables, messages),
      ...rooms.map((room) => tables.rooms[room]?.text ?? ""),
      finale === firing ? "" : textOf(tables, messagesOf(finale.together)),
    ].join(" ");
    const isGivingUp = head.verb !== 0 && head.verb === quit;
    const judged = (verdict: Ending["verdict"]): Ending[] => [
      { action: ordinal, messages, verdict },
    ];
    if (kills(firing) || isGivingUp) return judged("loss");
    // Where the finale speaks of the win, it stands for all that lead to it.
    if (finale !== firing && toneOf(textOf(tables, messagesOf(finale.together))) === "win")
      return [];
    const tone = toneOf(text);
    if (tone === "win" || tone === "mixed" || tone === "loss") return judged(tone);
    if (isInLimbo(firing)) return judged("loss");
    if (messages.length > 0 && deathNotices.has(lastWords(firing))) return judged("ominous");
    const isOnlyFinale =
      messages.length === 0 && firings.some((each) => setsOff(each.together, firing));
    return isOnlyFinale ? [] : judged(tone);
  });
}
