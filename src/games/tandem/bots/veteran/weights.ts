/** What `veteran` cares about. Every worth is in one unit, which is about a point of Metal off a sound mech. */
export const WEIGHTS = {
  /** A point of a duel's score. */
  point: 4,
  /** A step of a mission's goal: a crate, a Scan, a round at the beacon, a mech through the exit. */
  goal: 12,
  /** Losing a crew's mech in a career. */
  crew: 16,
  /** The share of a kill's worth that the damage on the way to it earns. */
  progress: 0.7,
  /** How much of the fire that could reach a square it reckons to draw there. The GM's machines are bolder. */
  caution: 0.45,
  gmCaution: 0.15,
  /** A point of Heat, when there is one left for each round to come. */
  heat: 1.1,
  /** A square nearer to the goal, and to the enemy that it is after. */
  march: 0.6,
  hunt: 0.25,
  /** An attack that the mech will be placed for in the next round, against one made now. */
  later: 0.4,
  /** The share of an Order's usual worth that it must beat, while there is time to find a better use. */
  thrift: 0.45,
  /** What an Action loses for each enemy who acts first, and may spoil it. */
  delay: 0.025,
  /** The share of a strike's worth that goes to pinning its target, and how much of that it counts on when declaring. */
  ambush: 0.7,
  plot: 0.8,
};
