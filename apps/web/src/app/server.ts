import { useEffect, useState } from "preact/hooks";
import { readSetting } from "../storage/settings.ts";

/** The folder that the site is in. Several servers may share an origin, and so its storage. */
export const SERVER: string = new URL(".", location.href).href;

export const HOST_KEY: string = `hostKey ${SERVER}`;

/** What `server.json` says. `silent` is for a site that is offline, or whose server is away. */
export type Offer = "none" | "silent" | "rooms" | "roomsForAnyone";

let known: Offer | null = null;

export async function askServer(): Promise<Offer> {
  if (known) return known;
  try {
    const { hasRooms, anyoneMayHost } = await (await fetch("./server.json")).json();
    known = hasRooms ? (anyoneMayHost ? "roomsForAnyone" : "rooms") : "none";
    return known;
  } catch {
    return "silent";
  }
}

/** `null` until the server has answered. */
export function useOffer(): Offer | null {
  const [offer, setOffer] = useState(known);
  useEffect(() => void askServer().then(setOffer), []);
  return offer;
}

export const hasRooms = (offer: Offer | null): boolean =>
  offer === "rooms" || offer === "roomsForAnyone";

export const mayHost = (offer: Offer | null): boolean =>
  offer === "roomsForAnyone" || (offer === "rooms" && readSetting(HOST_KEY) !== null);
