/** Control codes, and the marks that reorder a line. A newline is let through. */
const DANGEROUS = /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a file or a player must never steer the terminal. */
export const printable = (text: string): string =>
  text.replaceAll("\t", " ").replace(DANGEROUS, "\uFFFD");

/** Of the control codes, data keeps those that lay it out: tabs, form feeds and line ends. */
const DANGEROUS_IN_DATA = /(?![\t\f\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** For the text of a file, such as PBN, on its way to what may be a terminal. */
export const printableData = (text: string): string => text.replace(DANGEROUS_IN_DATA, "\uFFFD");

/** A file's name as it would be typed in a command. */
export const asArgument = (path: string): string =>
  printable(/^[\w./:\\-]+$/.test(path) ? path : `"${path}"`);

/** One line of JSON, with even the control codes that JSON allows escaped. */
export const jsonLine = (value: unknown): string =>
  `${JSON.stringify(value).replace(DANGEROUS, escaped)}\n`;

const escaped = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
