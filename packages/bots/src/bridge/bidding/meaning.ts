import { type Call, isBid, strainOf } from "@parlor/core/bridge";
import type { Option } from "./options.ts";
import { anyOf } from "./promise.ts";
import type { Meaning } from "./scene.ts";
import { SUIT_NAMES, suitFor } from "./suits.ts";

export const saysOf = ({ rule, binding }: Option): string =>
  rule.says.replace(/\{(\w+)\}/g, (_, letter: string) => SUIT_NAMES[suitFor(letter, binding)]);

/** Where several rules give one call, it promises only what they all do. */
export function meaningOf(call: Call, options: readonly Option[]): Meaning {
  const all = options.filter((option) => option.call === call);
  const [first] = all;
  if (!first) return guessAt(call);
  const rivals = all.filter(({ isJudgement }) => isJudgement === first.isJudgement);
  const { picture, words } = anyOf(
    rivals.map(({ shows }) => shows()),
    "; or ",
  );
  const isUnanimous = rivals.every(({ rule }) => rule.force === first.rule.force);
  const isForcing = rivals.every(({ rule }) => rule.force === "round" || rule.force === "game");
  return {
    call,
    name: first.rule.name,
    says: saysOf(first),
    promises: words(),
    force: isUnanimous ? (first.rule.force ?? null) : isForcing ? "round" : null,
    isArtificial: first.rule.artificial ?? false,
    agrees: first.rule.agrees ? suitFor(first.rule.agrees, first.binding) : null,
    picture: picture(),
    allows: (hand) => all.some(({ shows }) => shows().holds(hand)),
  };
}

/** A call that fits no rule is taken to mean what it says. */
function guessAt(call: Call): Meaning {
  const strain = isBid(call) ? strainOf(call) : "NT";
  const suit = strain === "NT" ? null : strain;
  return {
    call,
    name: call === "P" ? "Pass" : "Natural",
    says:
      call === "P" ? "Nothing more to say." : "The system gives this call no special meaning here.",
    promises: "",
    force: null,
    isArtificial: false,
    agrees: null,
    picture: new Map(suit ? [[`length ${suit}`, { min: 2, max: 13 }]] : []),
    allows: () => true,
  };
}
