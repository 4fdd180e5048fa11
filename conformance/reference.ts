import { join } from "node:path";

/** These tests read other people's files, which are not in the project. Without them they skip. */
export const hasReference = Boolean(process.env.PARLOR_REFERENCE);

export const referencePath = (...parts: string[]): string =>
  join(process.env.PARLOR_REFERENCE ?? "", ...parts);
