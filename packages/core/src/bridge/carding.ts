/**
 * How a partnership leads, signals and discards.
 *
 * The rest is the same on every card: top of a doubleton; top of touching honours (against notrump,
 * of three, or of two with the next but one); top of an interior sequence; no underlead of an ace
 * against a suit; low from three to an honour, and from three small trumps; and in returning
 * partner's suit, the higher of two cards left, and otherwise the original fourth highest.
 */
export interface Carding {
  /** From four or more: fourth highest; or, against a suit only, third from an even number and lowest from an odd one. */
  readonly lengthLeads: "fourth" | "third-fifth";
  /**
   * From a suit with no ten or higher. `top`: the highest of three, and the second of four or more.
   * `second`: the second highest of three or more. `low`: as from an honour.
   */
  readonly smallLeads: "top" | "second" | "low";
  /** From ace-king and others. */
  readonly aceKingLead: "ace" | "king";
  /** On partner's lead, when not trying to win it. Standard is high to encourage. */
  readonly attitude: "standard" | "upside-down";
  /**
   * On declarer's lead of a side suit, and on partner's when third hand cannot beat a queen or
   * lower card. Standard is high-low with an even number.
   */
  readonly count: "standard" | "upside-down";
  /**
   * When giving partner a ruff in a suit that has been led before, and under partner's ace or king when
   * dummy can ruff the next round. Standard is high for the higher of the other two side suits.
   */
  readonly suitPreference: "standard" | "upside-down";
  /**
   * A defender's first discard. `standard`: high asks for that suit. `upside-down`: low does.
   * `lavinthal`: it denies that suit, and high asks for the higher of the other two, low the lower.
   */
  readonly discards: "standard" | "upside-down" | "lavinthal";
}

/** Fourth highest, top of nothing, ace from ace-king, and standard signals. */
export const STANDARD_CARDING: Carding = {
  lengthLeads: "fourth",
  smallLeads: "top",
  aceKingLead: "ace",
  attitude: "standard",
  count: "standard",
  suitPreference: "standard",
  discards: "standard",
};
