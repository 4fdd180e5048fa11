import { gzipSync } from "node:zlib";
import { decodeText } from "@parlor/parsers";
import { expect, test } from "vitest";
import { worldFile } from "./testing/player.ts";
import { whyNoAdventure } from "./wrong-file.ts";

const bytes = (hex) => decodeText(Buffer.from(hex, "hex"));

test.each([
  ["map.png", bytes("89504e470d0a1a0a0000000d49484452"), "a picture"],
  ["photo.yaml", bytes("ffd8ffe000104a46494600010100"), "a picture"],
  ["map.svg", '<svg xmlns="x"><text>rooms: 3</text></svg>', "a picture"],
  ["games.zip", bytes("504b0304140000000800"), "a zip archive"],
  ["world.yaml", decodeText(gzipSync(worldFile("cave.yaml"))), "not text"],
  ["empty.dat", "", "empty"],
  ["blank.yaml", " \n", "empty"],
  ["kit.sck", 'room hall "draughty hall"\n\texit east study\n', "ScottKit source"],
  ["page.dat", "<html>Not found</html>", "numbers of a game"],
  ["letter.txt", "Dear Gran,\n", "no rooms"],
  ["game.json", '{ "game": "adventure", "rulesVersion": 1 }', "a saved game"],
])("%s is refused, with what it is and what was expected", (name, text, kind) => {
  expect(whyNoAdventure(name, text)).toMatch(new RegExp(`${kind}.*expected a world.*Scott Adams`));
});

test.each([
  ["cave.dat", worldFile("cave.yaml")],
  ["begun.txt", "title: Half done\nrooms: ["],
  ["slip.yaml", "romos:\n  hall: {}"],
  ["cut.dat", "0 12 30\n"],
])("%s is left to its parser", (name, text) => {
  expect(whyNoAdventure(name, text)).toBeNull();
});
