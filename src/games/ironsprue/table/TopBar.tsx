import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { winsOf } from '../../../engine/ironsprue/flow/match';
import { mechOf, openFrame } from '../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../engine/ironsprue/model/state';
import type { Scene } from '../../../engine/ironsprue/scene';
import { sideName } from '../words/names';
import { gamePieces, isGameOver, roundText } from '../words/progress';
import { numeral } from '../../../saves/words';
import { ironsprue } from '../files/game';
import { usePlanner } from './planning';
import { useStoreOf } from '../../../store/match/hooks';
import { wearOf } from '../art/look';
import { Portrait } from '../art/Portrait';
import { useAfterPaint } from '../../../ui/kit/afterPaint';
import { TeamName } from '../../../ui/kit/TeamName';
import { Controls } from '../../../ui/table/Controls';
import { TableBar } from '../../../ui/table/TableBar';
import { BATTLE_PLAY_KEYS, PLAY_KEYS, REPLAY_KEYS } from './controls';
import styles from './top-bar.module.css';
import { MatchMenu } from './MatchMenu';
import { Round, Score } from '../../../ui/table/Standing';
import { SIDES } from '../../../engine/core/sides';

const FATES: Partial<Record<Mech['status'], 'lost' | 'out'>> = { destroyed: 'lost', exited: 'out' };

function OrderChip({ mech, active }: { mech: Mech; active: boolean }): ReactNode {
  const { inspect } = usePlanner();
  // Six portraits take as long to draw as the board, which comes first.
  const drawn = useAfterPaint(true, false);
  const standing = FATES[mech.status] ?? (active ? 'now' : mech.acted ? 'done' : null);
  const facts = [mech.initiative === null ? null : numeral(mech.initiative), standing].filter(Boolean);
  return (
    <li className={clsx(`side-${mech.side}`, standing && styles[standing])}>
      <button
        type="button"
        aria-label={`Inspect ${mech.spec.name}`}
        aria-description={facts.join(', ')}
        aria-current={active}
        title="Inspect"
        onClick={() => inspect(mech.id)}
      >
        {drawn ? (
          <Portrait spec={mech.spec} side={mech.side} wear={wearOf(mech)} className={styles.portrait} />
        ) : (
          <svg className={styles.portrait} viewBox="0 0 1 1" aria-hidden />
        )}
        <b className="clip">{mech.spec.name}</b>
        <small>
          <TeamName side={mech.side}>{facts.at(-1) ?? mech.spec.pilot.name}</TeamName>
        </small>
      </button>
    </li>
  );
}

export const TopBar = memo(function TopBar({ scene, replay }: { scene: Scene; replay?: boolean }): ReactNode {
  const store = useStoreOf(ironsprue);
  const live = store.getState().match.state;
  const { state } = scene;
  const mechs = state.round === 0 ? state.mechs : state.order.map((id) => mechOf(state, id));
  const [aside, game] = store.guide ? ['', 'Tutorial'] : gamePieces(scene);
  const title = state.battle?.setup.title;
  const active = openFrame(state, 'activation')?.mech;
  const controls = <Controls keys={replay ? REPLAY_KEYS : live.battle ? BATTLE_PLAY_KEYS : PLAY_KEYS} />;
  return (
    <TableBar replay={replay} controls={controls} menu={<MatchMenu scene={scene} />} over={isGameOver(live)}>
      <Round round={roundText(scene)} aside={title && title !== game ? `${title} · ` : aside}>
        {game}
        {state.length > 1 && ` (${winsOf(state, 0)}–${winsOf(state, 1)})`}
      </Round>
      <ol className={clsx(styles.order, 'plain-list')} aria-label="Activation order">
        {mechs.map((mech) => (
          <OrderChip key={mech.id} mech={mech} active={mech.id === active} />
        ))}
      </ol>
      {!live.battle && <Score names={SIDES.map((side) => sideName(state, side))} score={state.score} />}
    </TableBar>
  );
});
