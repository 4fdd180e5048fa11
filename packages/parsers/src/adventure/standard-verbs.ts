import type { Action, Slot } from "@parlor/core/adventure/internal";

export interface StandardVerb {
  readonly id: string;
  readonly action: Action;
  readonly held: Slot | null;
  readonly phrases: readonly string[];
}

const verb = (id: string, action: Action, ...phrases: string[]): StandardVerb => ({
  id,
  action,
  held: null,
  phrases,
});

const holding = (held: Slot, standard: StandardVerb): StandardVerb => ({ ...standard, held });

/** Every world has these. Saves hold their ordinals, so a new one goes at the end. */
export const STANDARD_VERBS: readonly StandardVerb[] = [
  verb("go", "go", "go/walk/run/head/climb DIRECTION", "go/walk/run/head to DIRECTION"),
  verb("enter", "enter", "enter THING", "go/walk/get/climb in/into/through/inside THING"),
  verb("look", "look", "look/l", "look/l around"),
  verb("inventory", "inventory", "inventory/inv/i", "take inventory"),
  verb(
    "examine",
    "examine",
    "examine/x/inspect/study/check/describe/watch THING",
    "look/l at THING",
    "look/l THING",
  ),
  verb("read", "read", "read THING"),
  verb("search", "search", "search THING", "look/l in/inside/into/on/through THING"),
  verb(
    "take",
    "take",
    "take/get/grab/carry/pick THING",
    "pick up THING",
    "pick THING up",
    "take/get/remove THING from/off OTHER",
    "take/get THING out of OTHER",
  ),
  verb("drop", "drop", "drop/discard THING", "put/set down THING", "put/set THING down"),
  holding("first", verb("put-in", "putIn", "put/place/insert/drop THING in/into/inside OTHER")),
  holding("first", verb("put-on", "putOn", "put/place/set/hang/drop THING on/onto/upon OTHER")),
  holding("first", verb("wear", "wear", "wear/don THING", "put on THING", "put THING on")),
  verb("take-off", "takeOff", "take off THING", "take THING off", "remove/doff THING"),
  verb("open", "open", "open THING"),
  verb("close", "close", "close/shut THING"),
  holding("second", verb("lock", "lock", "lock THING with/using OTHER")),
  holding("second", verb("unlock", "unlock", "unlock/open THING with/using OTHER")),
  verb("switch-on", "switchOn", "switch/turn on THING", "switch/turn THING on", "light THING"),
  verb(
    "switch-off",
    "switchOff",
    "switch/turn off THING",
    "switch/turn THING off",
    "extinguish/douse THING",
    "put/blow out THING",
    "put/blow THING out",
  ),
  holding("first", verb("eat", "eat", "eat THING")),
  holding(
    "first",
    verb(
      "give",
      "reply",
      "give/offer/hand/feed THING to OTHER",
      "give/offer/hand/feed OTHER THING",
    ),
  ),
  verb("show", "reply", "show THING to OTHER", "show OTHER THING"),
  verb("ask", "reply", "ask/tell THING about/for WORDS", "talk/speak to/with THING about WORDS"),
  verb("talk", "talk", "talk/speak to/with THING", "greet/talk THING"),
  verb("say", "reply", "say/shout/answer WORDS"),
  verb("wait", "reply", "wait/z"),
  verb("use", "reply", "use THING", "use THING on/with/in OTHER"),
  verb("push", "reply", "push/press/move/shove THING"),
  verb("pull", "reply", "pull/tug/drag THING"),
  verb("turn", "reply", "turn/twist/rotate THING"),
  verb("touch", "reply", "touch/feel/stroke/pat/pet THING"),
  verb("rub", "reply", "rub/clean/polish/wipe THING", "rub/clean/polish/wipe THING with OTHER"),
  verb("smell", "reply", "smell/sniff THING", "smell/sniff"),
  verb("listen", "reply", "listen to THING", "listen"),
  verb("taste", "reply", "taste/lick THING"),
  verb("drink", "reply", "drink/sip THING"),
  verb("look-under", "reply", "look/l under/beneath/behind THING", "lift/raise THING"),
  verb("climb", "reply", "climb/scale THING", "climb up/down/on/over THING"),
  verb("sit", "reply", "sit on/in/at THING", "sit", "sit down"),
  verb("knock", "reply", "knock on/at THING", "knock/tap THING"),
  verb(
    "attack",
    "reply",
    "attack/hit/kick/break/smash/kill THING",
    "attack/hit/break/smash/kill THING with OTHER",
  ),
  holding("first", verb("throw", "reply", "throw/toss THING", "throw/toss THING at/to/into OTHER")),
  verb("jump", "reply", "jump"),
  verb("sing", "reply", "sing"),
  verb("sleep", "reply", "sleep"),
];
