import '../../../support/page';
import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { deedsOf } from '../../../../src/games/tandem/career/deeds';
import { refitSupply } from '../../../../src/games/tandem/career/supply';
import BetweenBattles from '../../../../src/games/tandem/crews/BetweenBattles';
import { CrewEditor } from '../../../../src/games/tandem/crews/CrewEditor';
import { OrderChooser } from '../../../../src/games/tandem/crews/OrderChooser';
import { crewsFrom } from '../../../../src/games/tandem/crews/RosterMenu';
import { tandem } from '../../../../src/games/tandem/files/game';
import { rosterOf } from '../../../../src/games/tandem/files/roster';
import { readSaveOf } from '../../../../src/saves/readFile';
import { MatchContext } from '../../../../src/store/match/hooks';
import { createMatchStore } from '../../../../src/store/match/matchStore';
import { begun, given, inPhase, playedTo, shortCareer, shortCareerPack as pack } from '../../../support/tandemCareer';
import { planOf, PLAYERS } from '../../../support/tandemGame';

const wordsOf = (view) =>
  renderToStaticMarkup(view)
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');

const page = (match) =>
  wordsOf(
    <MatchContext value={createMatchStore(match)}>
      <BetweenBattles menu={null} />
    </MatchContext>,
  );

test('the muster shows every die that was rolled', () => {
  const match = shortCareer();
  const text = page(match);
  for (const { prowess, precision } of match.state.rolls.flat()) {
    expect(text).toContain(`Prowess ${prowess.faces.join(' ')} ${prowess.total}`);
    expect(text).toContain(`Precision ${precision.faces.join(' ')} ${precision.total}`);
  }
});

test('T18: the briefing gives the story and the goals, and nothing of the enemy', () => {
  const text = page(playedTo(shortCareer(), inPhase('loadout')));
  expect(text).toContain('Survey is briefed. Mind the gate.');
  expect(text).toContain('Scan the marked enemy.');
  expect(text).not.toMatch(/Lookout|Sleeper|Mirror Baffle|Owl Glass|87|93/);
});

test('the next loadout begins from the last', () => {
  const text = page(playedTo(shortCareer(true), ({ mission }) => mission === 1));
  expect(text).toContain('9 of 11 points left');
});

test('a failed check of Quick Repairs shows its die and its odds', () => {
  const clumsy = { ...pack, numbers: { ...pack.numbers, crew: { ...pack.numbers.crew, statDice: '1d2-9' } } };
  const guarded = {
    ...clumsy,
    missions: [{ ...pack.missions[1], battles: Array(2).fill(pack.missions[1].battles[0]) }],
  };
  const match = playedTo(shortCareer(true, guarded), inPhase('repairs'), ['camouflage']);
  const text = page(given(match, { type: 'quickRepairs', unit: 0 }));
  expect(text).toMatch(/\d+ Failed , against Prowess 1\./);
  expect(text).toContain('d20 at or under 1 5%');
});

test('a mission that is won tells of its level, and one that is failed of what the career can spare', () => {
  const won = page(playedTo(shortCareer(true), inPhase('refit')));
  expect(won).toMatch(/Survey went well.*Promoted to level 1.*Against the Odds.*Spare Mech/);
  const failed = page(playedTo(shortCareer(true), inPhase('refit'), []));
  expect(failed).toMatch(/Survey went badly.*only if every mission left is won/);
  expect(failed).not.toContain('Promoted');
});

test.each(['repairs', 'refit'])('a career that was saved at its %s opens there', (phase) => {
  const { state } = readSaveOf(tandem, readFileSync(`tests/saves/tandem/career-${phase}.json`));
  expect(state.phase).toBe(phase);
});

test('a career ends on its last mission’s words and its record, even one conceded at the muster', () => {
  expect(page(playedTo(shortCareer(true), inPhase('over')))).toMatch(
    /a success.*Vigil went well.*Survey Won Vigil Won/,
  );
  expect(page(given(shortCareer(), { type: 'concede', side: 0 }))).toMatch(/a failure.*Conceded.*Survey Not finished/);
});

