import type { Luck, Roll } from "@parlor/core/adventure/internal";

const MOST_BRANCHES = 4096;

/** Plays one move over and over, until it has gone every way that its yes-or-no questions allow. */
export class Branches {
  readonly #answers: boolean[] = [];
  #asked = 0;

  /** "No" the first time that a question is met, and "yes" the next. */
  readonly ask: () => boolean = () => {
    if (this.#asked === this.#answers.length) this.#answers.push(false);
    return this.#answers[this.#asked++] === true;
  };

  rollFor(luck: Luck): Roll {
    return luck === "random" ? this.ask : () => luck === "always";
  }

  /** `false` if there were too many ways. */
  each(play: () => void): boolean {
    const answers = this.#answers;
    answers.length = 0;
    for (let branch = 0; branch < MOST_BRANCHES; branch++) {
      this.#asked = 0;
      play();
      while (answers.at(-1) === true) answers.pop();
      if (answers.length === 0) return true;
      answers[answers.length - 1] = true;
    }
    return false;
  }
}
