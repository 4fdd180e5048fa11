import type { System } from "../bidding/system.ts";
import { ACE_ASKING } from "./ace-asking.ts";
import { ADVANCES } from "./advances.ts";
import { AFTER_INTERFERENCE } from "./after-interference.ts";
import { AGAINST_PRE_EMPTS } from "./against-pre-empts.ts";
import { BALANCING } from "./balancing.ts";
import { CAPPELLETTI } from "./cappelletti.ts";
import { COMPETING } from "./competing.ts";
import { DOUBLERS_REBIDS } from "./doublers-rebids.ts";
import { DOUBLES } from "./doubles.ts";
import { FOURTH_SUIT } from "./fourth-suit.ts";
import { INTERFERENCE } from "./interference.ts";
import { INVITATIONS } from "./invitations.ts";
import { JACOBY_RAISE } from "./jacoby-raise.ts";
import { JUDGEMENT } from "./judgement.ts";
import { LATER_BIDS } from "./later-bids.ts";
import { MINOR_RAISES } from "./minor-raises.ts";
import { NEGATIVE_DOUBLES } from "./negative-doubles.ts";
import { NOTRUMP } from "./notrump.ts";
import { NOTRUMP_CONTESTED } from "./notrump-contested.ts";
import { NOTRUMP_REBID } from "./notrump-rebid.ts";
import { OPENER_CONTINUES } from "./opener-continues.ts";
import { OPENINGS } from "./openings.ts";
import { OVER_DOUBLES } from "./over-doubles.ts";
import { OVERCALLERS_REBIDS } from "./overcallers-rebids.ts";
import { OVERCALLS } from "./overcalls.ts";
import { PENALTY_DOUBLES } from "./penalty-doubles.ts";
import { PRE_EMPTS } from "./pre-empts.ts";
import { RAISES } from "./raises.ts";
import { REBIDS } from "./rebids.ts";
import { REOPENING } from "./reopening.ts";
import { RESPONDER_COMPETES } from "./responder-competes.ts";
import { RESPONSES } from "./responses.ts";
import { REVERSES } from "./reverses.ts";
import { SLAM_TRIES } from "./slam-tries.ts";
import { SLAMS } from "./slams.ts";
import { STAYMAN } from "./stayman.ts";
import { THIRD_CALLS } from "./third-calls.ts";
import { TRANSFERS } from "./transfers.ts";
import { TWO_CLUBS } from "./two-clubs.ts";
import { TWO_OVER_ONE } from "./two-over-one.ts";
import { TWO_SUITERS } from "./two-suiters.ts";

/** Standard American Yellow Card. */
export const SAYC: System = {
  name: "Standard American Yellow Card",
  chapters: [
    OPENINGS,
    ACE_ASKING,
    NOTRUMP_CONTESTED,
    NOTRUMP,
    STAYMAN,
    TRANSFERS,
    TWO_CLUBS,
    PRE_EMPTS,
    JACOBY_RAISE,
    SLAM_TRIES,
    RESPONSES,
    AFTER_INTERFERENCE,
    REBIDS,
    RAISES,
    MINOR_RAISES,
    TWO_OVER_ONE,
    REVERSES,
    INVITATIONS,
    OPENER_CONTINUES,
    FOURTH_SUIT,
    THIRD_CALLS,
    NOTRUMP_REBID,
    LATER_BIDS,
    OVER_DOUBLES,
    RESPONDER_COMPETES,
    INTERFERENCE,
    NEGATIVE_DOUBLES,
    REOPENING,
    TWO_SUITERS,
    BALANCING,
    OVERCALLS,
    AGAINST_PRE_EMPTS,
    CAPPELLETTI,
    COMPETING,
    ADVANCES,
    OVERCALLERS_REBIDS,
    DOUBLES,
    DOUBLERS_REBIDS,
    PENALTY_DOUBLES,
    SLAMS,
  ],
  judgement: JUDGEMENT,
};
