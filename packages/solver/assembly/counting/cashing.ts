import { holdingIn } from "../layouts";
import { bottomOf, NO_RANK, topOf } from "../runs";
import { FOURTH, LEADER, PARTNER, SECOND } from "../trick";

// The most rounds of one suit that the leader's side can win from the top, going back and forth
// between its hands. A line is one number, and a better line is a greater one.

export const NO_LINE: i64 = -1;

function lineOf(rounds: i32, depth: i32, onLead: i32, opposite: i32): i64 {
  return (i64(rounds * 16 + 15 - depth) << 32) | i64((onLead << 16) | opposite);
}

export function roundsOf(line: i64): i32 {
  return i32(line >> 36);
}

/** How many of the suit's top ranks the line depends on. */
export function depthOf(line: i64): i32 {
  return 15 - (i32(line >> 32) & 15);
}

/** What the side has left: 0 for one hand, and 1 for the other. */
export function leftAfter(line: i64, hand: i32): i32 {
  return (i32(line) >> (hand << 4)) & 0xffff;
}

let second = 0;
let fourth = 0;
let mostRounds = 0;

/**
 * The best line of up to `limit` rounds, which ends with `last` on lead. With `hasOutsideEntry`, the
 * lead passes to partner once, in another suit.
 */
export function bestLine(layout: u32, limit: i32, last: i32, hasOutsideEntry: bool): i64 {
  second = holdingIn(layout, SECOND);
  fourth = holdingIn(layout, FOURTH);
  mostRounds = limit;
  const leader = holdingIn(layout, LEADER);
  return bestFrom(leader, holdingIn(layout, PARTNER), 0, 0, last === LEADER, hasOutsideEntry);
}

function bestFrom(
  own: i32,
  partner: i32,
  round: i32,
  depth: i32,
  endsHere: bool,
  hasOutsideEntry: bool,
): i64 {
  let best = endsHere && !hasOutsideEntry ? lineOf(round, depth, own, partner) : NO_LINE;
  if (hasOutsideEntry && !endsHere) best = bestFrom(partner, own, round, depth, true, false);
  if (!own || round >= mostRounds) return best;

  // An opponent keeps his best card to the last.
  const threat = min(
    popcnt(second) > round ? topOf(second) : NO_RANK,
    popcnt(fourth) > round ? topOf(fourth) : NO_RANK,
  );
  for (let crosses = 0; crosses < 2; crosses++) {
    const winner = crosses ? partner : own;
    const other = crosses ? own : partner;
    const rival = min(threat, other ? bottomOf(other) : NO_RANK);
    if (topOf(winner) >= rival) continue;
    const line = bestFrom(
      winner & (winner - 1),
      other ? other ^ (1 << bottomOf(other)) : 0,
      round + 1,
      rival === NO_RANK ? depth : max(depth, topOf(winner) + 1),
      crosses ? !endsHere : endsHere,
      hasOutsideEntry,
    );
    best = max(best, line);
  }
  return best;
}
