import type { System } from "../bidding/system.ts";
import { ADVANCES } from "./competition/advances.ts";
import { AGAINST_PRE_EMPTS } from "./competition/against-pre-empts.ts";
import { BALANCING } from "./competition/balancing.ts";
import { CAPPELLETTI } from "./competition/cappelletti.ts";
import { COMPETING } from "./competition/competing.ts";
import { DOUBLERS_REBIDS } from "./competition/doublers-rebids.ts";
import { DOUBLES } from "./competition/doubles.ts";
import { OVERCALLERS_REBIDS } from "./competition/overcallers-rebids.ts";
import { OVERCALLS } from "./competition/overcalls.ts";
import { PENALTY_DOUBLES } from "./competition/penalty-doubles.ts";
import { TWO_SUITERS } from "./competition/two-suiters.ts";
import { AFTER_INTERFERENCE } from "./interference/after-interference.ts";
import { INTERFERENCE } from "./interference/interference.ts";
import { NEGATIVE_DOUBLES } from "./interference/negative-doubles.ts";
import { OVER_DOUBLES } from "./interference/over-doubles.ts";
import { REOPENING } from "./interference/reopening.ts";
import { RESPONDER_COMPETES } from "./interference/responder-competes.ts";
import { JUDGEMENT } from "./judgement.ts";
import { NOTRUMP } from "./notrump/notrump.ts";
import { NOTRUMP_CONTESTED } from "./notrump/notrump-contested.ts";
import { STAYMAN } from "./notrump/stayman.ts";
import { TRANSFERS } from "./notrump/transfers.ts";
import { OPENINGS } from "./openings/openings.ts";
import { PRE_EMPTS } from "./openings/pre-empts.ts";
import { TWO_CLUBS } from "./openings/two-clubs.ts";
import { FOURTH_SUIT } from "./rebids/fourth-suit.ts";
import { INVITATIONS } from "./rebids/invitations.ts";
import { LATER_BIDS } from "./rebids/later-bids.ts";
import { NOTRUMP_REBID } from "./rebids/notrump-rebid.ts";
import { OPENER_CONTINUES } from "./rebids/opener-continues.ts";
import { REBIDS } from "./rebids/rebids.ts";
import { REVERSES } from "./rebids/reverses.ts";
import { THIRD_CALLS } from "./rebids/third-calls.ts";
import { JACOBY_RAISE } from "./responses/jacoby-raise.ts";
import { MINOR_RAISES } from "./responses/minor-raises.ts";
import { RAISES } from "./responses/raises.ts";
import { RESPONSES } from "./responses/responses.ts";
import { TWO_OVER_ONE } from "./responses/two-over-one.ts";
import { ACE_ASKING } from "./slams/ace-asking.ts";
import { SLAM_TRIES } from "./slams/slam-tries.ts";
import { SLAMS } from "./slams/slams.ts";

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
