import { memo, type ReactNode } from 'react';
import { winsOf } from '../../../engine/ironsprue/flow/match';
import { mechOf, openFrame } from '../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../engine/ironsprue/model/state';
import type { Scene } from '../../../engine/ironsprue/scene';
import { sideName } from '../words/names';
import { gamePieces, isGameOver, roundText } from '../words/progress';
import { numeral } from '../../../saves/words';
import { useIsLabGame } from '../lab/open';
import { takeBack, useCanUndo, useIsBranch, useIsGuided, useMatch } from '../../../store/match';
import { beginNote } from '../../../store/notes';
import { inspect } from './planning';
import { useOpenedFrom } from '../../../store/replay';
import { openRules } from '../../../store/rulebook';
import { wearOf } from '../art/look';
import { Portrait } from '../art/Portrait';
import { useAfterPaint } from '../../../ui/kit/afterPaint';
import { TeamName } from '../../../ui/kit/TeamName';
import { useKeys } from '../../../ui/kit/useKeys';
import { Controls } from './Controls';
import { GameMenu } from './GameMenu';

function OrderChip({ mech, active }: { mech: Mech; active: boolean }): ReactNode {
  // Six portraits take as long to draw as the board, which comes first.
  const drawn = useAfterPaint(true, false);
  const standing = mech.status === 'destroyed' ? 'lost' : active ? 'now' : mech.acted ? 'done' : null;
  const facts = [mech.initiative === null ? null : numeral(mech.initiative), standing].filter(Boolean);
  return (
    <li className={`side-${mech.side} ${standing ?? ''}`}>
      <button
        type="button"
        aria-label={`Inspect ${mech.spec.name}`}
        aria-description={facts.join(', ')}
        aria-current={active}
        title="Inspect"
        onClick={() => inspect(mech.id)}
      >
        {drawn ? (
          <Portrait spec={mech.spec} side={mech.side} wear={wearOf(mech)} />
        ) : (
          <svg className="portrait" viewBox="0 0 1 1" aria-hidden />
        )}
        <b className="clip">{mech.spec.name}</b>
        <small>
          <TeamName side={mech.side}>{facts.at(-1) ?? mech.spec.pilot.name}</TeamName>
        </small>
      </button>
    </li>
  );
}

function Undo(): ReactNode {
  const canUndo = useCanUndo();
  useKeys({ u: takeBack, 'mod+z': takeBack });
  return (
    <button type="button" className="button" aria-disabled={!canUndo} onClick={takeBack}>
      Undo
    </button>
  );
}

/** A replay leads back to where it was opened. */
function WayOut(): ReactNode {
  const [from, fromLab] = [useOpenedFrom(), useIsLabGame()];
  const over = useMatch(({ open }) => open !== null && isGameOver(open.match.state));
  const [href, label] = from
    ? [`#/${from}`, `Back to the ${from}`]
    : fromLab
      ? ['#/lab', 'Back to the Lab']
      : ['#/table', over ? 'Result' : 'Live game'];
  return (
    <a className="button" href={href}>
      {label}
    </a>
  );
}

export const TopBar = memo(function TopBar({ scene, replay }: { scene: Scene; replay?: boolean }): ReactNode {
  const { state } = scene;
  const isBranch = useIsBranch();
  useKeys({ n: beginNote });
  const mechs = state.round === 0 ? state.mechs : state.order.map((id) => mechOf(state, id));
  const [aside, game] = useIsGuided() ? ['', 'Tutorial'] : gamePieces(scene);
  const active = openFrame(state, 'activation')?.mech;
  return (
    <header className="top-bar">
      <a className="wordmark" href="#/">
        Ironsprue
      </a>
      <p className="round" data-testid="round">
        <b>
          {roundText(scene)}
          {isBranch && (
            <mark className="branch-tag" data-testid="branch-tag" title="Played on from another game, with fresh dice">
              Branch
            </mark>
          )}
        </b>
        <small className="clip">
          <span>{aside}</span>
          {game}
          {state.length > 1 && ` (${winsOf(state, 0)}–${winsOf(state, 1)})`}
        </small>
      </p>
      <ol className="order plain-list" aria-label="Activation order">
        {mechs.map((mech) => (
          <OrderChip key={mech.id} mech={mech} active={mech.id === active} />
        ))}
      </ol>
      <h2 className="score">
        <span className="unseen-words">Score: </span>
        <TeamName side={0}>{sideName(state, 0)}</TeamName>
        <span>
          <span className="side-0">{state.score[0]}</span> : <span className="side-1">{state.score[1]}</span>
        </span>
        <TeamName side={1}>{sideName(state, 1)}</TeamName>
      </h2>
      <nav className="row">
        {replay ? (
          <a className="button" href="#/debrief">
            Debrief
          </a>
        ) : (
          <Undo />
        )}
        <button type="button" className="button" onClick={() => openRules()}>
          Rules
        </button>
        <Controls replay={replay ?? false} />
        {replay ? <WayOut /> : <GameMenu scene={scene} />}
      </nav>
    </header>
  );
});
