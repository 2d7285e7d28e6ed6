import { hexAt } from '../../../../src/engine/core/hex';
import { fold } from '../../../../src/engine/core/step';
import type { Command } from '../../../../src/engine/overcharge/model/commands';
import type { GameEvent } from '../../../../src/engine/overcharge/model/events';
import type { Pack } from '../../../../src/engine/overcharge/pack/pack';
import { overchargeRules } from '../../../../src/engine/overcharge/rules';
import type { Overcharge } from '../../../../src/engine/overcharge/types';
import { gamesPlayed } from '../../../../src/games/overcharge/words/figures/games';
import { logOf } from '../../../../src/games/overcharge/words/log';
import { trayOf } from '../../../../src/games/overcharge/words/tray';
import type { DiceRow } from '../../../../src/saves/dice';
import type { RecordEntry } from '../../../../src/saves/save';
import { buildOf, frozenOverchargePack, mapOf, OverchargeGame } from '../../../support/overchargeGame';
import { PLAYERS as players } from '../../../support/scriptedGame';

const { numbers } = frozenOverchargePack;
const TERRAIN = ['..........', '.1...2....', '.1...2....', '..........', '..........', '..........'];
const terminal = { kind: 'terminal', column: 0, row: 1, ap: 1, onFoot: false };

const PACK: Pack = {
  ...frozenOverchargePack,
  numbers: { ...numbers, duel: { ...numbers.duel, squad: 1, rounds: 3 } },
  maps: [mapOf(TERRAIN, { things: [terminal] })],
};

/** A row of the tray as one line, with its dice in brackets. */
export function rowText(row: DiceRow): string {
  const dice = (row.kind === 'note' ? row.dice : row.columns.flat()).map(({ face }) => `[${face}]`).join('');
  const words = row.kind === 'note' ? [row.text, dice] : [dice + row.bonus, row.lead + row.text];
  return [...words, row.outcome].join(' ').replace(/\s+/g, ' ').trim();
}

/** Mara's Anvil at B2 against Ode's Kite at F2, on scripted dice, with a whole record. It is Mara's first turn. */
export class ToldDuel extends OverchargeGame {
  record: RecordEntry<Overcharge>[] = [];

  constructor(anvil = {}, kite = {}) {
    super(PACK, undefined, { a: 0, A: 1, p: 2, P: 3 });
    const squads: [any, any] = [
      [buildOf({ name: 'Anvil', pilot: { name: 'Mara Voss', face: 0 }, ...anvil })],
      [buildOf({ name: 'Kite', pilot: { name: 'Ode Lamb', face: 1 }, ...kite })],
    ];
    this.do({ type: 'beginDuel', players, map: 'test', duels: 1, squads }, { opener: 2 });
    this.do({ type: 'chooseEnd', end: 1 });
    for (const column of [1, 5]) this.do({ type: 'deploy', hexes: [hexAt(column, 1)] });
  }

  override do(command: Command, script = {}) {
    super.do(command, script);
    this.record.push({ decision: this.record.length, command, events: this.events, dice: 0, thinkingMs: 1000 });
    return this;
  }

  get all(): GameEvent[] {
    return this.record.flatMap(({ events }) => events);
  }
  /** The log's lines for the last command. */
  get lines() {
    const from = this.all.length - this.events.length;
    return logOf(this.pack, this.all).flatMap(({ at, rule, text }) => (at < from ? [] : `${rule} ${text}`));
  }
  get tray() {
    const scene = { pack: this.pack, state: fold(overchargeRules, this.all) };
    return trayOf(scene, this.all, this.all.length).rows.map(rowText);
  }
  get played() {
    return gamesPlayed(this.pack, this.record)[0];
  }
}
