const CARDS = `
  D2 D9 DK D4  C3 CQ C4 C9  CA C5 CT C6  C2 C8 HQ CK  H4 H8 HJ H2  HA H3 H6 HT  DJ D3 DQ D5
  DA D7 S6 D6  DT S4 S9 D8  H7 S7 HK H9  SJ S3 S2 SA  ST C7 SK S5  CJ SQ S8 H5`;

/** Novice robots bid and played it, and both sides gave tricks away. */
export const EXAMPLE: string = [
  "md|1SJ96HAKJ5DJ4CAQ72,SK3H932D8632CJ854,SQ52HQ764DAQT9CT9,|ah|Board 3|sv|e|",
  "mb|1N|mb|p|mb|2C|mb|p|mb|2H|mb|p|mb|4H|mb|p|mb|p|mb|p|",
  CARDS.replace(/\s+(\w\w)/g, "pc|$1|"),
].join("");
