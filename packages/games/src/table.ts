import {
  type Advice,
  type Decision,
  decisionOf,
  entriesOf,
  err,
  ok,
  type Playthrough,
  type Prompt,
  play,
  type Rejection,
  type Result,
  redo,
  undo,
  unwrap,
  type Vocabulary,
} from "@parlor/core";
import { type Beat, beatOf, seatShown } from "./beat.ts";
import type { Box } from "./box.ts";

/** Asks the box's bot. An app passes one that does so in a worker. */
export type Think<T extends Vocabulary> = (decision: Decision<T>) => Promise<Advice<T>>;

/** All that a screen needs to draw. */
export interface Scene<T extends Vocabulary> {
  /** `null` when the game is over, and while a bot is to move. */
  readonly prompt: Prompt<T> | null;
  /** Whose view this is. */
  readonly seat: T["seat"];
  readonly view: T["view"];
  readonly outcome: T["outcome"] | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export type Change<T extends Vocabulary> =
  { readonly kind: "played"; readonly beat: Beat<T> } | { readonly kind: "undone" };

export const GAME_OVER = "The game is over.";
export const NOT_YOUR_TURN = "It is not your turn yet.";

export const explain = <T extends Vocabulary>(box: Box<T>, rejection: Rejection<T>): string =>
  rejection.kind === "over" ? GAME_OVER : box.wording.refuse(rejection.refusal);

/** Drives the turns of one game: people's moves come in, and the bots answer them. */
export class Table<T extends Vocabulary = Vocabulary> {
  readonly box: Box<T>;
  readonly #think: Think<T>;
  readonly #watchers = new Set<(change: Change<T>) => void>();
  readonly #people: readonly T["seat"][];
  #playthrough: Playthrough<T>;
  /** Counted as they come and go, so that drawing a scene never reads the whole log. */
  #movesByPeople: number;

  constructor(box: Box<T>, playthrough: Playthrough<T>, think?: Think<T>) {
    this.box = box;
    this.#think = think ?? (async (decision) => box.bot.advise(decision));
    this.#people = box.people(playthrough.options);
    this.#playthrough = playthrough;
    const turns = entriesOf(playthrough.turns);
    this.#movesByPeople = turns.filter((turn) => this.#people.includes(turn.seat)).length;
  }

  get playthrough(): Playthrough<T> {
    return this.#playthrough;
  }

  scene(): Scene<T> {
    const { game, state, undone } = this.#playthrough;
    const prompt = this.#prompt();
    const seat = seatShown(this.box, this.#playthrough);
    return {
      prompt: prompt && this.#isForPerson(prompt) ? prompt : null,
      seat,
      view: game.view(state, seat),
      outcome: game.outcome(state),
      canUndo: this.#movesByPeople > 0,
      canRedo: undone.length > 0,
    };
  }

  /** Returns a function that stops the watching. */
  watch(watcher: (change: Change<T>) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Makes a person's move and waits for the bots, or says why the move cannot be made. */
  async play(move: T["move"]): Promise<Result<Beat<T>[], string>> {
    const prompt = this.#prompt();
    if (!prompt) return err(GAME_OVER);
    if (!this.#isForPerson(prompt)) return err(NOT_YOUR_TURN);
    const next = play(this.#playthrough, move);
    if (next.ok) return ok([this.#advance(next.value, prompt, move), ...(await this.settle())]);
    return err(explain(this.box, next.error));
  }

  /** Lets the bots move until it is a person's turn. Call it once on sitting down. */
  async settle(): Promise<Beat<T>[]> {
    const beats: Beat<T>[] = [];
    for (let prompt = this.#promptForBot(); prompt; prompt = this.#promptForBot()) {
      const advice = await this.#advice();
      if (!advice) break;
      const next = unwrap(play(this.#playthrough, advice.move));
      beats.push(this.#advance(next, prompt, advice.move));
    }
    return beats;
  }

  /** Goes back to a person's last decision, if there was one. */
  undo(): boolean {
    const earlier = undo(this.#playthrough, this.#people);
    if (!earlier) return false;
    this.#playthrough = earlier;
    this.#movesByPeople -= 1;
    this.#announce({ kind: "undone" });
    return true;
  }

  /** Plays an undone decision again, with the bots' answers to it. Empty if there is none. */
  async redo(): Promise<Beat<T>[]> {
    const beats: Beat<T>[] = [];
    for (let prompt = this.#prompt(); prompt; prompt = this.#promptForBot()) {
      const next = redo(this.#playthrough);
      if (!next) break;
      beats.push(this.#advance(next, prompt, this.#playthrough.undone[0]));
    }
    return beats.length > 0 ? [...beats, ...(await this.settle())] : [];
  }

  /** What the bot would do in the place of the person whose turn it is. */
  async hint(): Promise<Advice<T> | null> {
    return this.#promptForBot() ? null : this.#advice();
  }

  /** `null` if the game moved on while the bot thought, since its answer is then stale. */
  async #advice(): Promise<Advice<T> | null> {
    const asked = this.#playthrough;
    const decision = decisionOf(asked);
    const advice = decision && (await this.#think(decision));
    return this.#playthrough === asked ? advice : null;
  }

  #prompt(): Prompt<T> | null {
    return this.#playthrough.game.prompt(this.#playthrough.state);
  }

  #promptForBot(): Prompt<T> | null {
    const prompt = this.#prompt();
    return prompt && !this.#isForPerson(prompt) ? prompt : null;
  }

  #isForPerson(prompt: Prompt<T>): boolean {
    return this.#people.includes(prompt.seat);
  }

  #advance(next: Playthrough<T>, prompt: Prompt<T>, move: T["move"]): Beat<T> {
    this.#playthrough = next;
    if (this.#isForPerson(prompt)) this.#movesByPeople += 1;
    const beat = beatOf(this.box, next, { prompt, move });
    this.#announce({ kind: "played", beat });
    return beat;
  }

  #announce(change: Change<T>): void {
    for (const watcher of this.#watchers) watcher(change);
  }
}
