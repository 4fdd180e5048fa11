import type { IncomingMessage } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Limits } from "../limits.ts";

/**
 * Whether a connection comes from one of our own pages, or from no page at all. A page cannot set
 * headers on a WebSocket, so the host that a proxy forwards can be believed.
 */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: URL | null): boolean {
  if (headers.origin === undefined) return true;
  const origin = URL.canParse(headers.origin) ? new URL(headers.origin).host : null;
  return (
    origin !== null && [headers.host, headers["x-forwarded-host"], publicUrl?.host].includes(origin)
  );
}

/** A proxy adds the address that it saw to the end of the list. The rest is the client's own claim. */
export function addressOf({ headers, socket }: IncomingMessage, isBehindProxy: boolean): string {
  const forwarded =
    isBehindProxy &&
    String(headers["x-forwarded-for"] ?? "")
      .split(",")
      .at(-1)
      ?.trim();
  return forwarded || socket.remoteAddress || "";
}

/** Counts what a connection or an address does in a span of time. */
export class Rate {
  readonly #limiter: RateLimiterMemory;

  constructor(points: number, seconds: number) {
    this.#limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  /** Counts it, and says whether it is within the limit. */
  allows(key: string): Promise<boolean> {
    return this.#limiter.consume(key).then(
      () => true,
      () => false,
    );
  }

  /** Takes back a count. */
  async refund(key: string): Promise<void> {
    await this.#limiter.reward(key);
  }
}

export interface Rates {
  readonly messages: Rate;
  readonly chat: Rate;
  readonly codes: Rate;
  /** From all addresses together, since a guesser may have many. */
  readonly allCodes: Rate;
  readonly rooms: Rate;
}

export const ratesFor = (limits: Limits): Rates => ({
  messages: new Rate(limits.messagesInTenSeconds, 10),
  chat: new Rate(limits.chatInTenSeconds, 10),
  codes: new Rate(limits.wrongCodesInTenMinutes, 600),
  allCodes: new Rate(30 * limits.wrongCodesInTenMinutes, 600),
  rooms: new Rate(limits.roomsInAnHour, 3600),
});
