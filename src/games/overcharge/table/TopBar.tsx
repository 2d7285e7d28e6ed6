import { memo, type ReactNode } from 'react';
import { opponent, SIDES } from '../../../engine/core/sides';
import { battleOf } from '../../../engine/overcharge/model/state';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Scene } from '../../../engine/overcharge/scene';
import { counted } from '../../../saves/words';
import { Controls } from '../../../ui/table/Controls';
import { Goal, Stakes } from '../../../ui/table/Goal';
import { Round, Score } from '../../../ui/table/Standing';
import { TableBar } from '../../../ui/table/TableBar';
import { goalProgress, goalText } from '../words/ground';
import { sideName } from '../words/names';
import { battleName, gameNumber, mapName, roundText, totalScore } from '../words/progress';
import { PLAY_KEYS, REPLAY_KEYS } from './controls';
import { MatchMenu } from './MatchMenu';
import type { SteadyView } from './tableView';

/** O34. */
function Objective({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  const { goal, ground } = battleOf(state);
  if (goal)
    return (
      <Goal
        text={goalText(goal)}
        progress={goalProgress(goal, goal.progress)}
        met={goal.progress >= goal.count}
        title={battleName(scene)}
      >
        <p>{indexOf(pack).battles.get(state.battles[gameNumber(state)] ?? '')?.briefing}</p>
        <p>
          <b>{goalText(goal)}</b>
        </p>
      </Goal>
    );
  const { terminalPoints, mechPoints } = pack.numbers.duel;
  const held = SIDES.map((side) => ground.terminals.filter((terminal) => terminal.side === side).length);
  const holdings = SIDES.flatMap((side) =>
    held[side] ? `${sideName(state, side)} holds ${counted(held[side], 'terminal')}` : [],
  );
  return (
    <Stakes
      text={`A terminal scores ${terminalPoints} a round, and a mech destroyed or taken ${mechPoints}.`}
      holder={SIDES.find((side) => held[side] && !held[opponent(side)])}
    >
      {holdings.join(' · ') || 'Nobody holds a terminal'}
    </Stakes>
  );
}

export const TopBar = memo(function TopBar({ view, replay }: { view: SteadyView; replay?: boolean }): ReactNode {
  const { scene, store } = view;
  const { state } = scene;
  const isDuel = state.mode === 'duel';
  const games = isDuel ? state.duels : state.battles.length;
  const part = games > 1 && !store.guide && `${isDuel ? 'Duel' : 'Battle'} ${gameNumber(state) + 1} of ${games}`;
  const place = store.guide ? 'Tutorial' : isDuel ? mapName(scene, state.map) : battleName(scene);
  return (
    <TableBar
      replay={replay}
      over={store.getState().match.state.result !== null}
      menu={<MatchMenu state={state} />}
      controls={<Controls keys={replay ? REPLAY_KEYS : PLAY_KEYS} />}
    >
      <Round round={roundText(state)} aside={part ? `${place} · ` : ''}>
        {part || place}
      </Round>
      {state.battle ? <Objective scene={scene} /> : <Stakes />}
      {isDuel && <Score names={state.players.map(({ name }) => name)} score={totalScore(state)} />}
    </TableBar>
  );
});
