// Parses a deal, bids it, plays it and prints the score.
import { unwrap } from "parlor/core";
import {
  contractOf,
  declarerTricks,
  isPlayOver,
  legalCards,
  makeCall,
  northSouthScore,
  openAuction,
  playCard,
  startPlay,
} from "parlor/core/bridge";
import { formatContract, parseCall, parseDeal } from "parlor/parsers/bridge";

const deal = unwrap(
  parseDeal("N:432.AKT9.J65.987 76.876543.432.65 AK5.QJ2.T987.432 QJT98..AKQ.AKQJT"),
);

let auction = openAuction("N");
for (const typed of ["pass", "pass", "pass", "4s", "dbl", "p", "p", "p"]) {
  auction = unwrap(makeCall(auction, unwrap(parseCall(typed))));
}

const contract = contractOf(auction);
if (contract === null || contract === "Pass") throw new Error("There is no contract to play.");

// Everyone plays the first card that the rules allow.
let play = startPlay(deal, contract);
while (!isPlayOver(play)) {
  const [card] = legalCards(play);
  if (card) play = unwrap(playCard(play, card));
}

const tricks = declarerTricks(play);
const score = northSouthScore({ contract, tricks }, "None");
console.log(
  `${formatContract(contract)} by ${contract.declarer}, ${tricks} tricks: ${score} to North-South`,
);
