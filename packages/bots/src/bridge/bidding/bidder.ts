import { pickUp, seeded } from "@parlor/core";
import {
  type Auction,
  bySeat,
  type Call,
  type Hand,
  isBid,
  legalCalls,
  levelOf,
  nextToCall,
  openAuction,
  type Seat,
  seatAfter,
  sortCards,
  strainOf,
  type Vulnerability,
} from "@parlor/core/bridge";
import { outranks } from "@parlor/core/bridge/internal";
import { isAskedToBid, isForced, isTheirs, partnersPicture, theirSuits } from "./auction-facts.ts";
import { describeMeaning } from "./describe-meaning.ts";
import { type Holding, holdingOf } from "./holding.ts";
import { meaningOf, saysOf } from "./meaning.ts";
import { memo } from "./memo.ts";
import { inWords } from "./notation/wording.ts";
import { BLANK, bothOf, lengthIn } from "./picture.ts";
import { type RuleMatch, ruleMatchesAt } from "./rule-matches.ts";
import { sampleDealsFor } from "./simulation/sample-deals.ts";
import { higherContract, type SimulationInputs } from "./simulation/simulate.ts";
import type { System } from "./system.ts";
import type { Choice, Inference, Meaning, Scene, Turn } from "./types.ts";
import { hasStopper } from "./valuation.ts";

/** Auctions share their beginnings, so turns are kept, up to this many. */
const MOST_KEPT = 300;

/** Chooses calls, explains them and draws inferences from them, all by one system's rules. */
export class Bidder {
  readonly #system: System;
  readonly #turns = new Map<string, Turn>();

  constructor(system: System) {
    this.#system = system;
  }

  /** By the rules, unless simulation finds a game, slam or sacrifice that they miss. */
  choose(hand: Hand, auction: Auction, vulnerable: Vulnerability): Choice {
    const turn = this.turnAt(auction, vulnerable);
    const holding = holdingOf(hand);
    const byRule = turn.choose(holding);
    const unseen: SimulationInputs = {
      layouts: () => {
        // Seeded by the question, so that one hand always gets one answer.
        const dice = pickUp(seeded(`${sortCards(hand)} ${auction.calls}`));
        const inferences = bySeat((seat) => this.infer(auction, vulnerable, seat));
        return sampleDealsFor(turn.scene.seat, hand, inferences, dice);
      },
      partnersTurn: (bid) =>
        this.turnAt({ ...auction, calls: [...auction.calls, bid, "P"] }, vulnerable),
    };
    return higherContract(turn, holding, byRule.call, unseen) ?? byRule;
  }

  /** What each call so far means. */
  explain(auction: Auction, vulnerable: Vulnerability): readonly Meaning[] {
    return this.turnAt(auction, vulnerable).scene.meanings;
  }

  infer(auction: Auction, vulnerable: Vulnerability, seat: Seat): Inference {
    const made = auction.calls.flatMap((call, at) => {
      if (seatAfter(auction.dealer, at) !== seat) return [];
      const turn = this.turnAt({ ...auction, calls: auction.calls.slice(0, at) }, vulnerable);
      return { call, turn, meaning: turn.meaningOf(call) };
    });
    return {
      callsOtherwise: (hand) =>
        made.filter(({ call, turn }) => turn.choose(hand).call !== call).length,
      promisesBroken: (hand) => made.filter(({ meaning }) => !meaning.allows(hand)).length,
    };
  }

