import { z } from 'zod';
import { count, diceText, modifier, positive } from '../../core/fields';

const conditionDice = count(9);

/** K. Deliberate changes of rule. */
export const optionsSchema = z.object({
  activationOrder: z.enum(['rolled', 'alternating']),
  enraged: z.enum(['permanent', 'nextActivation', 'off']),
  height: z.enum(['costOnly', 'hazardous']),
  longRangePenalty: conditionDice,
  heatShed: count(),
});
export type Options = z.infer<typeof optionsSchema>;

/** Every tuning number. The rulebook shows each beside its rule. A default is the rule of a pack that predates it. */
export const numbersSchema = z.object({
  game: z.object({
    teamCap: positive(9999),
    rounds: positive(50),
    bonusRounds: count(9),
    zonePoints: count(),
    zoneRise: count().default(0),
    zoneRiseFrom: positive(50).default(5),
    zoneRiseEvery: positive(50).default(1),
    firstScoringRound: positive(50).default(1),
    innerZonesOpen: positive(50).default(1),
    outerZonesOpen: positive(50).default(1),
    killPoints: count(),
    deploymentRows: positive(9),
    initiativeWeightStep: positive(),
  }),
  activation: z.object({
    quickActions: positive(6),
    repeats: positive(6),
    boosts: positive(6).default(1),
    braceArmor: count(),
    ventHeat: count(),
    barrageHeat: count(),
    chargeHeat: count(),
    enragedMp: count(),
    enragedDice: conditionDice.default(0),
    enragedCooling: count().default(0),
    standCost: count(),
    guardArmor: count(),
    bondRange: count(),
  }),
  conditions: z.object({
    locked: conditionDice,
    highGround: conditionDice,
    bond: conditionDice,
    overwatch: conditionDice,
    prone: conditionDice,
    hardCover: conditionDice,
    foliage: conditionDice,
    adjacent: conditionDice,
    aimedShot: conditionDice,
    heavy: conditionDice,
    indirect: conditionDice,
    headless: conditionDice,
    evade: conditionDice,
    jam: conditionDice,
  }),
  shot: z.object({
    longRangePercent: z.int().min(100).max(400),
    glancePercent: count(100),
    criticalMargin: positive(),
    naturalTwentyPen: count(),
    repeatCriticalDamage: count(),
  }),
  damage: z.object({
    oneArmPen: count(),
    oneArmAccuracy: count(),
    leglessSpeed: count(),
    limpSpeed: count(),
    limpLeastSpeed: count(),
    coolantLeakHeat: count(),
  }),
  melee: z.object({
    heightLimit: count(9),
    classDice: z.object({ light: count(9), medium: count(9), heavy: count(9) }),
    pilotingPerDie: positive(),
    classPen: count(),
    bash: z.object({ dice: positive(9), accuracy: modifier, pen: modifier, damage: diceText, parryCost: positive(9) }),
    shieldDice: count(9),
    shieldTarget: count(),
    shieldDiscount: count(9),
    grappleParryCost: positive(9),
    grappleWeightStep: positive(),
    pushHexes: positive(9),
    slamDamage: diceText,
  }),
  stress: z.object({ enemyExcess: count(), exposedFrom: count(), meltdownFrom: count(), slowedActions: count(6) }),
  terrain: z.object({
    cost: z.object({ open: positive(), foliage: positive(), water: positive(), slag: positive(), lowWall: positive() }),
    levelCost: count(),
    waterVent: count(),
    slagDamage: count(),
    hazardousLevels: positive(9),
    fallDamage: diceText,
  }),
  sight: z.object({ eyeHeight: positive(9), highWallHeight: count(9) }),
  battle: z
    .object({
      dropDistance: count(),
      shieldRadius: count(9),
      accuracyBonus: conditionDice,
      bombardRange: positive(),
      bombardRadius: count(9),
      bombardDamage: diceText,
      bombardPen: modifier,
    })
    .default({
      dropDistance: 4,
      shieldRadius: 2,
      accuracyBonus: 1,
      bombardRange: 30,
      bombardRadius: 2,
      bombardDamage: '3d6',
      bombardPen: 2,
    }),
});
export type Numbers = z.infer<typeof numbersSchema>;
