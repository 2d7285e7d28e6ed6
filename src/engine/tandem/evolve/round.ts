import { present } from '../../core/inconsistency';
import { opponent } from '../../core/sides';
import type { Move, Turn } from '../model/battle';
import { battleOf, type State, unitOf } from '../model/state';
import { SEATS } from '../pack/terms';
import type { SomeChanges } from './types';
import { relocate } from './unit';

const turnOf = (state: State): Turn => present(battleOf(state).turn, 'turn');
const moveOf = (state: State): Move => present(battleOf(state).move, 'move');

const STAGE_AFTER = { repairs: 'heat', heat: 'reactions', reactions: 'declaring' } as const;

export const ROUND_CHANGES = {
  roundBegan(state, { round, ranking, first }) {
    Object.assign(battleOf(state), { round, ranking, toDeclare: [first, opponent(first)], stage: 'repairs' });
    for (const unit of state.units) {
      for (const seat of SEATS) {
        unit[seat].declared = null;
        unit[seat].taken = false;
      }
    }
  },
  upkeepDone(state, { step }) {
    battleOf(state).stage = STAGE_AFTER[step];
    if (step === 'reactions') for (const unit of state.units) unit.pilot.reacted = unit.operator.reacted = false;
  },
  declared(state, { side, declarations }) {
    const battle = battleOf(state);
    for (const { unit, seat, speed } of declarations) unitOf(state, unit)[seat].declared = speed;
    battle.toDeclare = battle.toDeclare.filter((each) => each !== side);
    if (battle.toDeclare.length === 0) battle.stage = 'turns';
  },
  turnBegan(state, { unit, seat, speed }) {
    const station = unitOf(state, unit)[seat];
    station.taken = true;
    station.overwatch = null;
    battleOf(state).turn = { unit, seat, declared: speed, acted: null, moved: null, straight: 0 };
  },
  turnEnded(state, { unit, seat }) {
    if (seat === 'pilot') for (const harpoon of unitOf(state, unit).harpoons) harpoon.turns--;
    battleOf(state).turn = null;
  },
  roundEnded(state) {
    battleOf(state).stage = 'scoring';
  },
  acted(state, { speed }) {
    turnOf(state).acted = speed;
  },

  moveBegan(state, { unit, route, kind, free }) {
    turnOf(state).moved = kind === 'leap' ? 'leap' : free ? 'free' : 'plain';
    battleOf(state).move = { unit, kind, last: null, route: [...route], passed: [] };
  },
  stepped(state, { unit: id, route, straight }) {
    const unit = unitOf(state, id);
    const move = moveOf(state);
    move.last = route.at(-2) ?? unit.square;
    move.route = move.route.slice(route.length);
    move.passed = [];
    turnOf(state).straight = straight;
    relocate(state, unit, present(route.at(-1), 'step'));
    unit.jumping = null;
  },
  moveEnded(state, { unit }) {
    unitOf(state, unit).jumping = null;
    battleOf(state).move = null;
  },
  stoodUp(state, { unit, free }) {
    turnOf(state).moved = free ? 'free' : 'plain';
    unitOf(state, unit).prone = false;
  },
  overwatchPassed(state, { unit, seat }) {
    moveOf(state).passed.push({ unit, seat });
  },

  blowDealt(state, { blow }) {
    battleOf(state).blows.push({ ...blow });
  },
  blowSoftened(state, { amount }) {
    present(battleOf(state).blows[0], 'blow').amount -= amount;
  },
  blowVoided(state) {
    battleOf(state).blows.shift();
  },
} satisfies SomeChanges;
