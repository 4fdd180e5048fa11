/** Shows frames in order, each for long enough to be seen, however fast they arrive. */
export class Reel<Frame> {
  readonly #pause: (shown: Frame, next: Frame) => number;
  readonly #onShow: (frame: Frame) => void;
  readonly #waiting: Frame[] = [];
  #shown: Frame;
  #shownAt = performance.now();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    first: Frame,
    pause: (shown: Frame, next: Frame) => number,
    onShow: (frame: Frame) => void,
  ) {
    this.#shown = first;
    this.#pause = pause;
    this.#onShow = onShow;
  }

  get shown(): Frame {
    return this.#shown;
  }

  add(frame: Frame): void {
    this.#waiting.push(frame);
    this.#schedule();
  }

  /** Runs through the waiting frames at once. */
  hurry(): void {
    this.stop();
    while (this.#waiting.length > 0) this.#advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    this.stop();
    const [next] = this.#waiting;
    if (next === undefined) return;
    const left = this.#shownAt + this.#pause(this.#shown, next) - performance.now();
    this.#timer = setTimeout(
      () => {
        this.#advance();
        this.#schedule();
      },
      Math.max(0, left),
    );
  }

  #advance(): void {
    this.#shown = this.#waiting.shift() ?? this.#shown;
    this.#shownAt = performance.now();
    this.#onShow(this.#shown);
  }
}
