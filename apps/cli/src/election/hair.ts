import type { Hairdo } from "@parlor/games/election/frontend";

const HAIR: Readonly<Record<Hairdo, readonly [string, string, string]>> = {
  beehive: ["    (==)    ", "   (====)   ", "  (======)  "],
  spikes: ["            ", " \\ \\ || / / ", "  \\\\\\||///  "],
  wave: ["    _.--~~) ", "  .'  ,--'  ", "  (______)  "],
  pigtails: ["            ", "))  ____  ((", "))=//||\\\\=(("],
  bedhead: ["   ? ,  z   ", " ~\\/(,)\\_/` ", "  /|\\/|/\\~  "],
  mullet: ["            ", "   ,,,,,,   ", "  ///////\\\\\\"],
  cloud: ["   .-..-.   ", " (        ) ", "(_.-.__.-._)"],
  dome: ["     ||     ", "   .-''-.   ", "  /_|_|_|\\  "],
};

const FACE = ["  | o  o |  ", "  |  \\/  |  ", "   \\____/   "];

export const portrait = (hairdo: Hairdo): string[] => [...HAIR[hairdo], ...FACE];
