import type { ReactNode } from 'react';
import { teamOf } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import type { GameResult } from '../../../engine/ironsprue/model/terms';
import { opponent, type Side, SIDES } from '../../../engine/core/sides';
import { mapBoard, type Scene } from '../../../engine/ironsprue/scene';
import { reasonText, sideName } from '../words/names';
import { counted } from '../../../saves/words';
import { wearOf } from '../art/look';
import { Portrait } from '../art/Portrait';
import { TeamName } from '../../../ui/kit/TeamName';
import { GameLines, Outcome, Survivors } from '../../../ui/table/Outcome';
import { useStoreOf } from '../../../store/match/hooks';
import { ironsprue } from '../files/game';
import { playBy, termsOf } from '../newMatch/start';
import { RefitButton } from './RefitButton';
import { useBattleViews } from './battle/WithBattleViews';
import { playsForScore } from '../../../engine/ironsprue/battle/goals';

/** J1. Each game of the match: its map, and how it went. */
export function Scoreboard({ scene: { pack, state }, className }: { scene: Scene; className?: string }): ReactNode {
  const maps = state.phase === 'over' ? state.maps.slice(0, state.results.length) : state.maps;
  const winnerOf = ({ winner }: GameResult): ReactNode =>
    winner === null ? 'Drawn' : <TeamName side={winner}>{sideName(state, winner)} won</TeamName>;
  const games = maps.map((map, game) => {
    const result = state.results[game];
    return {
      title: `Game ${game + 1} · ${mapBoard(pack, map).map.name}`,
      outcome: result ? winnerOf(result) : game === state.results.length ? 'Next' : 'To come',
      played: result && (result.reason === 'conceded' ? 'by concession' : result.score.join(' : ')),
    };
  });
  return <GameLines games={games} className={className} />;
}

function headline({ state }: Scene, winner: Side | null): string {
  const over = state.phase === 'over';
  if (winner === null) return over && state.length > 1 ? 'A drawn match' : 'A drawn game';
  return `${sideName(state, winner)} wins${state.length === 1 ? '' : over ? ' the match' : ` game\u00a0${state.results.length}`}`;
}

/** How the last game of a match went, under a headline that is about the whole match. */
function lastGameText(state: State, result: GameResult): string {
  const game = `game\u00a0${state.results.length}`;
  const reason = reasonText(state, result);
  if (result.reason === 'conceded') return `${reason} ${game}`;
  return `${result.winner === null ? 'Nobody' : sideName(state, result.winner)} won ${game}: ${reason}`;
}

function survivorsOf(state: State, side: Side): { figures: ReactNode; text: string } {
  const kills = teamOf(state, opponent(side)).filter(({ status }) => status === 'destroyed').length;
  const team = teamOf(state, side);
  const left = team.filter(({ status }) => status !== 'destroyed').length;
  return {
    figures: team.map((mech) => (
      <span key={mech.id}>
        <Portrait spec={mech.spec} side={side} wear={wearOf(mech)} />
      </span>
    )),
    text: `${playsForScore(state) ? counted(state.zoneScore[side], 'zone point') : `${left} of ${team.length} left`}, and ${counted(kills, 'kill')}`,
  };
}

export function Result({ scene, onNext }: { scene: Scene; onNext: () => void }): ReactNode {
  const store = useStoreOf(ironsprue);
  const battle = useBattleViews();
  const { state } = scene;
  const result = state.results.at(-1);
  const over = state.phase === 'over';
  const winner = over ? state.matchWinner : (result?.winner ?? null);
  const played = state.map !== null && state.map === result?.map;
  const reason =
    state.matchConcededBy !== null
      ? `${sideName(state, state.matchConcededBy)} conceded the match`
      : result && (over && state.length > 1 ? lastGameText(state, result) : reasonText(state, result));
  return (
    <Outcome
      winner={winner}
      headline={headline(scene, winner)}
      reason={reason}
      fielded={state.map !== null}
      played={played}
      next={over ? undefined : { label: 'Next game', run: onNext }}
      onRematch={battle ? undefined : () => playBy(termsOf(store.getState().match))}
      refit={battle ? <battle.SwapRoles /> : <RefitButton state={state} />}
    >
      {played && <Survivors sides={SIDES.map((side) => survivorsOf(state, side))} />}
      {state.length > 1 && <Scoreboard scene={scene} />}
    </Outcome>
  );
}
