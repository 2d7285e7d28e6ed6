import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import { GM, SQUAD, unitOf } from '../../../engine/overcharge/model/state';
import { isMech } from '../../../engine/overcharge/model/unit';
import type { Scene } from '../../../engine/overcharge/scene';
import { counted } from '../../../saves/words';
import { battleVerdict, DuelLines, halfTimeVerdict, matchVerdict } from '../../../ui/table/duels';
import { Outcome, Survivors, type Verdict } from '../../../ui/table/Outcome';
import { Portrait } from '../art/Portrait';
import { sideName } from '../words/names';
import { battleName, battleOutcome, halfTime, resultText } from '../words/progress';

function verdictOf(scene: Scene): Verdict {
  const { state } = scene;
  const battle = state.battleResults.at(-1);
  if (battle) return battleVerdict(battle.won, `${battleName(scene)}: ${battleOutcome(battle)}.`);
  if (state.result) return matchVerdict(state, state.duels, resultText(state));
  return halfTimeVerdict(state, ...halfTime(state));
}

function survivorsOf({ pack, state }: Scene, side: Side): { figures: ReactNode; text: string } {
  const mechs = state.members.filter((member) => member.side === side).map(({ mech }) => unitOf(state, mech));
  const lost = (owner: Side): number =>
    state.units.filter((unit) => unit.owner === owner && isMech(unit) && ['destroyed', 'lost'].includes(unit.status))
      .length;
  return {
    figures: mechs.map((unit) => <Portrait key={unit.id} pack={pack} spec={unit.spec} side={unit.side} unit={unit} />),
    text:
      state.mode === 'duel'
        ? `${sideName(state, side)}: ${counted(state.battle?.score[side] ?? 0, 'point')}`
        : `${counted(lost(GM), 'enemy machine')} destroyed, and ${lost(SQUAD)} of ours`,
  };
}

/** The end of a duel or of a sortie's battle. Without `onNext`, of the whole match. */
export function Result({ scene, onNext }: { scene: Scene; onNext?: () => void }): ReactNode {
  const { mode, duels } = scene.state;
  const next = onNext && { label: mode === 'duel' ? 'Next duel' : 'Continue', run: onNext };
  return (
    <Outcome {...verdictOf(scene)} fielded played next={next}>
      <Survivors sides={(mode === 'duel' ? SIDES : [SQUAD]).map((side) => survivorsOf(scene, side))} />
      <DuelLines state={scene.state} duels={duels} />
    </Outcome>
  );
}
