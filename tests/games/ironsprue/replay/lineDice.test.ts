import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { expect, test } from 'vitest';
import { give, REAVER, seeking, spreadOut, turnOf } from '../../../../e2e/support/staging';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { actionOptions } from '../../../../src/engine/ironsprue/flow/options';
import { coneToward } from '../../../../src/games/ironsprue/table/draft/activation';
import { lineDice } from '../../../../src/games/ironsprue/words/lineDice';
import { logOf } from '../../../../src/games/ironsprue/words/log';
import { trayOf } from '../../../../src/games/ironsprue/words/tray';
import { eventsOf } from '../../../../src/saves/match';
import { fold } from '../../../../src/engine/core/step';
import { begun, playedOn } from './played';

const facesOf = (rows) => rows.flatMap((row) => row.dice ?? row.columns.flat()).map(({ face }) => face);

test('every line that tells of a roll has dice, and a blow has its own', () => {
  const match = playedOn(begun('lines', 3));
  const events = eventsOf(match.save.record);
  const lines = logOf(match.pack, events).filter(({ rolled }) => rolled);
  expect(lines.map(({ at }) => events[at].type)).toEqual(
    expect.arrayContaining(['volleyBegan', 'hitRolled', 'partDamaged', 'partDestroyed', 'poolRolled', 'rolledOff']),
  );
  for (const { at, text } of lines) {
    const event = events[at];
    const faces = facesOf(lineDice(fold(ironsprueRules, events.slice(0, at + 1)), events, at));
    expect(faces, text).not.toEqual([]);
    if (event.type === 'hitRolled') expect(faces, text).toEqual([event.die]);
    if (event.type === 'partDamaged' && event.cause.kind !== 'meltdown') {
      const { dice } = events.slice(0, at).findLast(({ type }) => type === 'damageRolled');
      expect(faces.slice(-dice.length), text).toEqual(dice);
    }
  }
});

test('the dice of an Overwatch stay in the tray when its target was Charging, and behind its line', () => {
  const match = seeking((seed) => {
    const places = [8, 11].flatMap((row) => [4, 16, 28].map((col) => [col, row]));
    const watcher = turnOf(spreadOut({ seed, places }), REAVER + 3);
    const cone = coneToward(watcher, watcher.state.mechs[REAVER].hex);
    const charger = turnOf(give(watcher, { type: 'overwatch', weapon: 'rightHand', ...cone }), REAVER);
    const asked = give(charger, actionOptions(charger, 'charge')[0]);
    const decision = pendingDecision(asked);
    return decision.kind === 'overwatch' && give(asked, decision.options[0]);
  });
  const events = eventsOf(match.save.record);
  const opened = events.findLastIndex(({ type }) => type === 'volleyBegan');
  const committed = events.findLastIndex(({ type }) => type === 'attackCommitted');
  expect(committed).toBeGreaterThan(opened);
  const hits = events.slice(opened).flatMap(({ type, die }) => (type === 'hitRolled' ? die : []));
  const hitsIn = (rows) => rows.flatMap(({ columns: [hit] = [[]] }) => hit.map(({ face }) => face));
  expect(hitsIn(trayOf(match.state, events, committed + 1).rows)).toEqual(hits);
  const [brief] = trayOf(match.state, events, events.length).rows;
  expect([brief.text, facesOf([brief])]).toEqual(['Overwatch', hits]);
  expect(hitsIn(lineDice(fold(ironsprueRules, events.slice(0, opened + 1)), events, opened))).toEqual(hits);
});
