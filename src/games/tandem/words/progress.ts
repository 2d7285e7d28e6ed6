import { opponent, type Side } from '../../../engine/core/sides';
import { sum } from '../../../engine/core/sum';
import { PLAYERS, type State } from '../../../engine/tandem/model/state';
import { itemOf } from '../../../engine/tandem/pack/lookup';
import type { Scene } from '../../../engine/tandem/scene';
import { matchTitle, roundText } from '../../../saves/progress';
import { counted } from '../../../saves/words';
import { sideName } from './names';

export { matchTitle, roundText };

export const missionName = ({ pack, state }: Scene): string =>
  pack.missions[state.mission]?.name ?? `Mission ${state.mission + 1}`;

export function battleName({ pack, state }: Scene): string {
  const number = state.battle?.number ?? 0;
  return pack.missions[state.mission]?.battles[number]?.name ?? `Battle ${number + 1}`;
}

/** The points of the duels that have ended, and of the one being played. */
export function totalScore({ duelResults, battle, mission, phase }: State): [number, number] {
  const running = phase === 'battle' || phase === 'over' ? battle?.score : undefined;
  const scores = [...duelResults.map(({ score }) => score), ...(running && !duelResults[mission] ? [running] : [])];
  const total = (side: Side): number => sum(scores.map((score) => score[side]));
  return [total(0), total(1)];
}

const OUTCOMES: Record<State['battleResults'][number]['cause'], string> = {
  cleared: 'no enemy remains',
  withdrew: 'the mechs have left the field',
  roundLimit: 'the last round is over',
  wipedOut: 'every mech is destroyed',
  goalLost: 'the goal can no longer be met',
};

/** T25. Why a battle ended. */
export const battleOutcome = ({ cause }: State['battleResults'][number]): string => OUTCOMES[cause];

const missionsWon = ({ missionResults, missions }: State): string =>
  `${missionResults.filter(Boolean).length} of ${counted(missions, 'mission')} won`;

/** T30. Who won the duel, the match or the career, and why. Empty until it is over. */
export function resultText(state: State): string {
  if (!state.result) return '';
  const { winner, cause } = state.result;
  if (state.mode === 'career')
    return `The career is ${winner === PLAYERS ? 'a success' : 'a failure'}: ${missionsWon(state)}.`;
  const [score, what] = [totalScore(state), state.missions > 1 ? 'match' : 'duel'];
  const level = `${counted(score[0], 'point')} each`;
  if (winner === null) return `The ${what} is drawn: ${level}, and equal shares of Metal.`;
  const loser = opponent(winner);
  const wins = `${sideName(state, winner)} wins the ${what}`;
  if (cause === 'conceded') return `${wins}: ${sideName(state, loser)} conceded.`;
  if (cause === 'metalShare') return `${wins}: ${level}, and the greater share of Metal left.`;
  return `${wins}: ${counted(score[winner], 'point')} to ${score[loser]}.`;
}

const PHASES: Partial<Record<State['phase'], string>> = {
  muster: 'Mustering crews',
  loadout: 'Choosing Orders',
  repairs: 'Quick Repairs',
  refit: 'Refit',
};

/** Begins a career's line in a list of games. */
export const CAREER_MARK = 'Career · ';

/** How far a match has got, for a list of games. */
export function stageText(scene: Scene): string {
  const { pack, state } = scene;
  const doing = PHASES[state.phase] ?? roundText(state);
  if (state.mode === 'career') {
    if (state.result) return `${CAREER_MARK}${missionsWon(state)}`;
    if (state.phase === 'muster') return `${CAREER_MARK}${doing}`;
    return `${CAREER_MARK}${missionName(scene)}, mission ${state.mission + 1} of ${state.missions} · ${doing}`;
  }
  const map = state.map === null ? 'Duel' : itemOf(pack, 'maps', state.map).name;
  const score = totalScore(state).join(' : ');
  if (state.result) {
    const { winner } = state.result;
    return `${map} · ${winner === null ? 'Drawn' : `${sideName(state, winner)} won`} · ${score}`;
  }
  const duel = state.missions > 1 ? ` · duel ${state.mission + 1} of ${state.missions}` : '';
  return `${map}${duel} · ${doing}${state.phase === 'battle' ? ` · ${score}` : ''}`;
}
