import { opponent, type Side } from '../../../engine/core/sides';
import { sum } from '../../../engine/core/sum';
import { battleOf, SQUAD, type State } from '../../../engine/overcharge/model/state';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Scene } from '../../../engine/overcharge/scene';
import { roundText } from '../../../saves/progress';
import { counted } from '../../../saves/words';
import { sideName } from './names';

export { matchTitle, roundText } from '../../../saves/progress';

/** The duel or the battle being played, or else the last, counted from 0. */
export function gameNumber({ duelResults, battleResults, battle }: State): number {
  const ended = duelResults.length + battleResults.length;
  return battle?.stage === 'over' ? ended - 1 : ended;
}

/** Of one of a sortie's battles. */
export const battleName = ({ pack, state }: Scene, number = gameNumber(state)): string =>
  indexOf(pack).battles.get(state.battles[number] ?? '')?.name ?? `Battle ${number + 1}`;

export const mapName = ({ pack }: Scene, id: string | null): string => indexOf(pack).maps.get(id ?? '')?.name ?? 'Duel';

/** The points of the duels that have ended, and of the one being played. */
export function totalScore({ duelResults, battle }: State): [number, number] {
  const games = battle && battle.stage !== 'over' ? [...duelResults, battle] : duelResults;
  const total = (side: Side): number => sum(games.map(({ score }) => score[side]));
  return [total(0), total(1)];
}

const OUTCOMES: Record<State['battleResults'][number]['cause'], string> = {
  goalMet: 'the goal is met',
  cleared: 'no enemy remains',
  roundLimit: 'the last round is over',
  routed: 'nobody in the squad can fight on',
  goalLost: 'the goal can no longer be met',
};

/** O34. Why a battle ended. */
export const battleOutcome = ({ cause }: State['battleResults'][number]): string => OUTCOMES[cause];

const battlesWon = ({ battleResults, battles }: State): string =>
  `${battleResults.filter(({ won }) => won).length} of ${counted(battles.length, 'battle')} won`;

/** O34. Who won the duel, the match or the sortie, and why. Empty until it is over. */
export function resultText(state: State): string {
  if (!state.result) return '';
  const { winner, cause } = state.result;
  const loser = winner === null ? '' : sideName(state, opponent(winner));
  if (state.mode === 'sortie')
    return `The sortie is ${winner === SQUAD ? 'completed' : 'failed'}: ${cause === 'conceded' ? `${loser} conceded` : battlesWon(state)}.`;
  const score = totalScore(state);
  const game = state.duels > 1 ? 'match' : 'duel';
  if (winner === null) return `The ${game} is drawn: ${counted(score[0], 'point')} each, and equal shares of HP.`;
  const points = counted(score[winner], 'point');
  const reasons: Partial<Record<typeof cause, string>> = {
    conceded: `${loser} conceded`,
    routed: `${loser} had nobody left to take a turn`,
    hpShare: `${points} each, and the greater share of HP left`,
  };
  return `${sideName(state, winner)} wins the ${game}: ${reasons[cause] ?? `${points} to ${score[opponent(winner)]}`}.`;
}

/** O34. After the first duel of two: what decides who leads, and what comes next. A rout outweighs any score. */
export function halfTime(state: State): [standing: [number, number], next: string] {
  const routed = state.duelResults[0]?.routed ?? null;
  const opens = `${sideName(state, opponent(battleOf(state).lead))} opens the next`;
  if (routed === null) return [totalScore(state), `${opens}, and the scores are added.`];
  return [
    routed === 0 ? [0, 1] : [1, 0],
    `${sideName(state, routed)} was routed, which counts before points. ${opens}.`,
  ];
}

/** Begins a sortie's line in a list of games. */
export const SORTIE_MARK = 'Sortie · ';

function sortieStage(scene: Scene): string {
  const { state } = scene;
  if (state.result) return `${state.result.winner === SQUAD ? 'Completed' : 'Failed'} · ${battlesWon(state)}`;
  const battle = `${battleName(scene)}, battle ${gameNumber(state) + 1} of ${state.battles.length}`;
  return `${battle} · ${state.phase === 'repairs' ? 'Repairs' : roundText(state)}`;
}

/** How far a match has got, for a list of games. */
export function stageText(scene: Scene): string {
  const { state } = scene;
  if (state.mode === 'sortie') return `${SORTIE_MARK}${sortieStage(scene)}`;
  const { result, duels } = state;
  const duel = !result && duels > 1 ? [`duel ${gameNumber(state) + 1} of ${duels}`] : [];
  const verdict = result && (result.winner === null ? 'Drawn' : `${sideName(state, result.winner)} won`);
  return [mapName(scene, state.map), ...duel, verdict ?? roundText(state), totalScore(state).join(' : ')].join(' · ');
}
