/** Export writes these first, in this order, on every board. */
export const MANDATORY_TAGS: readonly string[] =
  "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result".split(
    " ",
  );

/** The rest of the standard's names, and those that common programs add. */
const OTHER_TAGS =
  `Auction Play Note Annotator AnnotatorNA Application BidSystemEW BidSystemNS Competition DealId
  Description EastNA EastType EventDate EventSponsor FrenchMP Generator Hidden HomeTeam Mode NorthNA NorthType
  OptimumScore PairEW PairNS Room Round Score ScoreIMP ScoreMP ScorePercentage ScoreRubber ScoreRubberHistory
  Section SouthNA SouthType Stage Table Termination Time TimeCall TimeCard TimeControl UTCDate UTCTime VisitTeam
  WestNA WestType ActionTable AuctionTimeTable InstantScoreTable OptimumPlayTable OptimumResultTable PlayTimeTable
  ScoreTable TotalScoreTable Ability BCFlags DoubleDummyTricks Minimax ParContract`.split(/\s+/);

const KNOWN = new Map(
  [...MANDATORY_TAGS, ...OTHER_TAGS].flatMap((name) => [
    [name, name] as const,
    [name.toLowerCase(), name] as const,
  ]),
);

/** The proper spelling of a name that we know, in whatever case it came. */
export const knownTagName = (name: string): string | undefined =>
  KNOWN.get(name) ?? KNOWN.get(name.toLowerCase());

/** `Table` alone is the number of the table at which the board was played. */
export const isTableName = (name: string): boolean => name.endsWith("Table") && name !== "Table";
