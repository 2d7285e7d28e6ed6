import type { ReactNode } from 'react';
import { opponent, type Side, SIDES } from '../../../engine/core/sides';
import { capitalise } from '../../../engine/core/text';
import { GM, PLAYERS, type State } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { counted } from '../../../saves/words';
import { GameLines, Outcome, Survivors } from '../../../ui/table/Outcome';
import { MechPortrait } from '../art/MechFigure';
import { sideName } from '../words/names';
import { battleName, battleOutcome, resultText } from '../words/progress';

type Verdict = { winner: Side | null; headline: string; reason: string };

function matchVerdict(state: State, winner: Side | null): Verdict {
  const what = state.missions > 1 ? 'match' : 'duel';
  const headline = winner === null ? `A drawn ${what}` : `${sideName(state, winner)} wins the ${what}`;
  const text = resultText(state);
  return { winner, headline, reason: capitalise(text.slice(text.lastIndexOf(': ') + 2)) };
}

function verdictOf(scene: Scene): Verdict {
  const { state } = scene;
  const battle = state.battleResults.at(-1);
  if (state.mode === 'career' && battle) {
    const headline = battle.won ? 'The battle is won' : 'The battle is lost';
    return { winner: battle.won ? PLAYERS : GM, headline, reason: `${battleName(scene)}: ${battleOutcome(battle)}.` };
  }
  if (state.result) return matchVerdict(state, state.result.winner);
  const score = state.battle?.score ?? [0, 0];
  const winner = SIDES.find((side) => score[side] > score[opponent(side)]) ?? null;
  const headline = winner === null ? 'Level after the first duel' : `${sideName(state, winner)} leads`;
  return { winner, headline, reason: 'The sides change ends, and the scores are added.' };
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
  const duels = Array.from({ length: isDuel ? state.missions : 0 }, (_, duel) => {
    const score = state.duelResults[duel]?.score.join(' : ');
    return {
      title: `Duel ${duel + 1}`,
      outcome: score ?? (state.result ? 'Unfinished' : 'Next'),
      played: score && 'points',
    };
  });
  const next = onNext && { label: isDuel ? 'Next duel' : 'Continue', run: onNext };
  return (
    <Outcome {...verdictOf(scene)} fielded={played || state.duelResults.length > 0} played={played} next={next}>
      {played && <Survivors sides={(isDuel ? SIDES : [PLAYERS]).map((side) => survivorsOf(scene, side))} />}
      {duels.length > 1 && <GameLines games={duels} />}
    </Outcome>
  );
}
