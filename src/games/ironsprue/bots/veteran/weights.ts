/**
 * What `veteran` cares about. Every worth is in points of score. The numbers began as guesses and were moved toward
 * whatever won more against a copy of itself. None is set to make an action common or rare.
 */
export const WEIGHTS = {
  /** What a living mech is good for in each round to come, in zones' points. */
  holding: 2.4,
  /** The same for this round's points, once it has acted and stands in the zone. */
  anchor: 1.9,
  /** What a point of firepower is worth in each round to come: as part of a whole mech, and in the part that carries it. */
  firepower: 0.085,
  arming: 0.068,
  /** No mech is counted on for more rounds than this, and its parts lose this share of them as its Core is worn away. */
  horizon: 2.3,
  frailty: 0.64,
  /** The rounds that are added to that for a mech that has yet to act in this one. */
  tempo: 0.53,
  /** The share of a kill that is earned by wearing the Core down, and not by the last blow. The same for other parts. */
  wearing: 0.78,
  wearingPart: 0.48,
  /** How much more the last points of a Core count than the first. */
  focus: 0.8,
  /** The rounds that it takes to finish off a worn mech, and those that there are even after its last activation. */
  finishing: 3,
  lastChance: 0.82,
  /** A lost part lays the Core bare. This is the share of a kill for each share of the hit table that it had. */
  baring: 0.21,
  /** What Legs, a Head, a shield and a Back's effects are worth in each round to come. */
  legs: 0.18,
  head: 0.095,
  utility: 0.028,
  /** A critical effect, as a share of losing the part. */
  critical: 0.097,
  /** What losing the last mech costs besides. */
  lastMech: 2.6,

  /** What its own mechs count for against the enemy's, in a level game. */
  selfish: 0.99,
  /** With a lead, how much more its own mechs count, and how much less the enemy's. */
  guarding: 0.052,
  sparing: 0.2,
  /** When behind, how much less its own mechs and their Heat count, and how much more the enemy's. */
  gambling: 0.37,
  hunting: 0.13,

  /** A point of Heat in a full reactor. It costs half as much in a cold one. */
  heat: 0.23,
  /** How far that price follows the share of the reactor that a mech's hottest gun fills. */
  thirst: 0.23,
  /** An activation short of actions, and Armor 0 as a share of the danger that a mech is in. */
  slowed: 1.1,
  exposed: 0.9,
  /** Using up a Limited load that could have been kept for later. */
  limitedLoad: 0.087,

  /** The share of the worst enemy's threat to a hex that is expected to come true, and the same for the others. */
  caution: 0.58,
  crossfire: 0.36,
  /** How far an enemy is expected to move for a better shot, from 0 for never to 1 for always: outside a zone, and in one. */
  roaming: 0.88,
  straying: 0.81,
  /** The share of a threat that does not count because the enemy could do as much to an ally. */
  distraction: 0.34,
  /** The threat of an enemy's blades, as a multiple of what the exchange would cost. */
  mauling: 1.5,
  /** The share of its best shot that an enemy is expected to find even where none was seen, if it could get in range. */
  lurking: 0.38,
  /** The cost of crossing an Overwatch cone, as a multiple of its shot. */
  wariness: 1.4,
  /** The danger at which a mech thinks of Boosting away. */
  panic: 0.7,

  /** What the zones count for against everything else. */
  zones: 1,
  /** The scorings lost by ending just outside a zone, and how many times its Speed the walk there must be to lose one more. */
  outside: 1.1,
  pace: 5,
  /** How much that walk counts against a mech that has yet to act. */
  lagging: 1.7,
  /** How far a mech leaves a zone to an ally that is better placed. */
  yielding: 0.76,
  /** The share of its next shot, and of its next exchange, that a mech counts on by closing in now. */
  prospect: 0.25,
  stalking: 0.29,
  /** Each hex nearer to the nearest ally. */
  cohesion: 0.014,
  /** Each MP nearer to the nearest enemy, for its own sake. Below 0 it keeps its distance. */
  closing: 0,
  /** Each MP costs a little, so that a mech with nothing to gain stays still. */
  fidget: 0.002,
  /** Each level of height at the end of an activation, and ending near a bond partner. */
  perch: 0.12,
  company: 0.046,
  /** What a rough shot counts for in choosing a place, and how much of an Aimed Shot's gain it includes. */
  eagerness: 1.2,
  aiming: 0.086,
  /** The most that it gives away in placing a mech, so that its games begin in different ways. */
  whim: 0.06,

  /** The share of the danger that each point of Brace takes away, and that Prepare does without a shield and with one. */
  brace: 0.086,
  evade: 0.11,
  guard: 0.36,
  /** The chance that an ally goes on to shoot at what was Locked. */
  followUp: 0.51,
  /** The chance that an enemy moves where an Overwatch expects it: one with a zone to reach, one in sight, one hidden. */
  crossing: 0.75,
  stirring: 0.3,
  peeking: 0.4,
  /** The chance that a Prepared mech gets to use Backup Fire. */
  backup: 0.3,

  /** The estimate of an exchange leaves out Grapples and the choice of parts, and is scaled up for them. */
  melee: 1.1,
  /** The share of a zone's points that a fight is expected to win, by a Grapple that takes an enemy out of it. */
  shoving: 0.1,
  /** What a Grapple and a parry count for against a strike. */
  grappling: 0.76,
  parrying: 1.2,

  /** In a battle: being where the goal needs a mech as time runs out, and the mech whose life or death settles it. */
  goal: 6,
  keyMech: 12,
  /** Each MP nearer to a zone that must be held, to an exit, and to a mech that must be destroyed or stopped. */
  gathering: 0.06,
  running: 0.25,
  chasing: 0.12,
  /** Each hex further from the enemy for a mech that only has to live, and nearer to that mech for its escort. */
  fleeing: 0.2,
  escorting: 0.04,
  /** How many times more Legs count on a mech that must get to an exit. */
  laming: 12,
  /** What a side's own mechs count for when only the enemy's deaths can win it the battle. */
  reckless: 0.6,
  /** What a use must gain while there is time to find a better moment for it. */
  keepPower: 0.9,
  keepRepair: 0.7,
  keepShield: 0.05,
  keepBombardment: 1.5,
  /** The share of the danger to the mechs under it that a Deployable Shield goes on to save. */
  sheltering: 0.35,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** `veteran`, and the bots that are `veteran` with other tastes. */
export const STYLES = {
  veteran: WEIGHTS,
  rusher: {
    ...WEIGHTS,
    closing: 0.09,
    caution: 0.33,
    crossfire: 0.22,
    mauling: 0.8,
    stalking: 0.6,
    melee: 1.5,
    heat: 0.15,
  },
  holder: {
    ...WEIGHTS,
    zones: 1.7,
    fidget: 0.07,
    prospect: 0.15,
    stalking: 0.2,
    melee: 1,
    brace: 0.15,
    evade: 0.2,
    guard: 0.45,
  },
  skirmisher: {
    ...WEIGHTS,
    closing: -0.06,
    caution: 0.85,
    crossfire: 0.6,
    zones: 0.9,
    stalking: 0.1,
    melee: 0.85,
    panic: 0.4,
  },
} satisfies Record<string, Weights>;
