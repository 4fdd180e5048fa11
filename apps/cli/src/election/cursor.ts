import type { Prompt } from "@parlor/core";
import type { Election, ElectionView } from "@parlor/core/election";
import type { Key } from "../key-loop/key.ts";

const STRIDES: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1, tab: 1 };

/** The row that an arrow leads to, going round at the ends. */
export const steered = (row: number, { name }: Key, count: number): number =>
  (row + (STRIDES[name] ?? 0) + count) % count;

/** A choice half made. It belongs to the screen, and is never saved. */
export class Cursor {
  row = 0;
  /** Set while a state is being picked for the chosen card: by arrows, or by typing. */
  picking: { row: number; typed: string } | null = null;
  #question = "";

  /** Starts afresh whenever the question changes. */
  follow(prompt: Prompt<Election> | null, { seat, turnsLeft, hand }: ElectionView): void {
    const question = [prompt?.id, seat, turnsLeft, ...hand.map(({ id }) => id)].join();
    if (question === this.#question) return;
    this.#question = question;
    this.row = 0;
    this.picking = null;
  }

  steer(key: Key, count: number): void {
    const number = Number(key.text);
    this.row = number >= 1 && number <= count ? number - 1 : steered(this.row, key, count);
  }
}
