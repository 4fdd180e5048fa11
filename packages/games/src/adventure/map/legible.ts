/** One line, without the control codes, lone surrogates and noncharacters that XML forbids. */
export const legible = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, "\ufffd");
