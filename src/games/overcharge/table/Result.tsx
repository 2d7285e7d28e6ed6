import type { ReactNode } from 'react';
import { opponent, type Side, SIDES } from '../../../engine/core/sides';
import { GM, SQUAD, unitOf } from '../../../engine/overcharge/model/state';
import { isMech } from '../../../engine/overcharge/model/unit';
import type { Scene } from '../../../engine/overcharge/scene';
import { counted } from '../../../saves/words';
import { GameLines, Outcome, Survivors } from '../../../ui/table/Outcome';
import { Portrait } from '../art/Portrait';
import { sideName } from '../words/names';
import { battleName, battleOutcome, resultText, totalScore } from '../words/progress';

function verdictOf(scene: Scene): { winner: Side | null; headline: string; reason: string } {
  const { state } = scene;
  const battle = state.battleResults.at(-1);
  if (battle) {
    const reason = `${battleName(scene)}: ${battleOutcome(battle)}.`;
    return { winner: battle.won ? SQUAD : GM, headline: `The battle is ${battle.won ? 'won' : 'lost'}`, reason };
  }
  if (state.result) {
    const { winner } = state.result;
    const [text, what] = [resultText(state), state.duels > 1 ? 'match' : 'duel'];
    const headline = winner === null ? `A drawn ${what}` : `${sideName(state, winner)} wins the ${what}`;
    return { winner, headline, reason: text.slice(text.lastIndexOf(': ') + 2) };
  }
  const score = totalScore(state);
  const ahead = SIDES.find((side) => score[side] > score[opponent(side)]);
  return {
    winner: ahead ?? null,
    headline: ahead === undefined ? 'Level after the first duel' : `${sideName(state, ahead)} leads`,
    reason: 'The other side opens the next, and the scores are added.',
  };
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
  const { mode, duels, duelResults, result } = scene.state;
  const games = Array.from({ length: duels }, (_, duel) => {
    const played = duelResults[duel];
    const outcome = played?.score.join(' : ') ?? (result ? 'Unfinished' : 'Next');
    return { title: `Duel ${duel + 1}`, outcome, played: played && 'points' };
  });
  const next = onNext && { label: mode === 'duel' ? 'Next duel' : 'Continue', run: onNext };
  return (
    <Outcome {...verdictOf(scene)} fielded played next={next}>
      <Survivors sides={(mode === 'duel' ? SIDES : [SQUAD]).map((side) => survivorsOf(scene, side))} />
      {duels > 1 && <GameLines games={games} />}
    </Outcome>
  );
}
