import { runVerdict, type Verdict } from '../../../sim/verdict';
import type { PanelProps } from './run';

type Run = Pick<PanelProps['run'], 'summary'>;

/** The first aim that is clearly missed makes the headline. */
function onOnePack({ summary }: Run): Verdict {
  const { aims, verdict, battleWinRate, scenes, scenesReached } = summary;
  const missed = aims.find(({ reading }) => reading === 'missed');
  if (missed) {
    const found = missed.outside.join('; ') || missed.found;
    return {
      headline: `Aim missed: ${missed.name}`,
      detail: `The aim is ${missed.aim}. Found: ${found}. ${verdict}`,
      clear: true,
    };
  }
  const headline =
    battleWinRate === null
      ? `Bots reach ${scenesReached} of ${scenes} scenes`
      : `Bots win ${Math.round(battleWinRate * 100)}% of battles`;
  return { headline, detail: verdict, clear: false };
}

export const verdictOf = (run: Run): Verdict | null => runVerdict(run.summary, () => onOnePack(run));
