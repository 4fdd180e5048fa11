import { unwrap } from "@parlor/core";
import {
  type AdventureMove,
  splitChain,
  type Unfinished,
} from "@parlor/parsers/adventure/internal";
import type { AdventureOptions } from "../adventure.ts";
import { bookOf } from "../book.ts";
import type { Teller } from "../teller.ts";
import { TELLERS } from "../tellers.ts";
import type { Command, Examiner } from "./examiner.ts";
import type { Conditions } from "./report.ts";

/** A game played on the side, through the same parser and rules as a player's. */
export class Rehearsal {
  readonly moves: AdventureMove[] = [];
  readonly #teller: Teller;
  readonly #examiner: Examiner;
  #position: unknown;
  #unfinished: Unfinished | null = null;
  #hasWon = false;

  constructor(teller: Teller, examiner: Examiner, position: unknown) {
    this.#teller = teller;
    this.#examiner = examiner;
    this.#position = position;
  }

  static fromTheStart(
    options: AdventureOptions,
    examiner: Examiner,
    { chance, seed }: Conditions,
  ): Rehearsal {
    const teller = TELLERS[options.format];
    const told = teller.start(unwrap(bookOf(options)).tables, { ...options, chance }, seed);
    const rehearsal = new Rehearsal(teller, examiner, told.position);
    rehearsal.#hasWon = examiner.isUnmarkedWin(told);
    return rehearsal;
  }

  get cells(): readonly number[] {
    return this.#teller.cells(this.#position);
  }

  get hasWon(): boolean {
    return this.#hasWon || this.#teller.outcome(this.#position)?.id === "won";
  }

  get isOver(): boolean {
    return this.#hasWon || this.#teller.outcome(this.#position) !== null;
  }

  /** Gives the reason if the line, or a part of it, is not understood. */
  type(line: string): string | null {
    for (let rest = line; splitChain(rest)[0] !== "" && !this.isOver; ) {
      const heard = this.#teller.hear(rest, this.#position, this.#unfinished);
      this.#unfinished = heard.kind === "move" ? null : heard.unfinished;
      if (heard.kind !== "move") return heard.kind === "refused" ? heard.reason : null;
      const told = this.#teller.apply(this.#position, heard.move);
      if (!told.ok) return told.error;
      this.moves.push(heard.move);
      this.#position = told.value.position;
      this.#hasWon ||= this.#examiner.isUnmarkedWin(told.value);
      rest = heard.rest;
    }
    return null;
  }

  /** Puts each command into words and types it. `false` if one does not make a move. */
  follow(commands: readonly Command[]): boolean {
    return commands.every((command) => {
      if (this.isOver) return true;
      const before = this.moves.length;
      this.type(this.#examiner.lineFor(command, this.cells));
      return this.moves.length === before + 1;
    });
  }
}
