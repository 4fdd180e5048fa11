import { type BySide, bySeat, type Call, isAuctionOver, isBid, sideOf } from "@parlor/core/bridge";
import { outranks } from "@parlor/core/bridge/internal";
import { callersIn, factsAfter } from "./auction/facts.ts";
import { isAskedToBid, isForced } from "./auction/obligations.ts";
import type { Facts } from "./auction/types.ts";
import type { Holding } from "./hand/holding.ts";
import { BLANK } from "./hand/picture.ts";
import { lastResort } from "./last-resort.ts";
import { describeMatch, meaningOf, NOTHING_TO_SAY } from "./meaning.ts";
import { holds } from "./notation/constraint.ts";
import { type RuledReading, readingOf } from "./reading.ts";
import { guessesAt, type RuleMatch, ruleMatchesAt } from "./rule-matches.ts";
import type { System } from "./system.ts";
import type { Choice, Meaning, Scene, Turn } from "./types.ts";

/** A turn and, as they are asked for, the turns that can follow it. */
export class RuleTurn implements Turn {
  readonly facts: Facts;
  readonly previous: RuleTurn | null;
  readonly isForced: boolean;
  /** Only a rule written for the purpose may pass. */
  readonly isAskedToBid: boolean;
  /** Every rule that applies, by priority. */
  readonly matches: readonly RuleMatch[];
  readonly #systems: BySide<System>;
  /** Those that a robot follows without simulation. */
  readonly #options: readonly RuleMatch[];
  readonly #readings = new Map<Call, RuledReading>();
  #next: Map<Call, RuleTurn> | undefined;
  #meanings: Map<Call, Meaning> | undefined;
  #guesses: readonly RuleMatch[] | undefined;

  constructor(systems: BySide<System>, facts: Facts, previous: RuleTurn | null = null) {
    this.facts = facts;
    this.previous = previous;
    this.isForced = isForced(facts);
    this.isAskedToBid = isAskedToBid(facts);
    this.#systems = systems;
    const system = systems[sideOf(facts.seat)];
    this.matches = isAuctionOver(facts.auction) ? [] : ruleMatchesAt(system, facts);
    this.#options = this.matches.filter((match) => !match.form.rule.only && this.permits(match));
  }

  /** Whether a rule's call keeps faith with partner. */
  permits({ call, form, source }: RuleMatch): boolean {
    if (call !== "P" || !(this.isForced || this.isAskedToBid)) return true;
    // Over a double partner has another turn, so a chapter may leave the choice there.
    const isLeftToPartner = source === "chapter" && this.facts.right.last?.call === "X";
    return !this.isForced && (isLeftToPartner || Boolean(form.rule.shows));
  }

  after(call: Call): RuleTurn {
    this.#next ??= new Map();
    const next =
      this.#next.get(call) ??
      new RuleTurn(this.#systems, factsAfter(this.facts, this.readingOf(call)), this);
    this.#next.set(call, next);
    return next;
  }

  /** Lets go of the turns that were worked out beyond this one. */
  forget(): void {
    this.#next = undefined;
  }

  readingOf(call: Call): RuledReading {
    const reading =
      this.#readings.get(call) ??
      readingOf(call, this.matchesFor(call), this.facts) ??
      this.#guessAt(call);
    this.#readings.set(call, reading);
    return reading;
  }

  matchesFor(call: Call): RuleMatch[] {
    return this.matches.filter((match) => match.call === call);
  }

  #guessAt(call: Call): RuledReading {
    if (call === "P") return PLAIN_PASS;
    this.#guesses ??= guessesAt(this.facts);
    const guess = this.#guesses.find((match) => match.call === call);
    return readingOf(call, guess ? [guess] : [], this.facts) ?? { ...PLAIN_PASS, call };
  }

  meaningOf(call: Call): Meaning {
    this.#meanings ??= new Map();
    const meaning =
      this.#meanings.get(call) ??
      meaningOf(this.readingOf(call), this.matchesFor(call), this.facts);
    this.#meanings.set(call, meaning);
    return meaning;
  }

  /** The turns before this one, earliest first. */
  get earlier(): RuleTurn[] {
    return this.previous ? [...this.previous.earlier, this.previous] : [];
  }

  get scene(): Scene {
    const { auction, vulnerable, seat } = this.facts;
    const callers = callersIn(this.facts);
    return {
      auction,
      vulnerable,
      seat,
      meanings: this.earlier.map((turn, at) => turn.meaningOf(auction.calls[at] ?? "P")),
      pictures: bySeat((one) => callers[one].picture),
    };
  }

  /** Of the suits that one rule allows: the longest; of two five-card suits the higher; else the cheaper. */
  ruleFor(hand: Holding): RuleMatch | undefined {
    let best: RuleMatch | undefined;
    for (const option of this.#options) {
      const { rule, shows, needs, choice } = option.form;
      if (best && rule !== best.form.rule) break;
      if (best && !isBetterSuit(option, best, hand)) continue;
      if (!holds(shows, hand, this.facts) || !holds(needs, hand, this.facts)) continue;
      if (!best && !choice) return option;
      best = option;
    }
    return best;
  }

  callFor(hand: Holding): Call {
    const call = this.ruleFor(hand)?.call;
    if (call || !(this.isForced || this.isAskedToBid)) return call ?? "P";
    return lastResort(this.facts, (bid) => this.readingOf(bid), hand);
  }

  choose(hand: Holding): Choice {
    const match = this.ruleFor(hand);
    if (match)
      return {
        call: match.call,
        rule: match.form.rule.name,
        why: describeMatch(match, this.facts),
      };
    const call = this.callFor(hand);
    const why =
      call === "P"
        ? NOTHING_TO_SAY
        : "A pass is not allowed here, and this is the least misleading bid.";
    return { call, rule: null, why };
  }
}

const PLAIN_PASS: RuledReading = {
  call: "P",
  name: "Pass",
  id: null,
  force: null,
  isArtificial: false,
  isGuess: false,
  agrees: null,
  picture: BLANK,
  rivals: [],
};

/** A rule's suits come lowest first, which is not always the cheapest bid. */
function isBetterSuit(later: RuleMatch, best: RuleMatch, { lengths }: Holding): boolean {
  const [one, other] = [later.form.choice, best.form.choice];
  if (!one || !other || one === other) return false;
  if (lengths[one] !== lengths[other]) return lengths[one] > lengths[other];
  if (lengths[one] >= 5) return true;
  return isBid(best.call) && isBid(later.call) && outranks(best.call, later.call);
}
