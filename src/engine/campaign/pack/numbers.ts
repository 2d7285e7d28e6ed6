import { z } from 'zod';
import { count, diceText, positive } from '../../core/fields';

export const numbersSchema = z.object({
  check: z.object({
    /** N1. */
    target: positive(40),
    /** N4, N20. What a Heroic check needs, a Risky one needs to go clean, and a downtime action needs for its best. */
    high: positive(40),
  }),
  pilot: z.object({
    /** N10. */
    triggers: positive(10),
    triggerStep: positive(9),
    mostTrigger: positive(20),
    /** N12. */
    skillPoints: count(12),
    mostSkill: positive(12),
    /** N14. */
    hp: positive(),
    levelsPerHp: positive(),
    /** N18. */
    mostLevel: count(20),
    /** N13. */
    weapons: count(9),
    gear: count(9),
    armor: count(9),
    stockPerLevel: count(9),
  }),
  /** N14. The last three are faces of the d6 that is rolled at 0 HP. */
  harm: z.object({
    slight: positive(),
    serious: positive(),
    catastrophic: diceText,
    standsFrom: positive(7),
    diesUpTo: count(6),
    catastrophicDiesUpTo: count(6),
  }),
  /** N12. */
  skills: z.object({
    corePerHull: count(5),
    hullPerRepair: positive(),
    initiativePerAgility: count(5),
    firstEvasionAt: positive(),
    secondEvasionAt: positive(),
    speedAt: positive(),
    eDefPerSystems: count(5),
    systemsPerSensors: positive(),
    engineeringPerReactorCap: positive(),
    engineeringPerStress: positive(),
  }),
  /** N15, N17, N19. */
  mission: z.object({
    repairs: count(20),
    wreckRepairs: positive(20),
    corePower: count(3),
    battleRounds: positive(20),
  }),
  /** N20. */
  downtime: z.object({ actions: positive(5), longActions: positive(5) }),
  /** N23, N24. */
  reserves: z.object({
    ammo: positive(3),
    extraRepairs: positive(9),
    harnessWeapons: count(3),
    harnessGear: count(3),
  }),
});
export type Numbers = z.infer<typeof numbersSchema>;
