import { entriesOf, type Vocabulary } from "@parlor/core";
import { type Box, say } from "@parlor/games";
import {
  type Answer,
  parseCommand,
  type Request,
  type SeatClient,
  type Snapshot,
  type Update,
  type UpdateCause,
} from "@parlor/games/frontend";
import { yourSeat } from "@parlor/server/client";
import { obeyRoom, type Place } from "./room-commands.ts";

const ROOM_HELP = say("/room: list the room's commands, such as /say", "aside");
const UNDONE = say("All have agreed, and the move is taken back.", "aside");

/** Whichever game a room has now, as one client, so that a loop lasts through a rematch. */
export class RoomGame implements SeatClient {
  readonly box: Box;
  readonly #place: Place;
  readonly #listeners = new Set<(update: Update<Vocabulary>) => void>();
  /** In the lobby, the game before. */
  #game: SeatClient;
  #snapshot: Snapshot<Vocabulary>;
  #unsubscribe: () => void;
  #isIdle: boolean;

  constructor(first: SeatClient, place: Place) {
    this.box = first.box;
    this.#place = place;
    this.#game = first;
    this.#isIdle = this.#hasNoPart();
    this.#snapshot = this.#snapshotAt(0);
    this.#unsubscribe = this.#follow(first);
    place.client.subscribe(({ game }) => {
      const wasIdle = this.#isIdle;
      this.#isIdle = this.#hasNoPart();
      if (game && game !== this.#game) this.#changeTo(game);
      else if (wasIdle !== this.#isIdle) this.#tell({ kind: "asked" }, false);
    });
  }

  get seats(): SeatClient["seats"] {
    return this.#game.seats;
  }

  readonly snapshot: SeatClient["snapshot"] = () => this.#snapshot;
  readonly history: SeatClient["history"] = () => this.#game.history();
  readonly query: SeatClient["query"] = (name) => this.#game.query(name);

  readonly subscribe: SeatClient["subscribe"] = (listener) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  async send(
    request: Request<Vocabulary>,
    seq: number = this.#snapshot.seq,
  ): Promise<Answer<Vocabulary>> {
    const obeyed =
      request.kind === "line" && (this.#quit(request.line) ?? obeyRoom(request.line, this.#place));
    if (obeyed) return obeyed;
    const behind = this.#snapshot.seq - seq;
    const answer = await this.#game.send(request, this.#game.snapshot().seq - behind);
    return answer.kind === "told" && answer.isHelp
      ? { ...answer, passages: [...answer.passages, ROOM_HELP] }
      : answer;
  }

  /** Leaving needs no server, unless an adventure may have its own use for the word. */
  #quit(line: string): Answer<Vocabulary> | null {
    const command = parseCommand(line);
    const isPlaying = this.#place.client.visit.status.kind === "in" && this.#snapshot.scene.prompt;
    const isQuit = command.ok && command.value?.name === "quit";
    return isQuit && !(isPlaying && "converse" in this.box) ? { kind: "quit" } : null;
  }

  /** Nothing is asked of someone in the lobby, or of someone for whom a robot is playing. */
  #hasNoPart(): boolean {
    const { game, room } = this.#place.client.visit;
    return !game || Boolean(room && yourSeat(room)?.isRobot);
  }

  #changeTo(game: SeatClient): void {
    this.#unsubscribe();
    this.#game = game;
    this.#unsubscribe = this.#follow(game);
    this.#tell({ kind: "rewound", kept: 0, added: entriesOf(game.history()) }, false);
  }

  #follow(game: SeatClient): () => void {
    const { client, company } = this.#place;
    return game.subscribe((update) => {
      if (update.kind === "rewound" && client.visit.room?.undo) company.announce([UNDONE]);
      this.#tell(update, update.isOwn);
    });
  }

  #snapshotAt(seq: number): Snapshot<Vocabulary> {
    const { scene, ...rest } = this.#game.snapshot();
    return { ...rest, seq, scene: this.#isIdle ? { ...scene, prompt: null } : scene };
  }

  #tell(cause: UpdateCause<Vocabulary>, isOwn: boolean): void {
    const snapshot = this.#snapshotAt(this.#snapshot.seq + Number(cause.kind !== "trouble"));
    this.#snapshot = snapshot;
    for (const listener of this.#listeners) listener({ ...cause, snapshot, isOwn });
  }
}
