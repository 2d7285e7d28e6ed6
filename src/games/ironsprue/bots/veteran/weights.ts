/**
 * What `veteran` cares about. Every worth is in points of score. The numbers began as guesses and were moved toward
 * whatever won more against a copy of itself. None is set to make an action common or rare.
 */
export const WEIGHTS = {
  /** The share of a zone's points that a living mech is good for, in each round to come. */
  holding: 0.57,
  /** What a point of firepower is worth in each round to come. */
  firepower: 0.087,
  /** No mech is counted on for more rounds than this. */
  horizon: 4.7,
  /** The share of a kill that is earned by wearing the Core down, and not by the last blow. */
  wearing: 0.81,
  /** The same for any other part. */
  wearingPart: 0.58,
  /** A lost part lays the Core bare. This is the share of a kill for each share of the hit table that it had. */
  baring: 0.43,
  /** What Legs, a Head, a shield and a Back's effects are worth in each round to come. */
  legs: 0.2,
  head: 0.11,
  utility: 0.08,
  /** A critical effect, as a share of losing the part. */
  critical: 0.26,
  /** What losing the last mech costs besides. */
  lastMech: 3.7,

  /** A point of Heat in a full reactor. It costs half as much in a cold one. */
  heat: 0.14,
  /** An activation short of actions, and Armor 0 as a share of the danger that a mech is in. */
  slowed: 0.35,
  exposed: 0.51,
  /** Using up a Limited load that could have been kept for later. */
  limitedLoad: 0.087,

  /** The share of what enemies could do to a hex that they are expected to do. */
  caution: 0.41,
  /** How far an enemy is expected to move for a better shot, from 0 for never to 1 for always. */
  roaming: 0.57,
  /** The share of a zone's points lost by ending just outside it, and how many times its Speed a mech covers in a round. */
  outside: 0.79,
  pace: 2.3,
  /** The share of its next attack that a mech counts on by closing in now. */
  prospect: 0.24,

  /** The share of the danger that each point of Brace takes away, and that Prepare does without a shield and with one. */
  brace: 0.12,
  evade: 0.14,
  guard: 0.29,
  /** The chance that an ally goes on to shoot at what was Locked. */
  followUp: 0.63,
  /** The chance that an enemy moves where an Overwatch expects it: one with a zone to reach, one in sight, one hidden. */
  crossing: 0.6,
  stirring: 0.3,
  peeking: 0.4,
  /** The chance that a Prepared mech gets to use Backup Fire. */
  backup: 0.3,
  /** The estimate of an exchange leaves out Grapples and the choice of parts, and is scaled up for them. */
  melee: 1.3,
  aiming: 0.3,
  anchor: 0.7,
  lastChance: 0.6,
  finishing: 3,
  focus: 0.5,
  frailty: 0.3,
  arming: 0.087,
  lagging: 0.79,
  yielding: 1,
  parrying: 1,
  whim: 0.15,
  mauling: 0.6,
  distraction: 0.15,
  stalking: 0.24,
  perch: 0.02,
  company: 0.05,
  zones: 1,
  crossfire: 0.41,
  wariness: 1,
  eagerness: 1.1,
  selfish: 1,
  guarding: 0.25,
  gambling: 0.25,
  sparing: 0.15,
  hunting: 0.25,
  straying: 0.45,
  shoving: 0.5,
  grappling: 1,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** `veteran`, and the bots that are `veteran` with other tastes. */
export const STYLES = {
  veteran: WEIGHTS,
  rusher: { ...WEIGHTS, caution: 0.15, prospect: 0.6, melee: 1.8 },
  holder: { ...WEIGHTS, outside: 1.5, prospect: 0.1, brace: 0.18 },
  skirmisher: { ...WEIGHTS, caution: 0.8, outside: 0.5, melee: 1 },
} satisfies Record<string, Weights>;
