import type { Refusal } from '../../../../engine/core/refusal';
import type { Heading, Square } from '../../../../engine/core/square';
import type { Action, Command } from '../../../../engine/tandem/model/commands';
import type { Declaration, Target, UnitId } from '../../../../engine/tandem/model/terms';
import type { Seat, Speed } from '../../../../engine/tandem/pack/terms';
import type { Movement, RoutePreview } from '../../../../engine/tandem/movement/preview';
import type { Forecast } from '../../../../engine/tandem/odds/forecast';
import type { Scene } from '../../../../engine/tandem/scene';
import type { Choice } from '../planning';

/** A route that the active mech could take, or a Boost Jump's landing. */
export interface Walk {
  start: Square;
  stops: Square[];
  route: Square[];
  end: Square;
  cost: number;
  budget: number;
  leap: boolean;
  thrusters: boolean;
  preview: RoutePreview;
}

/** One way to pay for a planned movement, and the game after it. With nothing planned it is the game as it stands. */
export interface Way {
  movement?: Movement;
  heat: number;
  scene: Scene;
}

/** A share of the Heat that confirming would spend. */
export interface Cost {
  name: string;
  rule: string;
  heat: number;
}

/** A plan made whole: the commands that confirming would give, and all that the screen previews of them. */
export interface Draft {
  commands: Command[];
  label: string;
  /** Why it cannot be confirmed. */
  refusal: Refusal | null;
  /** The game at the moment of the Action: after any planned movement. */
  scene: Scene;
  /** Who would act, declare or be placed. */
  unit?: UnitId;
  seat?: Seat;
  /** The speed that is being weighed for them. */
  speed?: Speed;
  walk?: Walk;
  movement?: Movement;
  /** Every way that the movement could be paid for, cheapest first. */
  ways?: Way[];
  costs: Cost[];
  choice?: Choice;
  action?: Action;
  aim?: { target: Target; from: Square; at: Square };
  forecast?: Forecast;
  /** The shape of an Order or a blast. One that `turns` has a heading. */
  area?: { square: Square; heading: Heading; squares: Square[]; turns: boolean };
  /** The squares that may be picked. */
  choices?: Square[];
  /** T15. The squares that an Overwatch would cover. */
  watch?: Square[];
  placing?: { unit: UnitId; square: Square }[];
  declarations?: Declaration[];
}

export const heatOf = ({ costs }: Draft): number => costs.reduce((total, { heat }) => total + heat, 0);
