import '../../../support/page';
import '../../../support/storage';
import { afterEach, expect, test, vi } from 'vitest';
import { SIDES } from '../../../../src/engine/core/sides';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { botAnswer } from '../../../../src/games/ironsprue/bots/bots';
import { seededDice } from '../../../../src/engine/core/dice';
import { openBench, replaceMech, restyle, useBench } from '../../../../src/games/ironsprue/bench/benchStore';
import { beginRefit } from '../../../../src/games/ironsprue/bench/refit/beginRefit';
import { useRefit } from '../../../../src/games/ironsprue/bench/refit/refitStore';
import { openRefit, playRefit, takeRefitRequest } from '../../../../src/games/ironsprue/bench/refit/refitting';
import { debriefOf } from '../../../../src/games/ironsprue/debrief/figures/debrief';
import { findingsOf } from '../../../../src/games/ironsprue/debrief/figures/findings';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { playBy, startQuickGame, termsOf } from '../../../../src/games/ironsprue/newMatch/start';
import { submit } from '../../../../src/saves/match';
import { writeSave } from '../../../../src/saves/save';
import { useNotices } from '../../../../src/store/notice';
import { closeMatch, useOpenMatch } from '../../../../src/store/openMatch';

vi.mock('../../../../src/store/screen', () => ({ goTo: vi.fn() }));
vi.mock('../../../../src/saves/uniqueId', async (original) => {
  let made = 0;
  return { ...(await original<object>()), randomId: () => `id-${made++}` };
});
afterEach(closeMatch);

const current = (): any => useOpenMatch.getState()!.getState().match;
const refit = () => useRefit.getState().refit!;

function finished() {
  startQuickGame();
  let match = current();
  const dice = seededDice('bots');
  for (let decision; (decision = pendingDecision(match));)
    match = (submit(match, match.state.decisions, botAnswer({ name: 'veteran' }, match, decision, dice)) as any).match;
  return match;
}

test('a rematch of a Quick game opens at round 1 with the same teams, also from its file', () => {
  startQuickGame();
  const first = readSave(writeSave(current().save));
  expect(first.state.players[0].roster).not.toEqual(first.state.players[1].roster);
  playBy(termsOf(first));
  expect(current().state.round).toBe(1);
  expect(termsOf(current())).toEqual(termsOf(first));
  expect(current().save.seed).not.toBe(first.save.seed);
});

test('a refit opens at the part that the debrief names, and the rematch has both sides’ changes', async () => {
  const match = finished();
  const named = findingsOf(debriefOf({ pack: match.pack, record: match.save.record, game: 0 })).at(-1)!;
  const { side, rosterPlace, spec } = match.state.mechs[named.mech];
  beginRefit(match, side);
  await openBench(standardPack);
  takeRefitRequest();
  const { open, slot } = useBench.getState();
  expect([open!.place, refit().weakPoints[side]!.text]).toEqual([rosterPlace, expect.stringContaining(named.text)]);
  expect([open!.roster.mechs[rosterPlace][slot], spec.gear[slot]?.item.id]).toContain(named.part.id);

  const mech = open!.roster.mechs[rosterPlace];
  replaceMech(rosterPlace, { ...mech, head: null });
  playRefit(refit());
  expect(useNotices.getState().notices.at(-1)!.message).toContain('cannot be fielded');
  replaceMech(rosterPlace, mech);

  for (const each of SIDES) {
    openRefit(refit(), each);
    restyle({ name: `Refitted ${each}` });
  }
  playRefit(refit());
  expect(current().state.round).toBe(1);
  expect(current().state.players.map(({ roster }) => roster.some(({ name }) => name.startsWith('Refitted')))).toEqual([
    true,
    true,
  ]);
  expect(current().state.mechs[named.mech].spec.name).toBe(`Refitted ${side}`);
  expect(refit()).toBeNull();
});
