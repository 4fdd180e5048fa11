import { resolve } from "node:path";
import envPaths from "env-paths";

export const dataFolder = (): string =>
  resolve(process.env.PARLOR_HOME || envPaths("parlor", { suffix: "" }).data);