  /** The turn that comes after these calls. */
  turnAt(auction: Auction, vulnerable: Vulnerability): Turn {
    const key = `${vulnerable} ${auction.dealer} ${auction.calls}`;
    const kept = this.#turns.get(key);
    if (kept) return kept;
    const turn = turnOf(this.#system, this.#sceneAt(auction, vulnerable));
    if (this.#turns.size >= MOST_KEPT) this.#turns.clear();
    this.#turns.set(key, turn);
    return turn;
  }

  #sceneAt(auction: Auction, vulnerable: Vulnerability): Scene {
    const call = auction.calls.at(-1);
    const seat = nextToCall(auction);
    if (!call)
      return {
        auction: openAuction(seat),
        vulnerable,
        seat,
        meanings: [],
        pictures: bySeat(() => BLANK),
      };
    const before = this.turnAt({ ...auction, calls: auction.calls.slice(0, -1) }, vulnerable);
    const meaning = before.meaningOf(call);
    const { meanings, pictures, seat: caller } = before.scene;
    return {
      auction,
      vulnerable,
      seat,
      meanings: [...meanings, meaning],
      pictures: { ...pictures, [caller]: bothOf(pictures[caller], meaning.picture) },
    };
  }
}

function turnOf(system: System, scene: Scene): Turn {
  const [forced, asked] = [isForced(scene), isAskedToBid(scene)];
  const all = ruleMatchesAt(system, scene);
  // Only a rule written for the purpose may leave a takeout double in.
  const options = all.filter(
    ({ call, rule }) => call !== "P" || !(forced || (asked && !rule.shows)),
  );
  // Sampling asks for reasons and meanings again for each of thousands of hands.
  const whyOf = memo(describeMatch);
  const turn: Turn = {
    scene,
    isForced: forced,
    meaningOf: memo((call: Call) => meaningOf(call, all, scene)),
    choose(hand) {
      const option = bestOf(options, hand);
      if (option) return { call: option.call, rule: option.rule.name, why: whyOf(option) };
      const call = forced || asked ? lastResort(turn, hand) : "P";
      const why =
        call === "P"
          ? "Nothing more to say."
          : "A pass is not allowed here, and this is the least misleading bid.";
      return { call, rule: null, why };
    },
  };
  return turn;
}

/** Of the suits that one rule allows: the longest; of two five-card suits the higher; else the cheaper. */
function bestOf(options: readonly RuleMatch[], hand: Holding): RuleMatch | undefined {
  const first = options.find((option) => option.suits(hand));
  if (!first?.choice) return first;
  const lengthOf = ({ choice }: RuleMatch): number => (choice ? hand.lengths[choice] : 0);
  // Options come lowest suit first, which is not always the cheapest bid.
  function isBetter(later: RuleMatch, best: RuleMatch): boolean {
    if (later.choice === best.choice) return false;
    if (lengthOf(later) !== lengthOf(best)) return lengthOf(later) > lengthOf(best);
    if (lengthOf(later) >= 5) return true;
    return isBid(best.call) && isBid(later.call) && outranks(best.call, later.call);
  }
  return options
    .filter((option) => option.rule === first.rule && option.suits(hand))
    .reduce((best, option) => (isBetter(option, best) ? option : best));
}

function describeMatch(option: RuleMatch): string {
  const words = inWords(option.shows().ways());
  return describeMeaning({ name: option.rule.name, promises: words, says: saysOf(option) });
}

/** What a level costs, in trumps. */
const COST_OF_A_LEVEL = 1.2;
/** Partner usually has a card or two more than promised in a suit never bid. */
const LIKELY_LENGTH = 1.5;

/** The cheapest tolerable bid, for a hand that fits no rule and may not pass. */
function lastResort({ scene, meaningOf }: Turn, hand: Holding): Call {
  const isMisleading = (call: Call): boolean => meaningOf(call).isArtificial;

  function worth(call: Call): number {
    if (!isBid(call)) return Number.NEGATIVE_INFINITY;
    const strain = strainOf(call);
    const cost = COST_OF_A_LEVEL * levelOf(call) + (isMisleading(call) ? 10 : 0);
    if (strain === "NT") {
      const isStopped = theirSuits(scene).every((suit) => hasStopper(hand, suit));
      return (isStopped && levelOf(call) <= 3 ? 7.2 : 4) - cost;
    }
    const partners = Math.max(lengthIn(partnersPicture(scene), strain).min, LIKELY_LENGTH);
    return hand.lengths[strain] + partners - cost - (isTheirs(scene, strain) ? 4 : 0);
  }

  return legalCalls(scene.auction).reduce((best, call) =>
    worth(call) > worth(best) ? call : best,
  );
}
