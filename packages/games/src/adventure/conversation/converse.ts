import { splitChain, type Unfinished } from "@parlor/parsers/adventure/internal";
import { COMMAND_NAMES, parseCommand, tidy } from "@parlor/parsers/internal";
import { obey } from "../../session/conversation.ts";
import { GAME_OVER, type Reply, refused, told } from "../../session/reply.ts";
import { narrate } from "../../text/narrate.ts";
import { type Passage, say, sentence } from "../../text/passage.ts";
import type { Pending } from "../adventure.ts";
import { INTERPRETERS } from "../compiled.ts";
import {
  type AdventureTable,
  leaveOpen,
  markForRestore,
  pendingAt,
  pendingQuestion,
} from "./dialogue.ts";
import { isClaimed, META_WORDS, obeyMeta, restart, synonymFor } from "./meta-commands.ts";

interface Answer {
  readonly reply: Reply;
  /** What is left of the line. */
  readonly rest: string;
}

const MARKED = say("Restore will bring you back here. For a file, type /save.", "aside");

const YES = /^(?:y|yes|yeah|yep|ok|okay|sure)(?:,? please)?$/;
const NO = /^(?:n|no|nope|nah|cancel)(?:,? thanks| thank you)?$/;

/** As "save game.json" does, and "save game. north" does not. */
const NAMES_A_FILE = /^\s*save\s+\S+\.\S/i;

/** Nobody who types this wants a file called "the goose". */
const RESCUES = /^save\s+(?:(?:me|myself|him|her|them|it)$|(?:the|a|an)\s)/i;

/** These change nothing, so the parser's question still stands after them. */
const INTERRUPTIONS = ["score", "exits", "transcript", "help", "save"];

/** Answers a line one command at a time, until it runs out or one is not understood. */
export async function converse(table: AdventureTable, line: string): Promise<Reply> {
  const passages: Passage[] = [];
  // Only the app can save, so that waits for the end of the line.
  let last: Reply = told([]);
  let rest = line;
  do {
    const { reply, rest: left } = await answerFirst(table, rest);
    if (reply.kind === "refused" || reply.kind === "quit") return { ...reply, passages };
    if (reply.kind === "save" || (reply.kind === "told" && reply.isHelp && last.kind !== "save"))
      last = reply;
    for (const passage of reply.passages ?? []) passages.push(passage);
    rest = left;
  } while (splitChain(rest)[0] !== "");
  return { ...last, passages };
}

async function answerFirst(table: AdventureTable, line: string): Promise<Answer> {
  const open = pendingAt(table);
  const [first, later] = splitChain(line);
  const isOver = table.scene().outcome !== null;
  const isSlashed = line.trimStart().startsWith("/");
  const claimed = COMMAND_NAMES.filter(
    (name) => isClaimed(table, name) || (name === "save" && RESCUES.test(first)),
  );
  // A file's name may hold a full stop, and a line that is too long is refused whole.
  const whole = parseCommand(line, claimed);
  const isFinal = whole.ok ? whole.value !== null : !isSlashed;
  const [command, rest] = isFinal ? [whole, ""] : [parseCommand(first, claimed), later];
  if (!command.ok) return { reply: refused(sentence(command.error.message)), rest: "" };
  if (first === "" && !isOver) {
    return { reply: refused(pendingQuestion(table) ?? "Type what you want to do."), rest: "" };
  }

  const word = tidy(first);
  // One word after a question is its answer, be it "clue" or "load".
  const isAnswer = (open?.kind === "which" || open?.kind === "what") && !word.includes(" ");
  const synonym = isAnswer || NAMES_A_FILE.test(line) ? null : synonymFor(table, word);
  if (synonym) return { ...(await answerFirst(table, synonym)), rest: later };
  const name = command.value?.name ?? word;
  const isInterruption = INTERRUPTIONS.includes(name) && unfinishedIn(open);
  const isAnotherHint = command.value?.name === "hint" && open?.kind === "hinted";
  if (!isInterruption && !isAnotherHint) leaveOpen(table, null);
  const confirmed = open?.kind === "confirm" ? answerConfirmation(table, open.command, word) : null;
  if (confirmed) return { reply: confirmed, rest };
  const isSure = isSlashed || isOver;
  if (command.value?.name === "quit") return { reply: obeyMeta(table, "q", isSure), rest };
  if (command.value?.name === "save") markForRestore(table);
  if (command.value) return { reply: await obey(table, command.value), rest };
  const meta = META_WORDS.find((known) => known === word && !isClaimed(table, known));
  if (meta) return { reply: obeyMeta(table, meta, isSure), rest };
  if (isOver) return { reply: { kind: "refused", reason: GAME_OVER, isOver }, rest: "" };
  return act(table, line, unfinishedIn(open));
}

const unfinishedIn = (open: Pending | null): Unfinished | null =>
  open && "before" in open ? open : null;

/** `null` for a line that is no answer, and so a new command. */
function answerConfirmation(
  table: AdventureTable,
  command: "quit" | "restart",
  answer: string,
): Reply | null {
  if (NO.test(answer)) return told([say("Carry on, then.", "aside")]);
  if (!YES.test(answer) && ![command, command.charAt(0)].includes(answer)) return null;
  return command === "quit" ? { kind: "quit" } : restart(table);
}

async function act(
  table: AdventureTable,
  line: string,
  unfinished: Unfinished | null,
): Promise<Answer> {
  const { format, position } = table.playthrough.state;
  const heard = INTERPRETERS[format].hear(line, position, unfinished);
  if (heard.kind !== "move") {
    leaveOpen(table, heard.unfinished);
    return {
      reply: heard.kind === "question" ? told([say(heard.text)]) : refused(heard.reason),
      rest: "",
    };
  }

  const played = await table.play(heard.move);
  if (!played.ok) return { reply: refused(played.error), rest: "" };
  const passages = [
    ...heard.guesses.map((guess) => say(guess)),
    ...narrate(table.box, played.value),
  ];
  if (table.playthrough.events.some(({ kind }) => kind === "marked")) {
    markForRestore(table);
    passages.push(MARKED);
  }
  return { reply: told(passages), rest: table.scene().outcome ? "" : heard.rest };
}
