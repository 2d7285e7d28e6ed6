import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { teamOf } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import type { GameResult } from '../../../engine/ironsprue/model/terms';
import { opponent, type Side, SIDES } from '../../../engine/core/sides';
import { mapBoard, type Scene } from '../../../engine/ironsprue/scene';
import { reasonText, sideName } from '../words/names';
import { counted } from '../../../saves/words';
import { rateGame } from '../../../store/debriefPlace';
import { useMatchStore, useSeats } from '../../../store/match/hooks';
import { openReplay } from '../../../store/matchScreens';
import { exportGame } from '../../../store/resumeGame';
import { rematch } from '../../../store/startMatch';
import { goTo } from '../../../store/screen';
import { wearOf } from '../art/look';
import { Portrait } from '../art/Portrait';
import { TeamName } from '../../../ui/kit/TeamName';
import { Button, ButtonLink } from '../../../ui/kit/Button';
import { ResultCard } from '../../../ui/table/ResultCard';
import styles from './result.module.css';

/** J1. Each game of the match: its map, and how it went. */
export function Scoreboard({ scene: { pack, state }, className }: { scene: Scene; className?: string }): ReactNode {
  const maps = state.phase === 'over' ? state.maps.slice(0, state.results.length) : state.maps;
  const winnerOf = ({ winner }: GameResult): ReactNode =>
    winner === null ? 'Drawn' : <TeamName side={winner}>{sideName(state, winner)} won</TeamName>;
  return (
    <ol className={clsx(styles.scoreboard, 'plain-list', className)} aria-label="Match scoreboard">
      {maps.map((map, game) => {
        const result = state.results[game];
        return (
          <li key={game} className={result ? undefined : 'muted'}>
            <small>
              Game {game + 1} · {mapBoard(pack, map).map.name}
            </small>
            <b>{result ? winnerOf(result) : game === state.results.length ? 'Next' : 'To come'}</b>
            {result && <small>{result.reason === 'conceded' ? 'by concession' : result.score.join(' : ')}</small>}
          </li>
        );
      })}
    </ol>
  );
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

function Survivors({ scene: { state }, side }: { scene: Scene; side: Side }): ReactNode {
  const kills = teamOf(state, opponent(side)).filter(({ status }) => status === 'destroyed').length;
  return (
    <div>
      <div className="row">
        {teamOf(state, side).map((mech) => (
          <Portrait key={mech.id} spec={mech.spec} side={side} wear={wearOf(mech)} className={styles.portrait} />
        ))}
      </div>
      <small className="muted">
        {counted(state.zoneScore[side], 'zone point')}, and {counted(kills, 'kill')}
      </small>
    </div>
  );
}

const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

/** The end of a game, and of the match if that is over too. */
export function Result({ scene, onNext }: { scene: Scene; onNext: () => void }): ReactNode {
  const store = useMatchStore();
  const { state } = scene;
  const [hiddenAt, hide] = useState(-1);
  const ratable = useSeats().some(({ kind }) => kind === 'person') && !store.guide;
  if (hiddenAt === state.decisions)
    return (
      <Button primary className={styles.toggle} onClick={() => hide(-1)}>
        Show the result
      </Button>
    );
  const result = state.results.at(-1);
  const over = state.phase === 'over';
  const winner = over ? state.matchWinner : (result?.winner ?? null);
  const played = state.map !== null && state.map === result?.map;
  return (
    <ResultCard className={clsx(winner !== null && `side-${winner}`)} aria-label="Result">
      <h1 ref={takeFocus} tabIndex={-1}>
        {headline(scene, winner)}
      </h1>
      <p className="lead">
        {state.matchConcededBy !== null
          ? `${sideName(state, state.matchConcededBy)} conceded the match`
          : result && (over && state.length > 1 ? lastGameText(state, result) : reasonText(state, result))}
      </p>
      {played && (
        <div className={styles.survivors}>
          {SIDES.map((side) => (
            <Survivors key={side} scene={scene} side={side} />
          ))}
        </div>
      )}
      {state.length > 1 && <Scoreboard scene={scene} />}
      {state.map !== null && (
        <div className="row">
          <Button onClick={() => openReplay(0)}>Replay</Button>
          <Button onClick={() => goTo('debrief')}>Debrief</Button>
          {played && ratable && <Button onClick={() => rateGame(store)}>Rate and send in</Button>}
        </div>
      )}
      <div className="row">
        <ButtonLink href="#/">Home</ButtonLink>
        {played && <Button onClick={() => hide(state.decisions)}>See the board</Button>}
        <Button onClick={exportGame}>Export</Button>
        <Button primary data-testid="play-on" onClick={over ? () => rematch(store) : onNext}>
          {over ? 'Rematch' : 'Next game'}
        </Button>
      </div>
    </ResultCard>
  );
}