test('the second duel’s loadout gives the first one’s score', () => {
  const match = begun({ type: 'beginDuel', players: PLAYERS, map: 'pit', level: 0, duels: 2, dealt: [null, null] });
  const second = playedTo(match, ({ mission }) => mission === 1);
  const [ember, cobalt] = second.state.duelResults[0].score;
  expect(page(second)).toContain(`The first duel ended Ember ${ember}, Cobalt ${cobalt}.`);
});

test('a bot’s choice offers a person nothing', () => {
  const match = shortCareer();
  const text = page({ ...match, save: { ...match.save, seats: Array(2).fill({ kind: 'bot', bot: 'random' }) } });
  expect(text).toContain('Ember is mustering crews');
  expect(text).not.toContain('Muster these crews');
});

test('the editors show a crew and Orders that the pack no longer allows', () => {
  const editor = (plan) => wordsOf(<CrewEditor pack={pack} level={0} side={0} plan={plan} onChange={() => {}} />);
  expect(editor(planOf({ chassis: 'gone' }))).toContain('Choose a chassis');
  expect(editor(planOf({ additions: ['gone'], custom: 'boost-jump' }))).toMatch(
    /Unknown item.*Remove.*Boost Jump.*Remove/,
  );
  const orders = Array(6).fill('airstrike');
  expect(wordsOf(<OrderChooser pack={pack} level={0} orders={orders} onChange={() => {}} />)).toContain('2 too many');
});

test('T30: a roster that is called up is cut down to the game’s crews and level', () => {
  const crew = { ...planOf({ additions: ['thrusters', 'warhammer'], custom: 'boost-jump' }), orders: ['turret'] };
  const match = begun({ type: 'beginDuel', players: PLAYERS, map: 'pit', level: 1, duels: 1, dealt: [null, null] });
  const cut = { ...crew, additions: ['thrusters'], custom: null };
  expect(crewsFrom(match, rosterOf('Three', 4, [crew, crew, crew]))).toEqual([cut, cut]);
});

test('T27: a refit offers one new thing and the stores, and says where each addition came from', () => {
  const { state } = playedTo(shortCareer(true), inPhase('refit'));
  const crew = {
    ...state.crews[0],
    plan: planOf({ chassis: 'chameleon', additions: ['thrusters'] }),
    salvaged: ['thrusters'],
  };
  const scene = { pack, state: { ...state, crews: state.crews.with(0, crew), stores: ['firebomb'] } };
  const plans = [{ ...crew.plan, additions: ['thrusters', 'thrusters', 'warhammer'] }, state.crews[1].plan];
  const supply = refitSupply(scene, plans, crew, 0);
  expect([0, 1, 2].map(supply.slotTag)).toEqual([undefined, 'Salvage', 'Just fitted']);
  expect([supply.offerTag('firebomb'), supply.refusal('firebomb')]).toEqual(['In the stores', null]);
  expect(supply.refusal('extra-plating').code).toBe('tooManyGains');
});

test('a crew’s deeds count enemies destroyed, and neither allies nor friends', () => {
  const destroyed = (unit, by) => ({ type: 'destroyed', unit, by });
  const battle = (...sides) => [{ type: 'battleBegan' }, ...sides.map((side) => ({ type: 'unitArrived', side }))];
  const events: any[] = [
    ...[...battle(0, 1), destroyed(2, 0), destroyed(3, 0), destroyed(1, 0)],
    ...[...battle(1), destroyed(2, 0), { type: 'salvaged', unit: 0, item: 'thrusters' }, destroyed(0, 0)],
  ];
  expect(deedsOf(events, 2, 0)).toEqual({ kills: 2, mechsLost: 1, salvage: ['thrusters'] });
});
