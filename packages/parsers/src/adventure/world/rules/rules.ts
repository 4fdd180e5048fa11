import {
  ALWAYS,
  ANY,
  type Deed,
  ROOM_CELL,
  type Rule,
  type Test,
  type Topic,
  type Verb,
} from "@parlor/core/adventure/internal";
import type { RoomDraft, ThingDraft, WorldDraft } from "../draft.ts";
import { EFFECT_KEYS, RULE_KEYS, TOPIC_KEYS } from "../keys.ts";
import { idOf } from "../names.ts";
import type { Fields } from "../node-reader.ts";
import { isPerson } from "../objects/traits.ts";
import { readText } from "../text.ts";
import { type Node, type Scalar, splitAtCommas } from "../yaml/tree.ts";
import { readGuard } from "./conditions.ts";
import { readEffects, set } from "./effects.ts";
import type { Grammar } from "./grammar.ts";
import { all, between, withLuck } from "./logic.ts";
import { readReplyTrigger, readSubject, readTrigger } from "./triggers.ts";

const TIMINGS = ["instead", "after", "every"] as const;
type RuleTiming = (typeof TIMINGS)[number];

const KEYS_OF_RULE = [...RULE_KEYS, ...EFFECT_KEYS];
const KEYS_OF_TOPIC = [...TOPIC_KEYS, ...EFFECT_KEYS];

/** Each of these is listed under every verb. */
const MOST_RULES_ON_ANYTHING = 5000;

/** The conditions and effects that rules, topics and timers share. */
export function readBody(
  draft: WorldDraft,
  fields: ReadonlyMap<string, Node>,
  label: string,
  at: Node,
): Omit<Rule, "triggers" | "exceptions"> {
  const { line } = draft.report.placeOf(at.at);
  const test = readGuard(draft, fields, "rule");
  const effects = readEffects(draft, fields, label);
  if (!draft.read.truth(fields.get("once"))) return { test, effects, label, line };
  const cell = draft.newCell(0);
  return { test: all([between(cell, 0), test]), effects: [set(cell, 1), ...effects], label, line };
}

/** Gathers rules in the order in which they are tried, and files each under its verbs. */
export class RuleTable {
  readonly everyTurn: number[] = [];
  readonly verbs: readonly (Verb & { readonly instead: number[]; readonly after: number[] })[];
  readonly #draft: WorldDraft;
  readonly #grammar: Grammar;
  #rulesOnAnything = 0;

  constructor(draft: WorldDraft, grammar: Grammar) {
    this.#draft = draft;
    this.#grammar = grammar;
    this.verbs = grammar.verbs.map((verb) => ({ ...verb, instead: [], after: [] }));
  }

  addRule(node: Node): void {
    const { read, report } = this.#draft;
    const fields = read.fields(node, "a rule", KEYS_OF_RULE);
    const [moment, rival] = TIMINGS.filter((key) => fields.has(key));
    const refuse = (message: string): null => report.add(node, "a rule", message);
    if (rival) refuse(`a rule cannot have both '${moment}' and '${rival}'; start another with '-'`);
    else if (moment) this.#needEffect(fields, node, "rule");
    else if (!fields.isDoubtful) refuse("a rule needs 'instead', 'after' or 'every: turn'");
    read.choice(fields.get("every"), ["turn"]);
    const except = fields.get("except");
    if (except && moment === "every") {
      report.add(except, "no 'except'", "'except' goes only with 'instead' or 'after'");
    }
    const commands = read.names(fields.get("instead") ?? fields.get("after"), "a command");
    const label = `${moment}: ${commands.map(idOf).join(", ") || "turn"}`;
    const triggers = this.#deeds(commands);
    const exceptions = this.#deeds(read.names(except, "a command"));
    const body = readBody(this.#draft, fields, label, node);
    this.#file(moment ?? "every", { triggers, exceptions, ...body }, node);
  }

  addTopics(person: ThingDraft): Topic[] {
    const node = person.fields.get("topics");
    if (node && !isPerson(person)) {
      const advice = "make it a 'man', 'woman', 'person' or 'creature'";
      this.#draft.unfit(person, person.key, `has topics but cannot talk; ${advice}`);
    }
    return this.#draft.read.items(node).map((item) => this.#addTopic(person, item));
  }

  #addTopic(person: ThingDraft, node: Node): Topic {
    const draft = this.#draft;
    const fields = draft.read.fields(node, "a topic", KEYS_OF_TOPIC);
    const names = draft.read.names(draft.read.required(fields, "about", node, "a topic"), "words");
    this.#needEffect(fields, node, "topic");
    const subjects = [...new Set(names.flatMap((name) => readSubject(draft, name) ?? []))];
    const verb = this.#grammar.ordinalOf("ask");
    const triggers = subjects.map((second) => ({ verb, first: person.ordinal, second }));
    const label = `topic: ask ${idOf(person.key)} about ${names[0]?.text}`;
    const body = readBody(draft, fields, label, node);
    this.#file("instead", { triggers, exceptions: [], ...body }, node);
    const isSecret = draft.read.truth(fields.get("secret"));
    return { subjects, offered: isSecret ? null : withLuck(body.test) };
  }

  addThingReplies(thing: ThingDraft): void {
    this.#addReplies(thing, ALWAYS, (key) =>
      readReplyTrigger(this.#draft, this.#grammar, key, thing),
    );
  }

  addRoomReplies(room: RoomDraft): void {
    const isHere = between(ROOM_CELL, room.ordinal);
    this.#addReplies(room, isHere, (key) => readTrigger(this.#draft, this.#grammar, key, room));
  }

  #addReplies(
    owner: RoomDraft | ThingDraft,
    test: Test,
    deedOf: (key: Scalar) => Deed | null,
  ): void {
    const draft = this.#draft;
    for (const { key, value } of draft.read.named(owner.fields.get("replies"), "'verb: text'")) {
      const rule: Rule = {
        triggers: splitAtCommas(key).flatMap((part) => deedOf(part) ?? []),
        exceptions: [],
        test,
        effects: [{ kind: "say", text: readText(draft, value) }],
        label: `reply of ${idOf(owner.key)}: ${idOf(key)}`,
        line: draft.report.placeOf(key.at).line,
      };
      this.#file("instead", rule, key);
    }
  }

  #needEffect(fields: Fields<string>, node: Node, kind: string): void {
    if (fields.isDoubtful || EFFECT_KEYS.some((key) => fields.has(key))) return;
    const message = `this ${kind} does nothing; give it an effect, such as 'say'`;
    this.#draft.report.add(node, "an effect", message);
  }

  #deeds(commands: readonly Scalar[]): Deed[] {
    return commands.flatMap((command) => readTrigger(this.#draft, this.#grammar, command) ?? []);
  }

  #file(moment: RuleTiming, rule: Rule, node: Node): void {
    const ordinal = this.#draft.rules.push(rule) - 1;
    const named = new Set(rule.triggers.map(({ verb }) => verb));
    if (moment === "every") this.everyTurn.push(ordinal);
    else if (!named.has(ANY)) for (const verb of named) this.verbs[verb]?.[moment].push(ordinal);
    else if (++this.#rulesOnAnything <= MOST_RULES_ON_ANYTHING) {
      for (const verb of this.verbs) verb[moment].push(ordinal);
    } else {
      const message = `a world can have at most ${MOST_RULES_ON_ANYTHING} rules on 'anything'`;
      this.#draft.report.add(node, "a command", message);
    }
  }
}
