import type { Hex } from '../../../../engine/core/hex';
import type { Refusal } from '../../../../engine/core/refusal';
import type { Side } from '../../../../engine/core/sides';
import type { Meltdown } from '../../../../engine/overcharge/attack/meltdown';
import type { AttackPlan } from '../../../../engine/overcharge/attack/plan';
import type { Action, Command } from '../../../../engine/overcharge/model/commands';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import type { Unit } from '../../../../engine/overcharge/model/unit';
import type { HazardMet } from '../../../../engine/overcharge/movement/hazards';
import type { MovePreview } from '../../../../engine/overcharge/movement/preview';
import type { Movement } from '../../../../engine/overcharge/movement/price';
import type { TargetOdds } from '../../../../engine/overcharge/odds/odds';
import type { Scene } from '../../../../engine/overcharge/scene';
import type { Choice } from '../planning';

/** A walk or a flight that the active unit could make. */
export interface Move {
  movement: Movement;
  start: Hex;
  /** Every hex entered. A flight has only its end. */
  route: Hex[];
  end: Hex;
  /** At its end. */
  altitude: number;
  preview: MovePreview;
}

/** What would befall the active character if the turn ended. */
export interface TurnEnd {
  /** It does end: the plan says so, or leaves nothing more to do. */
  now: boolean;
  meltdowns: (Meltdown & { odds: TargetOdds[] })[];
  /** The whole fall, and its damage before any Brace. */
  fall: { hexes: number; damage: number } | null;
  hazard: HazardMet | null;
}

/** A plan made whole: the commands that confirming would give, and all that the screen previews of them. */
export interface Draft {
  commands: Command[];
  label: string;
  /** Why it cannot be confirmed. */
  refusal: Refusal | null;
  /** The game at the moment of the action: after any planned move. */
  scene: Scene;
  /** The game once it is all paid for, before any die. */
  after: Scene;
  /** The mech, or the pilot on foot, that would act, react or be placed. */
  unit?: UnitId;

  /** O26. It takes Overcharge, for the AP that it lacks. */
  overcharged?: boolean;
  move?: Move;
  choice?: Choice;
  action?: Action;
  /** Where the action is aimed, and at whom if it has one target. */
  aim?: { from: Hex; at: Hex; unit?: UnitId };
  attack?: { plan: AttackPlan; odds: TargetOdds[] };
  /** O13. A Line or a Cone `turns`. */
  area?: { hex: Hex; direction: number; hexes: Hex[]; turns: boolean };
  /** The hexes that may be picked: to start an area on, to teleport or Dismount to, or to deploy on. */
  choices?: Hex[];
  turnEnd?: TurnEnd;

  /** Each unit as it would be deployed. */
  placing?: Unit[];
  /** O34. The end that would be chosen. Its hexes are the `choices`. */
  end?: Side;
}
