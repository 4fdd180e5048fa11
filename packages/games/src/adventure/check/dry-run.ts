import { unwrap } from "@parlor/core";
import {
  type AdventureMove,
  splitChain,
  type Unfinished,
} from "@parlor/parsers/adventure/internal";
import type { AdventureOptions } from "../adventure.ts";
import { compile, INTERPRETERS } from "../compiled.ts";
import type { Interpreter } from "../interpreter.ts";
import type { Conditions } from "./report.ts";
import type { Command, SearchAdapter } from "./search-adapter.ts";

/** A game played on the side, through the same parser and rules as a player's. */
export class DryRun {
  readonly moves: AdventureMove[] = [];
  readonly #interpreter: Interpreter;
  readonly #adapter: SearchAdapter;
  #position: unknown;
  #unfinished: Unfinished | null = null;
  #hasWon = false;

  constructor(interpreter: Interpreter, adapter: SearchAdapter, position: unknown) {
    this.#interpreter = interpreter;
    this.#adapter = adapter;
    this.#position = position;
  }

  static fromTheStart(
    options: AdventureOptions,
    adapter: SearchAdapter,
    { chance, seed }: Conditions,
  ): DryRun {
    const interpreter = INTERPRETERS[options.format];
    const told = interpreter.start(unwrap(compile(options)).tables, { ...options, chance }, seed);
    const dryRun = new DryRun(interpreter, adapter, told.position);
    dryRun.#hasWon = adapter.isUnmarkedWin(told);
    return dryRun;
  }

  get cells(): readonly number[] {
    return this.#interpreter.cells(this.#position);
  }

  get hasWon(): boolean {
    return this.#hasWon || this.#interpreter.outcome(this.#position)?.id === "won";
  }

  get isOver(): boolean {
    return this.#hasWon || this.#interpreter.outcome(this.#position) !== null;
  }

  /** Gives the reason if the line, or a part of it, is not understood. */
  type(line: string): string | null {
    for (let rest = line; splitChain(rest)[0] !== "" && !this.isOver; ) {
      const heard = this.#interpreter.hear(rest, this.#position, this.#unfinished);
      this.#unfinished = heard.kind === "move" ? null : heard.unfinished;
      if (heard.kind !== "move") return heard.kind === "refused" ? heard.reason : null;
      const told = this.#interpreter.apply(this.#position, heard.move);
      if (!told.ok) return told.error;
      this.moves.push(heard.move);
      this.#position = told.value.position;
      this.#hasWon ||= this.#adapter.isUnmarkedWin(told.value);
      rest = heard.rest;
    }
    return null;
  }

  /** Puts each command into words and types it. `false` if one does not make a move. */
  follow(commands: readonly Command[]): boolean {
    return commands.every((command) => {
      if (this.isOver) return true;
      const before = this.moves.length;
      this.type(this.#adapter.lineFor(command, this.cells));
      return this.moves.length === before + 1;
    });
  }
}
