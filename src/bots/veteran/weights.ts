/**
 * What `veteran` cares about. Every worth is in points of score. The numbers come from games against copies of itself
 * with one weight changed, and from nothing else: none is set to make an action common or rare.
 */
export const WEIGHTS = {
  /** The share of a zone's points that a living mech is good for, in each round to come. */
  holding: 0.6,
  /** What a point of firepower is worth in each round to come. */
  firepower: 0.07,
  /** No mech is counted on for more rounds than this. */
  horizon: 4,
  /** The share of a kill that is earned by wearing the Core down, and not by the last blow. */
  wearing: 0.7,
  /** The same for any other part. */
  wearingPart: 0.5,
  /** A lost part lays the Core bare. This is the share of a kill for each share of the hit table that it had. */
  baring: 0.6,
  /** What Legs, a Head, a shield and a Back's effects are worth in each round to come. */
  legs: 0.25,
  head: 0.1,
  utility: 0.08,
  /** A critical effect, as a share of losing the part. */
  critical: 0.3,
  /** What losing the last mech costs besides. */
  lastMech: 4,

  /** A point of Heat in a full reactor. It costs half as much in a cold one. */
  heat: 0.1,
  /** An activation short of actions, and Armor 0 as a share of the danger that a mech is in. */
  slowed: 0.35,
  exposed: 0.5,
  /** Using up a Limited load that could have been kept for later. */
  limitedLoad: 0.08,

  /** The share of what enemies could do to a hex that they are expected to do. */
  caution: 0.4,
  /** How far an enemy is expected to move for a better shot, from 0 for never to 1 for always. */
  roaming: 0.6,
  /** The share of a zone's points lost by ending just outside it, and how many times its Speed a mech covers in a round. */
  outside: 0.8,
  pace: 1.6,
  /** The share of its next attack that a mech counts on by closing in now. */
  prospect: 0.25,

  /** The share of the danger that each point of Brace takes away, and that Prepare does without a shield and with one. */
  brace: 0.12,
  evade: 0.17,
  guard: 0.28,
  /** The chance that an ally goes on to shoot at what was Locked. */
  followUp: 0.6,
  /** The chance that an enemy moves where an Overwatch expects it: one with a zone to reach, and one without. */
  crossing: 0.6,
  stirring: 0.3,
  /** The share of an exchange's estimate that is believed. */
  melee: 0.9,
};
