import { type ReactNode, useState } from 'react';
import { winsOf } from '../../engine/flow/match';
import { SIDES } from '../../engine/model/terms';
import { mapBoard, type Scene } from '../../engine/scene';
import { resultText, sideName } from '../../report/names';
import { exportGame, rematch } from '../../store/games';
import { wearOf } from '../art/look';
import { Portrait } from '../art/Portrait';
import { TeamName } from '../kit/TeamName';

/** J1. Each game of the match: its map, and how it went. */
export function Scoreboard({ scene: { pack, state } }: { scene: Scene }): ReactNode {
  const maps = state.phase === 'over' ? state.maps.slice(0, state.results.length) : state.maps;
  return (
    <ol className="scoreboard plain-list" aria-label="Match scoreboard">
      {maps.map((map, game) => {
        const result = state.results[game];
        return (
          <li key={game} className={result ? undefined : 'muted'}>
            <small>
              Game {game + 1} · {mapBoard(pack, map).map.name}
            </small>
            {result ? (
              <b>
                {result.winner === null ? (
                  'Drawn'
                ) : (
                  <TeamName side={result.winner}>{sideName(state, result.winner)}</TeamName>
                )}{' '}
                {result.score.join(' : ')}
              </b>
            ) : (
              <b>{game === state.results.length ? 'Next' : 'If needed'}</b>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The end of a game, and of the match if that is over too. */
export function Result({ scene, onNext }: { scene: Scene; onNext: () => void }): ReactNode {
  const [hidden, setHidden] = useState(false);
  const { state } = scene;
  const result = state.results.at(-1);
  if (!result) return null;
  if (hidden)
    return (
      <button type="button" className="button primary result-toggle" onClick={() => setHidden(false)}>
        Show the result
      </button>
    );
  const over = state.phase === 'over';
  const winner = over ? state.matchWinner : result.winner;
  const prize =
    state.length === 1
      ? ''
      : over
        ? ` the match, ${[winsOf(state, 0), winsOf(state, 1)].sort().reverse().join('–')}`
        : ` game ${state.results.length}`;
  return (
    <section className={`result ${winner === null ? '' : `side-${winner}`}`} aria-label="Result">
      <h1>
        {winner === null
          ? `A drawn ${over && state.length > 1 ? 'match' : 'game'}`
          : `${sideName(state, winner)} wins${prize}`}
      </h1>
      <p>{resultText(state, result)}</p>
      <div className="survivors">
        {SIDES.map((side) => (
          <div key={side} className="row">
            {state.mechs.map(
              (mech) =>
                mech.side === side && <Portrait key={mech.id} spec={mech.spec} side={side} wear={wearOf(mech)} />,
            )}
          </div>
        ))}
      </div>
      {state.length > 1 && <Scoreboard scene={scene} />}
      <div className="row">
        <button type="button" className="button" onClick={() => setHidden(true)}>
          See the board
        </button>
        <button type="button" className="button" onClick={exportGame}>
          Export
        </button>
        <button type="button" className="button primary" onClick={over ? rematch : onNext}>
          {over ? 'Rematch' : 'Next game'}
        </button>
      </div>
    </section>
  );
}
