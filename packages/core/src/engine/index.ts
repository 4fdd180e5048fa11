export * from "./bot.ts";
export * from "./chance.ts";
export * from "./flow.ts";
export * from "./game.ts";
export * from "./log.ts";
export * from "./playthrough.ts";
export * from "./result.ts";
export * from "./save.ts";
