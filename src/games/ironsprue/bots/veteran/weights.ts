/**
 * What `veteran` cares about. Every worth is in points of score. The numbers began as guesses and were moved toward
 * whatever won more against a copy of itself. None is set to make an action common or rare.
 */
export const WEIGHTS = {
  /** The share of a zone's points that a living mech is good for, in each round to come. */
  holding: 1.5,
  /** The same for this round's points, once it has acted and stands in the zone. */
  anchor: 1.1,
  /** What a point of firepower is worth in each round to come: as part of a whole mech, and in the part that carries it. */
  firepower: 0.11,
  arming: 0.06,
  /** No mech is counted on for more rounds than this, and its parts lose this share of them as its Core is worn away. */
  horizon: 2.2,
  frailty: 0.71,
  /** The rounds that are added to that for a mech that has yet to act in this one. */
  tempo: 0.4,
  /** The share of a kill that is earned by wearing the Core down, and not by the last blow. The same for other parts. */
  wearing: 0.76,
  wearingPart: 0.51,
  /** How much more the last points of a Core count than the first. */
  focus: 0.77,
  /** The rounds that it takes to finish off a worn mech, and those that there are even after its last activation. */
  finishing: 3.3,
  lastChance: 0.54,
  /** A lost part lays the Core bare. This is the share of a kill for each share of the hit table that it had. */
  baring: 0.18,
  /** What Legs, a Head, a shield and a Back's effects are worth in each round to come. */
  legs: 0.24,
  head: 0.11,
  utility: 0.041,
  /** A critical effect, as a share of losing the part. */
  critical: 0.14,
  /** What losing the last mech costs besides. */
  lastMech: 3.1,

  /** What its own mechs count for against the enemy's, in a level game. */
  selfish: 1,
  /** With a lead, how much more its own mechs count, and how much less the enemy's. */
  guarding: 0.12,
  sparing: 0.29,
  /** When behind, how much less its own mechs and their Heat count, and how much more the enemy's. */
  gambling: 0.43,
  hunting: 0.13,

  /** A point of Heat in a full reactor. It costs half as much in a cold one. */
  heat: 0.15,
  /** An activation short of actions, and Armor 0 as a share of the danger that a mech is in. */
  slowed: 0.65,
  exposed: 0.84,
  /** Using up a Limited load that could have been kept for later. */
  limitedLoad: 0.087,

  /** The share of the worst enemy's threat to a hex that is expected to come true, and the same for the others. */
  caution: 0.46,
  crossfire: 0.53,
  /** How far an enemy is expected to move for a better shot, from 0 for never to 1 for always: outside a zone, and in one. */
  roaming: 0.7,
  straying: 0.65,
  /** The share of a threat that does not count because the enemy could do as much to an ally. */
  distraction: 0.55,
  /** The threat of an enemy's blades, as a share of what the exchange would cost. */
  mauling: 0.83,
  /** The cost of crossing an Overwatch cone, as a share of its shot. */
  wariness: 1.1,
  /** The danger at which a mech thinks of Boosting away. */
  panic: 0.7,

  /** What the zones count for against everything else. */
  zones: 0.98,
  /** The share of a zone's points lost by ending just outside it, and how many times its Speed a mech covers in a round. */
  outside: 0.93,
  pace: 5.3,
  /** The share of the walk to a zone that counts against a mech that has yet to act. */
  lagging: 1.3,
  /** How far a mech leaves a zone to an ally that is better placed. */
  yielding: 0.74,
  /** The share of its next shot, and of its next exchange, that a mech counts on by closing in now. */
  prospect: 0.28,
  stalking: 0.39,
  /** Each level of height at the end of an activation, and ending near a bond partner. */
  perch: 0.069,
  company: 0.081,
  /** What a rough shot counts for in choosing a place, and how much of an Aimed Shot's gain it includes. */
  eagerness: 1.2,
  aiming: 0.11,
  /** The most that it gives away in placing a mech, so that its games begin in different ways. */
  whim: 0.15,

  /** The share of the danger that each point of Brace takes away, and that Prepare does without a shield and with one. */
  brace: 0.093,
  evade: 0.11,
  guard: 0.28,
  /** The chance that an ally goes on to shoot at what was Locked. */
  followUp: 0.52,
  /** The chance that an enemy moves where an Overwatch expects it: one with a zone to reach, one in sight, one hidden. */
  crossing: 0.6,
  stirring: 0.3,
  peeking: 0.4,
  /** The chance that a Prepared mech gets to use Backup Fire. */
  backup: 0.3,

  /** The estimate of an exchange leaves out Grapples and the choice of parts, and is scaled up for them. */
  melee: 1.4,
  /** The share of a zone's points that a fight is expected to win, by a Grapple that takes an enemy out of it. */
  shoving: 0.19,
  /** What a Grapple and a parry count for against a strike. */
  grappling: 1.4,
  parrying: 1.2,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** `veteran`, and the bots that are `veteran` with other tastes. */
export const STYLES = {
  veteran: WEIGHTS,
  rusher: { ...WEIGHTS, caution: 0.15, prospect: 0.6, melee: 1.8 },
  holder: { ...WEIGHTS, outside: 1.5, prospect: 0.1, brace: 0.18 },
  skirmisher: { ...WEIGHTS, caution: 0.8, outside: 0.5, melee: 1 },
} satisfies Record<string, Weights>;
