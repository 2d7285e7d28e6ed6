import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import { GM, PLAYERS } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { counted } from '../../../saves/words';
import { battleVerdict, DuelLines, halfTimeVerdict, matchVerdict } from '../../../ui/table/duels';
import { Outcome, Survivors, type Verdict } from '../../../ui/table/Outcome';
import { MechPortrait } from '../art/MechFigure';
import { sideName } from '../words/names';
import { battleName, battleOutcome, resultText } from '../words/progress';

function verdictOf(scene: Scene): Verdict {
  const { state } = scene;
  const battle = state.battleResults.at(-1);
  if (state.mode === 'career' && battle)
    return battleVerdict(battle.won, `${battleName(scene)}: ${battleOutcome(battle)}.`);
  if (state.result) return matchVerdict(state, state.missions, resultText(state));
  return halfTimeVerdict(state, state.battle?.score ?? [0, 0], 'The sides change ends, and the scores are added.');
}

/** The crews' mechs, with a duel's points or a career's losses. */
function survivorsOf({ pack, state }: Scene, side: Side): { figures: ReactNode; text: string } {
  const mechs = state.units.filter((unit) => unit.side === side && state.crews[unit.id]);
  const lost = (of: Side): number =>
    state.units.filter((unit) => unit.side === of && unit.status === 'destroyed').length;
  return {
    figures: mechs.map((unit) => <MechPortrait key={unit.id} pack={pack} spec={unit.spec} side={side} unit={unit} />),
    text:
      state.mode === 'duel'
        ? `${sideName(state, side)}: ${counted(state.battle?.score[side] ?? 0, 'point')}`
        : `${counted(lost(GM), 'enemy', 'enemies')} destroyed, and ${lost(PLAYERS)} of ours lost`,
  };
}

/** The end of a duel or a career's battle. Without `onNext`, of the whole match. */
export function Result({ scene, onNext }: { scene: Scene; onNext?: () => void }): ReactNode {
  const { state } = scene;
  const [played, isDuel] = [state.battle !== null, state.mode === 'duel'];
  const next = onNext && { label: isDuel ? 'Next duel' : 'Continue', run: onNext };
  return (
    <Outcome {...verdictOf(scene)} fielded={played || state.duelResults.length > 0} played={played} next={next}>
      {played && <Survivors sides={(isDuel ? SIDES : [PLAYERS]).map((side) => survivorsOf(scene, side))} />}
      {isDuel && <DuelLines state={state} duels={state.missions} />}
    </Outcome>
  );
}
