import { z } from 'zod';
import { count, positive } from '../../core/fields';
import { damageText } from './terms';

/** Every tuning number. */
export const numbersSchema = z.object({
  /** A pilot shares `points`, and no stat passes `highest` with the frame's own. */
  build: z.object({ points: count(9), highest: count(9), hands: count(4), copies: positive(4), heatCap: count(20) }),
  onFoot: z.object({ hp: positive(), speed: count(12) }),
  checks: z.object({ needed: positive(12), contestNeeded: positive(12), contestEdge: count(6) }),
  turn: z.object({ ap: positive(6) }),
  ground: z.object({ roughCost: positive(4), proneCost: positive(4), climbCost: count(4) }),
  sight: z.object({ eyeHeight: positive(9), wallHeight: positive(9) }),
  flight: z.object({ ceiling: positive(12) }),
  /** A fall does `damage` for each whole `hexes`. */
  falling: z.object({ perRound: positive(20), hexes: positive(9), damage: count(20) }),
  hazards: z.object({ minor: damageText, major: damageText, extreme: damageText }),
  /** The damage in one hit that causes trauma, or Downs a character on foot. */
  trauma: z.object({ damage: positive() }),
  /** Its radius and its damage are these and the mech's Size. */
  meltdown: z.object({ radius: count(6), damage: damageText }),
  downed: z.object({ rounds: count(9), hp: positive() }),
  /** What each action costs in AP. */
  costs: z.object({
    move: positive(3),
    stand: count(3),
    reaction: positive(3),
    helpUp: count(3),
    brace: count(3),
    disengage: count(3),
    shutDown: count(3),
    bootUp: count(3),
    reload: count(3),
    endEffect: count(3),
    cool: positive(3),
    mount: positive(3),
    rodeo: positive(3),
  }),
  actions: z.object({ brace: count(), overchargeAp: positive(3), overchargeHeat: count(9), cooling: count() }),
  /** A d6 of `wins` or more takes or guts the mech, and of `dies` or less kills the rider. */
  rodeo: z.object({ wins: positive(6), dies: count(5), heat: count(20) }),
  repairs: z.object({ each: count(9), hp: count(), rebuild: positive(9) }),
  /** The side that opens begins with `makeWeight` points. */
  duel: z.object({
    squad: positive(4),
    rounds: positive(20),
    terminalPoints: count(),
    mechPoints: count(),
    makeWeight: count(),
  }),
  sortie: z.object({ battles: positive(6), battlesToWin: positive(6), rounds: positive(30) }),
});
export type Numbers = z.infer<typeof numbersSchema>;
