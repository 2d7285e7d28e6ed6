/** What `veteran` thinks that things are worth. The unit is about one HP of a mech. */
export const WEIGHTS = {
  /** One point of a duel's score. */
  point: 4,
  /** A whole sortie goal, shared among its steps. */
  goal: 110,
  /** The least share of that which it counts, early in a battle. */
  patience: 0.15,
  cargo: 7,
  /** How much of a mech's damage in the rounds to come is lost with it, and how many of them count. */
  might: 0.7,
  horizon: 3,
  /** The share of a mech's worth that is in its HP. The rest goes with the last of them. */
  wear: 0.7,
  /** A pilot with no mech, one with a mech to go back to, and one that a sortie or a rout hangs on. */
  pilot: 5,
  crew: 16,
  vital: 30,
  /** The chance that a terminal is kept for each later round, in the open and where only a pilot can go. */
  keptInOpen: 0.15,
  keptIndoors: 0.85,
  /** What is left of a terminal's worth when an enemy could take it straight back. */
  contested: 0.3,
  /** How much of the harm that enemies could do it expects, in a mech and on foot. They have other targets. */
  caution: 0.3,
  footCaution: 0.4,
  /** How much next turn's attacks and errands count beside this turn's. */
  hunt: 0.7,
  errand: 0.8,
  /** An area that it has not yet aimed may not fit. */
  unaimed: 0.8,
  /** So that it does nothing for nothing. */
  effort: 0.05,
} as const;
