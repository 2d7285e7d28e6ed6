import type { ReactNode } from 'react';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import { clock } from '../../../saves/words';
import { Verdict } from '../../../ui/debrief/Verdict';
import { TeamName } from '../../../ui/kit/TeamName';
import { PartIcon } from '../art/PartIcon';
import { mechName, reasonText, sideName } from '../words/names';
import { gameText, roundText } from '../words/progress';
import type { Debrief } from './figures/debrief';
import { findingsOf } from './figures/findings';
import { playsForScore } from '../../../engine/ironsprue/battle/goals';
import { goalPhrase } from '../words/goals';

function headline({ state, result }: Debrief): ReactNode {
  if (!result) return playsForScore(state) ? `Still in play, at ${state.score.join(' : ')}` : 'Still in play';
  if (result.winner === null) return 'A drawn game';
  return <TeamName side={result.winner}>{sideName(state, result.winner)} wins</TeamName>;
}

/** The result, and the part choices behind it. */
export function Findings({ debrief }: { debrief: Debrief }): ReactNode {
  const { state, result, times } = debrief;
  const findings = findingsOf(debrief).map(({ title, mech, place, part, text }) => {
    const { side, spec } = mechOf(state, mech);
    const picture = <PartIcon side={side} paint={spec.paint} place={place} part={part} />;
    return { title, picture, subject: part.name, side, owner: mechName(state, mech), text };
  });
  const facts = [
    state.battle ? `${sideName(state, 0)} had to ${goalPhrase(state)}` : null,
    result && reasonText(state, result),
    gameText(debrief),
    roundText(debrief),
    times.ms && `${clock(times.ms)} played`,
  ];
  const otherwise = `No part has stood out: nothing was harmed${playsForScore(state) ? ', and no side led on zones' : ''}.`;
  return <Verdict headline={headline(debrief)} facts={facts} findings={findings} otherwise={otherwise} />;
}
