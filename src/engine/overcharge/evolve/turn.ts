import { present } from '../../core/inconsistency';
import type { Move, Turn } from '../model/battle';
import { battleOf, bodyOf, type State, unitOf } from '../model/state';
import { isMech } from '../model/unit';
import type { SomeChanges } from './types';
import { seat } from './unit';

const turnOf = (state: State): Turn => present(battleOf(state).turn, 'turn');
const moveOf = (state: State): Move => present(battleOf(state).move, 'move');

export const TURN_CHANGES = {
  roundBegan(state, { round }) {
    Object.assign(battleOf(state), { round, stage: 'turns', lastSide: null });
    for (const unit of state.units) unit.acted = false;
  },
  turnBegan(state, { unit: id, ap }) {
    const battle = battleOf(state);
    const character = Object.assign(unitOf(state, id), { acted: true, owed: 0 });
    const body = bodyOf(state, character);
    const mechs = isMech(body) ? [body.id] : [];
    body.braced = 0;
    for (const unit of state.units) unit.scorched = false;
    if (battle.lastSide === null && character.side === battle.lead) battle.opener = id;
    battle.lastSide = character.side;
    battle.turn = {
      unit: id,
      ap,
      speed: 0,
      heading: null,
      moved: false,
      disengaged: false,
      over: false,
      used: [],
      mechs,
      reacted: [],
    };
  },
  turnEnded(state) {
    for (const id of turnOf(state).mechs) {
      const mech = unitOf(state, id);
      mech.stunProof = mech.stunned;
      if (mech.effects.length > 0)
        mech.effects = mech.effects.map((effect) => ({ ...effect, turns: effect.turns - 1 }));
    }
    battleOf(state).turn = null;
  },
  roundEnded(state) {
    battleOf(state).stage = 'scoring';
  },
  acted(state, { action, item, ap }) {
    const turn = turnOf(state);
    turn.ap -= ap;
    turn.used.push(item === null ? action : `${action} ${item}`);
  },
  overcharged(state, { ap }) {
    turnOf(state).ap += ap;
  },
  disengaged(state) {
    turnOf(state).disengaged = true;
  },

  moveBegan(state, { unit, route, altitude, speed }) {
    turnOf(state).speed = speed;
    battleOf(state).move = { unit, route: [...route], altitude, at: unitOf(state, unit).hex, passed: [] };
  },
  stepped(state, { unit, route, cost }) {
    const [turn, move] = [turnOf(state), moveOf(state)];
    const hex = present(route.at(-1), 'step');
    Object.assign(move, { route: move.route.slice(route.length), at: hex, passed: [] });
    Object.assign(turn, { speed: turn.speed - cost, moved: true });
    unitOf(state, unit).hex = hex;
  },
  flew(state, { unit, from, hex, altitude, cost, heading }) {
    const turn = turnOf(state);
    Object.assign(moveOf(state), { route: [], at: hex, passed: [] });
    Object.assign(turn, { speed: turn.speed - cost, heading, moved: turn.moved || from !== hex });
    Object.assign(unitOf(state, unit), { hex, altitude, fallen: 0 });
  },
  moveEnded(state) {
    battleOf(state).move = null;
  },
  reacted(state, { unit, character, ap }) {
    unitOf(state, character).owed += ap;
    turnOf(state).reacted.push(unit);
  },
  reactionPassed(state, { unit }) {
    moveOf(state).passed.push(unit);
  },

  mounted(state, { unit, mech }) {
    const turn = Object.assign(turnOf(state), { speed: 0, heading: null });
    seat(unitOf(state, unit), unitOf(state, mech));
    if (!turn.mechs.includes(mech)) turn.mechs.push(mech);
  },
  dismounted(state, { unit, mech, hex, cause }) {
    const { turn } = battleOf(state);
    if (turn?.unit === unit)
      Object.assign(turn, { speed: 0, heading: null, disengaged: false, over: cause !== 'chosen' });
    Object.assign(unitOf(state, unit), { status: 'present', partner: null, hex });
    Object.assign(unitOf(state, mech), { partner: null, braced: 0 });
  },
} satisfies SomeChanges;
