import { zonePointsIn } from '../../../../engine/ironsprue/flow/scoring';
import { hullShares } from '../../../../engine/ironsprue/flow/rounds';
import type { EventOf } from '../../../../engine/ironsprue/model/events';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { State } from '../../../../engine/ironsprue/model/state';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { opponent, type Side } from '../../../../engine/core/sides';
import { TEAM_SIZE } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { mechName, sideName } from '../../words/names';
import { counted, listed } from '../../../../saves/words';
import { greatestSwings, type Swing, type TurningPoint } from '../../../../sim/report/turningPoints';
import { type Played, walk } from './walk';
import { exitCount, playsForScore } from '../../../../engine/ironsprue/battle/goals';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';

/** In kills. */
const EXIT_WORTH = 2;

/** The first side's lead in points, with a third of a team's Hull worth as much as a kill. L3: where points decide nothing, getting out counts in their place. */
export function leadOf({ pack, state }: Scene): number {
  const [first, second] = hullShares(state);
  const hullLead = first.left / first.of - second.left / second.of;
  const scoreLead = playsForScore(state)
    ? state.score[0] - state.score[1]
    : (exitCount(state)?.out ?? 0) * EXIT_WORTH * pack.numbers.game.killPoints;
  return scoreLead + hullLead * TEAM_SIZE * pack.numbers.game.killPoints;
}

type Harm = EventOf<'partDamaged' | 'mechDestroyed'>;

function harmText(state: State, mech: MechId, harms: readonly Harm[]): string {
  const own = harms.filter((harm) => harm.mech === mech);
  const wounds = own.filter((harm) => harm.type === 'partDamaged');
  const broken = wounds.filter(({ left }) => left === 0).map(({ part }) => PART_NAMES[part]);
  const causes = own.map(({ cause }) => cause.weapon ?? (cause.kind === 'slag' ? 'slag' : `a ${cause.kind}`));
  const sources = listed([...new Set(causes)]);
  const damage = wounds.reduce((total, { amount }) => total + amount, 0);
  const name = mechName(state, mech);
  if (own.length > wounds.length) return `${name} is destroyed (${sources}).`;
  return `${name} takes ${damage} damage${broken.length > 0 ? ` and loses its ${listed(broken)}` : ''} (${sources}).`;
}

const hasLeft = (state: State, mech: MechId): boolean => mechOf(state, mech).status === 'exited';

function activationText(state: State, active: MechId, harms: readonly Harm[]): string {
  const harmed = [...new Set(harms.map(({ mech }) => mech))].map((mech) => harmText(state, mech, harms));
  return [
    `${mechName(state, active)} activates.`,
    ...harmed,
    ...(hasLeft(state, active) ? ['It leaves by the exit.'] : []),
  ].join(' ');
}

/** The three activations or scorings that moved the lead most, in the order in which they happened. */
export function turningPoints(played: Played): TurningPoint[] {
  const points: Swing[] = [];
  const add = (at: number, { round }: State, swing: number, text: string): void => {
    points.push({ at, round, swing, text });
  };
  let open: { at: number; mech: MechId; lead: number; harms: Harm[]; scene: Scene } | null = null;
  const close = (): void => {
    if (!open) return;
    const { at, mech, lead, harms, scene } = open;
    if (harms.length > 0 || hasLeft(scene.state, mech))
      add(at, scene.state, leadOf(scene) - lead, activationText(scene.state, mech, harms));
    open = null;
  };

  for (const moment of walk(played)) {
    const { event, at, pack, state } = moment;
    if (event.type === 'activationBegan')
      open = { at, mech: event.mech, lead: leadOf(moment), harms: [], scene: moment };
    else if (event.type === 'partDamaged' || event.type === 'mechDestroyed') open?.harms.push(event);
    else if (event.type === 'activationEnded') close();
    else if (event.type === 'zonesScored') {
      const held = (side: Side): number => event.holders.filter((holder) => holder === side).length;
      const ahead = held(0) > held(1) ? 0 : 1;
      const text = `${sideName(state, ahead)} scores ${counted(held(ahead), 'zone')} to ${held(opponent(ahead))}.`;
      add(at, state, (held(0) - held(1)) * zonePointsIn(pack.numbers.game, state.round), text);
    }
  }
  close();
  return greatestSwings(points);
}
